"""What a person does on the page."""

import re

from playwright.sync_api import expect


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=isinstance(name, str)).first


def tap(scope, *names):
    for name in names:
        button(scope, name).click()


def main_button(page):
    return button(page, re.compile("^Roll"))


def engine_start(page):
    """Waits for the engine, and says whether it started "fresh" or from a "snapshot"."""
    marks = "performance.getEntriesByName('starfarer:ready')"
    return page.wait_for_function(f"() => {marks}[0]?.detail").json_value()


def throw(scope, faces, name):
    """Types real dice, presses a button, and waits until they have been used."""
    field = scope.get_by_label("Faces you threw").first
    if not field.is_visible():
        scope.get_by_text("Use real dice").first.click()
    field.fill(faces)
    tap(scope, name)
    expect(field).to_have_value("")


def dock(page, name):
    page.get_by_role("navigation", name="Shortcuts").get_by_role("link", name=name).click()


def logged(page):
    tap(page, "Log")
    entries = page.locator("#sf-log li > :last-child").all_inner_texts()
    tap(page.locator("#sf-log"), "Close")
    return entries
