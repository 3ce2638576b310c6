"""Run MkDocs on a site."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from build_tools import paths
from build_tools.build_memory import BuildMemory
from build_tools.output import publish
from build_tools.pages import Site, make_site
from starfarer_core.errors import InputError


def build_site(rules: Path, out: Path, site_url: str | None = None) -> Site:
    site = make_site(rules)
    with TemporaryDirectory() as scratch:
        run_mkdocs(site, Path(scratch), site_url)
        publish(Path(scratch), out)
    return site


def run_mkdocs(
    site: Site, folder: Path, site_url: str | None, *, preview: BuildMemory | None = None
) -> str:
    """Returns the build's id."""
    if site_url and urlsplit(site_url).scheme not in ("http", "https"):
        raise InputError(f"The site's address must start with https://, but it is {site_url}.")
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    try:
        config = load_config(
            str(paths.MKDOCS_CONFIG), site_dir=str(folder), site_url=site_url, strict=True
        )
        config.extra.update(site=site, preview=preview)
        build(config)
    except MkDocsException as error:
        raise InputError(f"The site could not be built: {error.message.strip()}") from error
    return str(config.extra["starfarer"]["build"])
