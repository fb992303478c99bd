from playwright.sync_api import expect

from tests.browser.lab import named

AT_THE_LAST_INN = """
from gamecore import History, everdell
from widgets import demo
history = History(everdell.position(players=["Ada", "Ben"], round=3, round_turn=5, seed=1))
while history.state.to_move is not None:
    history.play(history.state.moves()[0])
demo(history)
"""


def test_a_narrated_game_follows_a_click_and_then_a_clicker(lab):
    page = lab.open_cells(AT_THE_LAST_INN).run_all().page
    heading = page.locator(".jl-narrator .jl-heading")
    expect(named(page, "Next")).to_be_enabled()
    lab.click(named(page, "Next"))
    expect(heading).to_contain_text("1 of")
    lab.press("PageDown", "ArrowRight", "ArrowLeft")
    expect(heading).to_contain_text("2 of")
    lab.press(*["PageDown"] * 15)
    expect(heading).to_contain_text("The result")
    expect(named(page, "Start again")).to_be_visible()
