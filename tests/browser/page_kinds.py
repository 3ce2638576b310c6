"""Choose pages so that every kind of markup on the site is on one of them."""

from html.parser import HTMLParser

VOID = {"br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"}


class _Markup(HTMLParser):
    """A kind is an element's tag, classes and attribute names, its parent's, and if it is empty."""

    def __init__(self, page):
        super().__init__()
        self.kinds, self.open, self.is_empty = set(), [None], False
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        own = tag, dict(attrs).get("class"), frozenset((name, bool(v)) for name, v in attrs)
        self.kinds.add((self.open[-1], own))
        self.open += [own] * (tag not in VOID)
        self.is_empty = True

    def handle_data(self, data):
        self.is_empty &= not data.strip()

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.kinds.add((self.open.pop(), self.is_empty))
        self.is_empty = False


def of_every_kind(files):
    kinds = {file: _Markup(file.read_text("utf-8")).kinds for file in files}
    unseen, chosen = set().union(*kinds.values()), []
    while unseen:
        chosen.append(max(files, key=lambda file: len(kinds[file] & unseen)))
        unseen -= kinds[chosen[-1]]
    return chosen
