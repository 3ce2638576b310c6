"""`starfarer build`, `serve` and `validate`."""

import json
from argparse import Namespace

from build_tools.faults import RulesError
from build_tools.pages import make_site
from starfarer_core.wording import counted


def build_command(arguments: Namespace) -> None:
    from build_tools.building import build_site

    pages = len(build_site(arguments.rules, arguments.out, arguments.site_url).pages)
    done = {"pages": pages, "out": str(arguments.out)}
    print(json.dumps(done) if arguments.json else f"Built {pages} pages in {arguments.out}")


def serve_command(arguments: Namespace) -> None:
    from build_tools.preview import serve

    serve(arguments.rules, arguments.host, arguments.port)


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
