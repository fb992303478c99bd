"""Elf at the table, in Chromium."""

from playwright.sync_api import expect

from gamecore import History
from tests.browser.lab import named

ODD_NAME = "<b>Zoë & $x$</b>"
TABLE = """
from gamecore import bots, elf
from widgets import table
table(elf.new_game(["Ada", "Ben"], seed=7), bots={1: bots.greedy})
"""


def test_a_whole_game_by_pointer(lab):
    page = lab.open("09_play").run_all().page
    panel = page.locator(".jl-panel").first
    panel.get_by_text("New game").first.click()
    panel.get_by_label("Seat 1").fill(ODD_NAME)
    panel.get_by_label("Class code").fill("10")  # A deal that this way of playing ends early
    named(panel, "Deal a new game").click()
    table, status = panel.locator(".jl-table"), panel.locator(".jl-status")
    expect(status).to_contain_text(ODD_NAME)
    table.evaluate("table => table.scrollIntoView()")
    cards = table.locator("[data-action^='pick:']")
    for part in (table.locator(".jl-main"), cards.first, named(table, "End turn")):
        expect(part).to_be_in_viewport(ratio=0.99)

    lab.drag(cards.first, table.locator(".jl-main"), by=(-50, -20))
    expect(table.locator(".jl-log")).to_contain_text(f"{ODD_NAME} lays Left turn 7")
    lab.click(named(table, "Undo"))
    expect(cards).to_have_count(3)

    while "Game over" not in status.inner_text():
        if not cards.count():
            lab.tap(named(table, "End turn"))
            expect(status).not_to_contain_text("Ben is playing")
            continue
        lab.tap(cards.first)
        if table.locator("[data-turns]").count():
            lab.tap(named(table, "Turn left"))
        lab.tap(named(table, "Lay card"))

    result = table.locator(".jl-result")
    expect(result.locator("thead")).to_have_text("playergoal cardgingerbreadsnow globetotal")
    result.get_by_text(ODD_NAME).click()
    expect(result.locator("details[open] li").first).to_contain_text("star")
    expect(table.locator("svg text", has_text=ODD_NAME)).to_be_visible()
    assert not table.locator("b b, svg b, .jl-log b").count()


def test_keys_play_the_game_and_it_outlives_the_cell_and_the_kernel(lab, tmp_path):
    page = lab.open_cells(TABLE).run_all().page
    page.locator("[data-action^='pick:']").first.focus()
    lab.press("3", "Enter", "1", "ArrowLeft", "a", "b", "x", "m", "d", "d", "Enter")
    expect(page.locator(".jl-log")).to_contain_text("Ada lays Left swerve 1 at the corner arrow")
    expect(page.locator(".jp-Notebook .jp-CodeCell")).to_have_count(1)
    lab.press("e")
    expect(page.locator(".jl-log")).to_contain_text("Ben ends the turn")

    lab.run_all()
    expect(page.locator(".jl-log")).not_to_contain_text("lays")
    expect(page.locator(".jl-table")).to_have_count(1)

    page.evaluate("window.jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    lab.wait_until_idle()
    lab.command("notebook:clear-all-cell-outputs")
    lab.run_all()
    lab.click(named(page, "Resume it"))
    expect(page.locator(".jl-log")).to_contain_text("Ada lays Left swerve 1 at the corner arrow")

    with page.expect_download() as download:
        named(page, "Download this game").click()
    saved = tmp_path / "game.json"
    download.value.save_as(saved)
    assert len(History.load(saved).state.path) >= 2
    (tmp_path / "cut.json").write_bytes(saved.read_bytes()[:900])
    for name, words in (("cut.json", "cut short"), ("game.json", "every move has been checked")):
        page.get_by_label("Open a saved game").set_input_files(tmp_path / name)
        expect(page.locator(".jl-notice")).to_contain_text(words)
        expect(page.locator(".jl-log")).to_contain_text("at the corner arrow")
