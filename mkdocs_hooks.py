"""All that MkDocs knows of this project. The steps themselves do not import it."""

import re
from pathlib import Path

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from build_tools import paths
from build_tools.offline import write_service_worker
from build_tools.output import record_files
from build_tools.pages import make_site
from build_tools.ready_made import ready_made_files
from build_tools.search_index import write_search_index
from build_tools.site_assets import site_assets
from starfarer_core.errors import InputError


def on_config(config: MkDocsConfig) -> None:
    try:
        # `starfarer build` hands over a site that it has made already.
        site = config.extra.get("site") or make_site(paths.RULES)
        assets = site_assets(site)
    except InputError as error:
        raise PluginError(str(error)) from error
    config.extra.update(site=site, assets=assets, starfarer=assets.settings)
    home, *rest = config.nav or []
    config.nav = [home, *site.game_nav, *rest]


def on_files(files: Files, config: MkDocsConfig) -> None:
    site, assets = config.extra["site"], config.extra["assets"]
    for file in list(files):
        unused = file.src_uri.endswith(".map") or re.search(
            r"/(lunr|workers)/|/palette\.", file.src_uri
        )
        if unused or file.src_uri in site.pages:
            files.remove(file)
    for address, content in (site.pages | assets.made).items():
        files.append(File.generated(config, address, content=content))
    for address, source in assets.copied.items():
        files.append(File.generated(config, address, abs_src_path=str(source)))


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    if memory := config.extra.get("preview"):
        env.bytecode_cache = memory.templates


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    memory = config.extra.get("preview")
    return "" if memory and memory.has(page, markdown) else markdown


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    memory = config.extra.get("preview")
    return str(memory.recall_or_keep(page)) if memory else html


@event_priority(-100)
def on_post_build(config: MkDocsConfig) -> None:
    folder = Path(config.site_dir)
    write_search_index(folder, config.extra["site"].books)
    write_service_worker(folder)
    # The preview server makes these when they are asked for.
    if not config.extra.get("preview"):
        engine, build_id = config.extra["site"].engine, config.extra["starfarer"]["build"]
        for address, make in ready_made_files(engine, build_id).items():
            (folder / address).parent.mkdir(parents=True, exist_ok=True)
            (folder / address).write_bytes(make())
        record_files(folder)
