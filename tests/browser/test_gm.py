import json
import re

import pypdfium2
import pytest
from playwright.sync_api import expect

from starfarer_core.saves.links import character_link
from tests.browser.playing import button, dock, logged, tap, throw
from tests.core.people import ACE, PILOT
from tests.core.saves.test_samples import sample
from tests.core.tables.test_pages import PAGE


def pins(page):
    return page.url.partition("#pins=")[2].partition("&")[0].split(",")


def test_a_screen_is_built_by_pinning_and_a_link_to_it_rolls_with_no_engine(device, host):
    host.broken.add("engine")
    page = device().new_page()
    page.goto("gm/screen/#pins=starfarer/tables/armor~table-armor")
    expect(page.get_by_role("row", name="Full Armor")).to_be_visible()
    tap(page, "Keep this screen")
    dock(page, "Rules")
    page.locator(".sf-contents").get_by_role("link", name="Encounters").first.click()
    tap(page, "Pin Surprise to the GM screen", "Pin Reaction to the GM screen")
    page.get_by_role("link", name="Open the screen").click()
    tap(page, "Arrange")
    tap(page.locator(".sf-screen__card").last, "Earlier")
    tap(page.locator(".sf-screen__card").first, "Unpin")
    expect(page.locator(".sf-screen__card")).to_have_count(2)
    assert pins(page) == ["starfarer/encounters~table-reaction", "starfarer/encounters~surprise"]
    friend = device().new_page()
    friend.goto(page.url.replace("&", ",//elsewhere.example~x,starfarer/checks~gone&", 1))
    tap(friend, "Roll 2d6")
    expect(friend.locator("tr[aria-current]")).to_have_count(1)
    expect(friend.locator(".sf-screen__card").nth(1)).to_contain_text("each side has a 2-in-6")
    expect(friend.get_by_text("This could not be loaded")).to_have_count(2)


def test_an_evening_on_one_screen(page):
    page.goto(character_link(PILOT))
    tap(page, "Keep this character", "Got it")
    page.goto("gm/screen/#starfarer")
    party, tracker = page.locator("#tool-party"), page.locator("#tool-combat")
    expect(party).to_contain_text("HP 5/5 · No Armor · 7 free slots")
    throw(page.locator("#tool-starfarer-encounter"), "1 3 2 6 6 4 1 1", "Roll an encounter")
    tap(page, "Fight: send to the tracker")
    expect(tracker.locator(".sf-range__group")).to_have_text("Marine")
    tap(tracker, "Forecast the fight")
    expect(tracker.locator(".sf-forecast")).to_contain_text(
        re.compile(r"\d+%\s+± \d+ Juno Voss dies")
    )
    throw(tracker, "6 6 4", re.compile("attack Marine"))
    expect(tracker.locator("output")).to_contain_text("Marine: 5 HP left")
    throw(tracker, "6 6 6", re.compile("attack Juno"))
    expect(party).to_contain_text("Dying")
    page.reload()
    throw(tracker, "6 6", re.compile("^Death Save"))
    expect(party).to_contain_text("Dead")
    tap(tracker, "Undo")
    throw(tracker, "1 1 1 3", re.compile("^Death Save"))
    tap(tracker, "End", "Great danger: 2 XP each")
    expect(tracker.locator("output")).to_contain_text("A level is due")
    printed = pypdfium2.PdfDocument(page.pdf(format="A4"))
    text = printed[0].get_textpage().get_text_range()
    assert (len(printed), "Neutral" in text, "Undo" in text, "Arrange" in text) == (
        1,
        True,
        False,
        False,
    )
    party.get_by_role("link", name="Juno Voss").click()
    expect(page.locator(".sf-card")).to_contain_text("Level 1 is due")


def test_a_barebones_crew_fights_on_foot_in_a_ship_and_in_a_chase(page):
    page.goto(character_link(ACE))
    tap(page, "Keep this character", "Got it")
    throw(page, "33", re.compile("^73 Hotshot: helm"))
    expect(page.locator("output")).to_contain_text("Success: critical")
    page.goto("gm/combat/")
    expect(button(page, "BareBones Sci-Fi")).to_have_attribute("aria-pressed", "true")
    tap(page, "Add opponents", "Add Noor Sato")
    throw(page, "9 1 1", "Roll initiative")
    throw(page, "10 55", re.compile("attack Noor"))
    expect(page.locator("output")).to_contain_text("Dodged")
    page.goto("gm/vehicles/")
    fight, chase = page.locator("#tool-barebones-vehicles"), page.locator("#tool-barebones-chase")
    for name in ("Starfighter", "Free trader"):
        fight.get_by_label("Vehicle", exact=True).select_option(name)
        tap(fight, "Add")
    tap(fight, "Crew")
    fight.get_by_label("Helm").select_option(label="Noor Sato")
    throw(fight, "10 90 5 5", re.compile("^Fire"))
    chase.get_by_label("Take the target from").select_option(label="Starfighter (93)")
    throw(chase, "90 10", "Roll the opening contest")
    throw(chase, "90 11", "Roll round 1")
    page.reload()
    expect(fight).to_contain_text("BP 28/35")
    expect(chase.get_by_role("img", name="2 of 5 advantages")).to_be_visible()
    tap(chase, "Undo")
    expect(chase.get_by_role("img", name="0 of 5 advantages")).to_have_count(2)
    tap(page, "Log")
    expect(page.locator("#sf-log li").first).to_contain_text("BareBones Sci-Fi")


def test_an_own_table_is_pasted_rolled_exported_and_pinned(device):
    page = device().new_page()
    page.goto("gm/tables/")
    page.get_by_label("Paste a table").fill("d2\tLoot\n1\t=2d1 <b>coins</b>\n3\tx")
    tap(page, "Save the table")
    expect(page.get_by_role("alert")).to_contain_text("Line 3")
    page.get_by_label("Paste a table").fill("Loot\nd2\tWhat\n1-2\t=2d1 <b>coins</b>")
    tap(page, "Save the table", "Roll d2")
    expect(page.locator("output")).to_contain_text("=2 <b>coins</b>")
    with page.expect_download() as download:
        tap(page, "Download CSV")
    assert (
        download.value.path().read_text("utf-8-sig").splitlines()[-1] == "1 to 2,'=2d1 <b>coins</b>"
    )
    tap(page, "Pin to the screen")
    page.get_by_role("link", name="Open the screen").click()
    expect(button(page.locator(".sf-tool--pinned-table"), "Roll d2")).to_be_visible()
    friend = device().new_page()
    friend.goto(page.url)
    tap(friend, "Roll d2")
    expect(friend.locator(".sf-tool--pinned-table output")).to_contain_text("=2 <b>coins</b>")
    assert logged(friend)[0].startswith("Loot:")


@pytest.mark.parametrize("version", [1, 2])
def test_a_screen_that_was_bookmarked_with_any_format_still_opens(page, version):
    page.goto(json.loads(sample("links", version))["screen"])
    expect(page.locator(".sf-screen__card")).to_contain_text(["Neutral", "2-in-6", "Skies"])


def test_a_page_of_tables_is_previewed_kept_and_edited_on_a_phone(page):
    page.goto("gm/tables/")
    page.get_by_label("Paste a table").fill(PAGE)
    tap(page, "Save the table")
    page.get_by_label("Crew (d3").uncheck()
    tap(page, "Keep the ticked tables", "Noises", "Edit")
    page.get_by_label("New row").fill("Hum")
    tap(page, "Add")
    expect(page.locator("output")).to_contain_text("Added as 3, on a d3")
    tap(page, "Done", "Roll d3")
    expect(page.locator("tr[aria-current]")).to_have_count(1)
    expect(button(page, "Crew")).to_have_count(0)


def test_the_keyboard_stays_with_a_row_that_moves_or_goes(page):
    page.goto("gm/tables/")
    page.get_by_label("Paste a table").fill("# Sky\nRain\nSnow\nHail\nFog")
    tap(page, "Save the table", "Edit")
    button(page, "Move row 3 up").focus()
    for name in ("Move row 2 up", "Move row 1 down"):
        page.keyboard.press("Enter")
        expect(button(page, name)).to_be_focused()
    expect(page.get_by_label("1: Result")).to_have_value("Hail")
    button(page, "Remove row 4").press("Enter")
    expect(button(page, "Remove row 3")).to_be_focused()


def test_the_first_of_many_kept_tables_is_shown_from_its_top(page):
    page.goto("gm/tables/")
    tables = (f"# Deck {number} (d2)\n1. Rats\n2. Bats\n" for number in range(15))
    page.get_by_label("Paste a table").fill("\n".join(tables))
    tap(page, "Save the table", "Keep the ticked tables")
    expect(button(page, "Pin to the screen")).to_be_in_viewport(ratio=1)
    expect(page.locator("output")).to_be_in_viewport()
