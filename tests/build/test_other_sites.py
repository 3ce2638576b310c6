"""Folders that were written for another site builder."""

import pytest

from build_tools.building import build_site
from build_tools.writing.markdown_book.dialects import as_commonmark
from build_tools.writing.markdown_book.parsing import read_page
from build_tools.writing.pages import make_site
from starfarer_core.errors import InputError

TABLE = "| d2 | Loot |\n|---|---|\n| 1 | Rope |\n| 2 | Gold |\n"


def site_of(folder, files):
    for name, text in {"game.yml": "title: Mine", **files}.items():
        (folder / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "mine" / name).write_text(text, "utf-8")
    return make_site(folder / "mine")


@pytest.mark.parametrize(
    "link",
    [
        "{{ site.baseurl }}/docs/rules/combat",
        "{{ site.baseurl }}{% link docs/rules/combat.md %}",
        "{{ '/docs/rules/combat/' | relative_url }}",
        '{{< ref "rules/combat.md" >}}',
        "/rules/combat/",
        "rules/",
    ],
)
def test_a_link_leads_where_it_did_on_the_old_site(tmp_path, link):
    page = f"[Fight]({link}){{: .btn }} <img src=/map.png>"
    site = site_of(tmp_path, {"docs/a.md": page, "docs/rules/combat.md": "", "static/map.png": ""})
    assert site.warnings == []
    assert 'mine/docs/rules/combat/">Fight</a> <img src="' in site.pages["mine/docs/a/index.md"]


def test_drafts_comments_and_pieces_of_a_theme_are_not_published(tmp_path):
    files = {
        "a.md": "Open %%the butler\ndid it%% [gone](gone.md)",
        "b.md": "---\ndraft: true\n---\nthe butler",
        "_includes/c.md": "the butler",
    }
    site = site_of(tmp_path, files)
    assert "butler" not in "".join(site.pages.values())
    assert {(w.file.name, w.line) for w in site.warnings} == {("a.md", 2), ("b.md", 1), ("c.md", 1)}


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("Add <your level>.", "Add &lt;your level&gt;."),
        ("Press <kbd>R</kbd>.<br>", "Press <kbd>R</kbd>.<br>"),
        ("> [!warning]\n> Hot", "<strong>Warning</strong><br />"),
        (":::tip Take care\nHot\n:::", '"admonition-title">Take care</p>'),
        ('=== "Fire"\n    Hot', '"admonition-title">Fire</p>'),
        ('<div markdown="1">\n**Hot**\n</div>', "<strong>Hot</strong>"),
        ("Very ==hot==.", "<mark>hot</mark>"),
    ],
)
def test_another_dialect_reads_as_it_was_meant(text, html):
    assert html in read_page(text, "Page").html


def test_code_stays_as_it_is_written():
    text = "`<stat>` and `%%a%%`\n\n```\n==a== {% link b.md %}\n```\n"
    assert as_commonmark(text) == text


@pytest.mark.parametrize(
    "text",
    ["!!! note\n    " + TABLE.replace("\n", "\n    "), TABLE.replace("|---|---|", "|-|-|-|")],
)
def test_an_indented_or_ragged_table_rolls(text):
    assert len(read_page(text, "Page").tables) == 1


def test_a_generator_that_fails_with_some_dice_gets_a_warning(tmp_path):
    text = "title: Loot\nfields: {Crew: d3 - 1, Share: 60 / Crew}"
    [warning] = site_of(tmp_path, {"generators/loot.yaml": text}).warnings
    assert warning.message == "A trial roll failed. Share: This divides by zero."


@pytest.mark.parametrize("out", [".", "docs"])
def test_a_site_is_not_built_on_top_of_its_own_pages(tmp_path, out):
    site_of(tmp_path, {"docs/a.md": ""})
    with pytest.raises(InputError, match="holds some of your rules"):
        build_site(tmp_path / "mine", tmp_path / "mine" / out)


def test_a_picture_on_another_host_becomes_a_link(tmp_path):
    text = "![Map](https://example.org/a.png) [![Badge](//example.org/b.svg)](a.md)"
    site = site_of(tmp_path, {"a.md": text})
    page = site.pages["mine/a/index.md"]
    assert '<a href="https://example.org/a.png">Map</a> <a href="../../mine/a/">Badge</a>' in page
    assert len(site.warnings) == 2


@pytest.mark.parametrize("title", ["Issue #4 rocks", "!Bang on", "&Sons of Mars"])
def test_a_title_in_front_matter_loses_nothing_to_yaml(title):
    assert read_page(f"---\ntitle: {title}\n---\nWords.", "Page").meta["title"] == title
