import re

from playwright.sync_api import expect

from tests.browser.playing import button, engine_start, logged, main_button, tap, throw


def test_typing_rolling_and_mending_a_mistake(page):
    page.goto("roller/")
    field, output = page.get_by_label("Dice"), page.locator("output").first
    field.fill("")
    field.press_sequentially("3D1 + 4 >= 7 # Pilot")
    field.press("Enter")
    expect(output).to_contain_text("= 7 against 7+ Success")
    expect(field).to_be_focused()
    field.fill("2d6+*1")
    field.press("Enter")
    expect(page.locator(".sf-pointer mark")).to_have_text("*")
    field.fill("2d6-1")
    expect(page.locator(".sf-chart > span")).to_have_count(11)
    throw(page, "4 3", "Roll")
    expect(output).to_contain_text("= 6")
    main_button(page).press("n")
    expect(page).to_have_url(re.compile("roller/$"))


def test_heavy_odds_arrive_after_the_roll_from_a_second_worker(page, host):
    page.goto("roller/")
    engine_start(page)
    host.hold("assets/script/engine")
    page.get_by_label("Dice").fill("60d60")
    for count in (1, 2):
        main_button(page).click()
        expect(page.locator("sf-log li")).to_have_count(count)
    expect(page.get_by_text("Working out the odds")).to_be_visible()
    host.release()
    expect(page.locator("#roller-odds")).to_contain_text("Average 1830")


def test_taps_wait_for_a_slow_engine_and_quick_buttons_do_not(page, host):
    host.hold(".wasm")
    page.goto("roller/")
    tap(page, "d66")
    expect(page.locator("output").first).to_contain_text(re.compile(r"= [1-6]{2}"))
    for dice in ("1d1", "2d1", "3d1"):
        page.get_by_label("Dice").fill(dice)
        main_button(page).click()
    expect(page.get_by_text("Your 3 taps are kept")).to_be_visible()
    expect(page.get_by_role("progressbar", name="Engine download")).to_be_visible()
    host.release()
    expect(page.locator("output").first).to_contain_text("3d1")
    assert [entry.split(":")[0] for entry in logged(page)] == ["3d1", "2d1", "1d1", "d66"]


def test_a_failed_engine_says_so_and_a_retry_plays_the_kept_tap(page, host):
    host.broken.add(".wasm")
    page.goto("starfarer/death/")
    main_button(page).click()
    expect(page.get_by_text("could not load")).to_be_visible()
    tap(page, "Roll d6")
    expect(page.locator("tr[aria-current]")).to_have_count(1)
    host.broken = {"nothing now"}
    button(page, "Retry").click()
    expect(page.locator("output").first).to_contain_text("Death Save")
