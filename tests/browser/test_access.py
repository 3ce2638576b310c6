"""WCAG 2.2 AA by axe-core, targets of 44 px and no sideways scrolling, on a 320 px screen."""

import re

import pytest
from playwright.sync_api import expect

from build_tools import paths
from starfarer_core.saves.links import character_link
from tests.browser.page_kinds import of_every_kind
from tests.browser.playing import button, dock, engine_start, tap, throw, without_engine
from tests.core.people import ACE, PILOT

AXE = (paths.PROJECT / "node_modules/axe-core/axe.min.js").read_text("utf-8")
# Tall, since axe takes a control that is scrolling under the dock for one that is too small.
NARROW = {"width": 320, "height": 4_000}
# Colour is all that the theme changes, so the second theme runs the colour rules alone.
AUDIT = """async (scope) => {
    const faults = [];
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    for (const [theme, runOnly] of [["light", tags], ["dark", ["color-contrast", "link-in-text-block"]]]) {
        document.body.dataset.mdColorScheme = theme;
        const {violations} = await axe.run(scope, {runOnly, resultTypes: ["violations"]});
        faults.push(...violations.map((each) => `${theme} ${each.id}: ${each.nodes[0].html.slice(0, 150)}`));
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push("It scrolls sideways.");
    for (const control of document.querySelectorAll("a, button, select, summary, input, label.md-icon")) {
        const box = (control.closest("label") ?? control).getBoundingClientRect();
        const inText = getComputedStyle(control).display === "inline";
        const reach = getComputedStyle(control, "::after");
        const [width, height] = ["width", "height"].map((side) => Math.max(box[side], parseFloat(reach[side]) || 0));
        const shown = control.checkVisibility({visibilityProperty: true, opacityProperty: true}) && box.right > 0 && box.width;
        if (shown && !inText && Math.min(width, height) < 43.5) faults.push(`Small: ${control.outerHTML.slice(0, 90)}`);
    }
    return faults;
}"""


@pytest.fixture
def page(device):
    context = device(viewport=NARROW, reduced_motion="reduce")
    context.add_init_script(f"addEventListener('DOMContentLoaded', () => {{ {AXE} }})")
    context.add_init_script(
        "document.addEventListener('DOMContentLoaded', () => document.documentElement.append(Object.assign(document.createElement('style'), {textContent: '* { transition: none !important }'})))"
    )
    return context.new_page()


def audit(page, scope):
    assert page.evaluate(AUDIT, scope) == [], page.url


@pytest.mark.slow
@pytest.mark.parametrize("share", range(2))
def test_every_kind_of_page(page, site_folder, share):
    without_engine(page)
    # A printed book is its chapters over again.
    files = [file for file in sorted(site_folder.rglob("*.html")) if file.parent.name != "print"]
    faults = {}
    for file in of_every_kind(files)[share::2]:
        page.goto(file.relative_to(site_folder).as_posix().removesuffix("index.html"))
        faults[page.url] = page.evaluate(AUDIT, "html")
    assert {address: found for address, found in faults.items() if found} == {}


@pytest.mark.slow
def test_the_players_tools_in_use(page):
    page.goto("starfarer/character/")
    tap(page, "Step by step")
    for name, then in [
        ("Roll the stats", "Finish for me"),
        ("Finish for me", "Edit"),
        ("Edit", "Cancel"),
    ]:
        tap(page, name)
        expect(button(page, then)).to_be_visible()
        audit(page, "article")
    page.goto("barebones/character/#roll")
    expect(button(page, "Edit")).to_be_visible()
    audit(page, "article")
    for character, save in ((PILOT, "Roll the Death Save"), (ACE, "Roll to survive")):
        page.goto(character_link(character))
        tap(page, "Keep this character")
        for tab in page.locator(".sf-tabs button").all_inner_texts():
            tap(page, tab)
            expect(button(page, tab)).to_have_attribute("aria-expanded", "true")
            audit(page, ".sf-tabs + *")
        page.get_by_label("Amount").fill("99")
        tap(page, "Damage")
        throw(page, "6 6" if character is PILOT else "99", save)
        audit(page, "article")
    dock(page, "Sheets")
    tap(page, "Manage Juno Voss", "Import")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was imported")
    audit(page, "article")
    for dialog in ("Log", "Search"):
        tap(page, dialog)
        page.keyboard.type("armor")
        expect(page.locator("dialog[open] li").first).to_be_visible()
        audit(page, "dialog[open]")
        page.keyboard.press("Escape")


@pytest.mark.slow
def test_the_gms_tools_in_use(page):
    for game, character in (("starfarer", PILOT), ("barebones", ACE)):
        page.goto(f"gm/screen/#{game}")
        tap(page, "Add opponents")
        page.get_by_label("paste players' links").fill(character_link(character))
        tap(
            page,
            "Add from links",
            "Begin" if game == "starfarer" else "Roll initiative",
            "Forecast the fight",
        )
        tap(page, "Stop the forecast")
        for tab in ("Options", "Override", "End"):
            tap(page, tab)
            expect(button(page, tab)).to_have_attribute("aria-expanded", "true")
            audit(page, "#tool-combat")
    audit(page, "article")
    tap(page, "Arrange")
    audit(page, "article")
    page.goto("gm/vehicles/")
    tap(page, "Add", "Add", "Crew", "Skip it", "Roll round 1")
    expect(button(page, "Roll round 2")).to_be_visible()
    audit(page, "article")
    page.goto("gm/tables/")
    page.get_by_label("Paste a table").fill("Rats\nBats")
    tap(page, "Save the table", "Roll d2")
    expect(page.locator("tr[aria-current]")).to_be_visible()
    audit(page, "article")


def press(page, name):
    """Tabs forward to the control with this name, and presses Enter."""
    for _ in range(90):
        label = page.evaluate(
            "() => document.activeElement.ariaLabel ?? document.activeElement.textContent"
        )
        if re.match(name, label.strip()) and page.evaluate(
            "document.activeElement.matches('a, button, [role=button]')"
        ):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_a_character_is_made_played_and_put_in_a_fight_by_keyboard_alone(page):
    page.goto("starfarer/character/")
    engine_start(page)
    for name, then in [
        ("Step by step", "Roll the stats"),
        ("Roll the stats", "Character"),
        ("Finish for me", "Keep and play"),
    ]:
        press(page, name)
        expect(
            page.get_by_role("region" if then == "Character" else "button", name=then, exact=True)
        ).to_be_visible()
        expect(page.locator("sf-widget:focus-within")).to_have_count(1)
    press(page, "Keep and play")
    expect(button(page, "Damage")).to_be_visible()
    page.evaluate("""() => { window.told = 0; new MutationObserver(() => window.told++)
        .observe(document.querySelector("output"), {childList: true, subtree: true, characterData: true}) }""")
    press(page, "STR")
    expect(page.locator("output")).to_contain_text("STR Check")
    expect(button(page, re.compile("^STR"))).to_be_focused()
    assert page.evaluate("document.getAnimations().length") == 0
    page.get_by_label("Notes").fill("typing does not repeat the result")
    expect(button(page, "Undo")).to_be_visible()
    assert page.evaluate("window.told") == 1
    page.goto("gm/combat/")
    for name, then in [
        ("Add opponents", "Begin"),
        (r"Add (?!opp|from)", "Forecast the fight"),
        (".*attack", "Undo"),
    ]:
        engine_start(page)
        press(page, name)
        expect(button(page, then)).to_be_visible()
        expect(page.locator("#tool-combat:focus-within")).to_have_count(1)
