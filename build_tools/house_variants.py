"""Write a piece of a page once for each set of house rules that changes it."""

from collections.abc import Callable
from itertools import combinations

from markupsafe import Markup

from starfarer_core.games.book import Book


def subsets(switches: list[str]) -> list[tuple[str, ...]]:
    return [on for size in range(len(switches) + 1) for on in combinations(switches, size)]


def with_variants(book: Book, render: Callable[[Book], str], tag: str = "span") -> Markup:
    """The plain version, and the others in templates for `script/house.ts` to choose from."""
    switches = list(book.about.switches)
    versions = {frozenset(on): render(book.with_house_rules(on)) for on in subsets(switches)}
    telling = [s for s in switches if any(versions[on] != versions[on | {s}] for on in versions)]
    plain = Markup(versions[frozenset()])
    if not telling:
        return plain
    templates = Markup().join(
        Markup('<template data-on="{}">{}</template>').format(
            " ".join(f"{book.id}/{switch}" for switch in on), Markup(versions[frozenset(on)])
        )
        for on in subsets(telling)[1:]
    )
    names = " ".join(f"{book.id}/{switch}" for switch in telling)
    return Markup('<sf-variant data-switches="{0}"><{1}>{2}</{1}>{3}</sf-variant>').format(
        names, tag, plain, templates
    )
