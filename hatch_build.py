"""Put the rules, the templates and the packed engine into the wheel, so that it needs no Node."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_BUNDLED = ("rules_src", "docs", "site_templates", "packed", "mkdocs.yml", "mkdocs_hooks.py")


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from build_tools.packing.pack import ensure_packed

        ensure_packed()
        build_data["force_include"] |= {name: f"build_tools/bundled/{name}" for name in _BUNDLED}
