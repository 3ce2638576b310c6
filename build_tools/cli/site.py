"""`starfarer build`, `serve`, `copy-rules` and `validate`."""

import json
import shutil
from argparse import Namespace

from build_tools.faults import RulesError
from build_tools.pages import make_site
from build_tools.rule_files import game_folders
from starfarer_core.errors import InputError
from starfarer_core.wording import counted


def build_command(arguments: Namespace) -> None:
    from build_tools.building import build_site

    pages = len(build_site(arguments.rules, arguments.out, arguments.site_url).pages)
    done = {"pages": pages, "out": str(arguments.out)}
    print(json.dumps(done) if arguments.json else f"Built {pages} pages in {arguments.out}")


def serve_command(arguments: Namespace) -> None:
    from build_tools.preview import serve

    serve(arguments.rules, arguments.host, arguments.port)


def copy_rules_command(arguments: Namespace) -> None:
    folder = arguments.folder
    game_folders(arguments.rules)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not empty, so nothing was copied. Name a new folder.")
    if folder.resolve().is_relative_to(arguments.rules.resolve()):
        raise InputError("The copy cannot go inside the rules that it copies.")
    # Not the permissions too: an installed package's files may be read-only.
    shutil.copytree(arguments.rules, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    done = f'Copied. Edit the files, and watch them with: starfarer serve --rules "{folder}"'
    print(json.dumps({"rules": str(folder)}) if arguments.json else done)


def validate_command(arguments: Namespace) -> None:
    try:
        site = make_site(arguments.rules)
    except RulesError as error:
        if arguments.json:
            print(json.dumps({"errors": [vars(fault) for fault in error.faults]}, default=str))
        raise
    tables = counted(sum(len(book.tables) for book in site.books), "table")
    done = f"No errors in {counted(len(site.pages), 'page')} and {tables}."
    print(json.dumps({"errors": []}) if arguments.json else done)
