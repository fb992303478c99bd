from playwright.sync_api import expect

from tests.browser.lab import named

ENDLESS = """
from gamecore import bots, elf
from widgets import experiment
experiment(elf.new_game, [bots.greedy, bots.novice], games=100_000)
"""


def test_a_long_run_sharpens_and_stops_at_a_click(lab):
    page = lab.open_cells(ENDLESS).run_all().page
    answer = page.locator(".jl-answer")
    expect(answer).to_contain_text("After 4 games")
    lab.click(named(page, "Run"))
    expect(answer).not_to_contain_text("After 4 games")
    lab.click(named(page, "Stop"))
    expect(named(page, "Run")).to_be_visible()
    played = page.locator("progress").get_attribute("value")
    expect(answer).to_contain_text(f"After {played} games")
    expect(page.locator(".jl-plot")).to_have_count(2)
