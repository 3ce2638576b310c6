import re

from playwright.sync_api import expect

from tests.browser.playing import tap

S, B = "starfarer/", "barebones/"
# What a player types, and the start of the address of the rule that they are after.
QUERIES = {
    "2-in-6": S + "encounters/#encounter-chance",
    "2 in 6": S + "encounters/#encounter-chance",
    "2d6": S + "checks/#making-a-check",
    "(2d6)": S + "checks/#making-a-check",
    "4d6": S + "combat/#damage",
    "8+": S + "checks/#making-a-check",
    "DM -2": S + "checks/#stat-dms",
    "−4 DM": S + "checks/#untrained",
    "dice modifier": S + "checks/#dice-modifiers",
    "PRV": S + "creation/#privilege",
    "STR/PRV": S + "creation/#",
    "hit points": S + "creation/#hit-points",
    "hp": S + "creation/#hit-points",
    "Bleeding out": S + "death/#surviving",
    "scarred": S + "death/#surviving",
    "engine block": S + "combat/#damage",
    "genemodding": S + "skills/#",
    "death saves": S + "death/#death-saves",
    "armour": S + "combat/#attacks",
    "rumours": S + "running/#rumors",
    "ageing": S + "creation/#aging",
    "levelling up": S + "advancement/#levels",
    "experience points": S + "advancement/#experience",
    "target's armor": S + "combat/#attacks",
    "target’s armor": S + "combat/#attacks",
    "run away": S + "combat/#fleeing",
    "how much can I carry": S + "creation/#encumbrance",
    "who goes first?": S + "combat/#rounds",
    "how do I heal": S + "death/#healing",
    "close": S + "combat/#range",
    "reactions": S + "encounters/#reactions",
    "encumb": S + "creation/#encumbrance",
    "will": B + "creation/#abilities",
    "log": B + "creation/#abilities",
    "d100": B + "checks/#making-a-check",
    "crits": B + "checks/#criticals",
    "-20": B + "checks/#further-actions",
    "damage reduction": B + "combat/#damage",
    "DP": B + "advancement/",
    "manoeuvring": B + "vehicles/#",
    "specialisation": B + "skills/#paths",
    "x10": B + "vehicles/#size",
    "spells": B + "psionics/",
    "Know the Truth": B + "skills/#scientist",
    "monoblade": B + "equipment/#weapons",
    "power armour": B + "equipment/#power-armor",
    "bio-metric repair": B + "psionics/#bio-metric-repair",
    "space combat": B + "vehicles/#vehicle-combat",
}


def hits(page, query):
    page.get_by_role("searchbox").fill(query)
    expect(page.locator("#sf-search [role=status]")).to_have_text(
        re.compile(f"results for {re.escape(query)}$")
    )
    return page.locator("#sf-search a").evaluate_all(
        "links => links.map((each) => [each.href, each.innerText])"
    )


def test_the_right_rule_is_among_the_first_three_hits(page, host):
    page.goto("")
    tap(page, "Search")
    missed = {}
    for query, wanted in QUERIES.items():
        first = [(href.removeprefix(host.url), text) for href, text in hits(page, query)[:3]]
        right = [text for address, text in first if address.startswith(wanted)]
        if (
            not right
            or ("Starfarer" if wanted.startswith(S) else "BareBones Sci-Fi") not in right[0]
        ):
            missed[query] = [address for address, _ in first]
    assert missed == {}


def test_the_game_being_read_comes_first_and_enter_opens_the_hit(page):
    page.goto("barebones/chases/")
    page.keyboard.press("/")
    page.keyboard.type("healing\n")
    expect(page).to_have_url(re.compile("barebones/combat/#healing$"))


def test_tools_labels_and_ready_made_characters_are_not_indexed(site_folder):
    indexed = (site_folder / "assets/search/sections.json").read_text("utf-8")
    assert "Bleeding out" in indexed
    assert [
        text for text in ("Faces you threw", "Roll the Check", "Achterberg") if text in indexed
    ] == []
