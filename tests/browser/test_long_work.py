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


def test_the_lab_compares_stops_and_branches(lab):
    panel = lab.open("10_what_if").run_all().page.locator(".jl-panel").first
    lab.click(named(panel, "Compare plays"))
    expect(panel.locator(".jl-plays")).to_contain_text("Central Park is visited")
    lab.click(named(panel, "Stop"))
    expect(named(panel, "Go on")).to_be_enabled()
    lab.click(named(panel, "Try A"))
    lab.click(named(panel, "Pin this position, to lay it beside another"))
    lab.click(panel.locator("svg [data-action='go:0']"))
    lab.click(named(panel, "Compare plays"))
    lab.click(named(panel, "Try B"))
    expect(panel.locator(".jl-differences table")).to_be_visible()
    expect(panel.locator(".jl-pinned")).to_be_visible()
