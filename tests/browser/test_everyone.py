"""Whole games by keyboard alone and by touch, and what a screen reader needs."""

import pytest
from playwright.sync_api import expect

from gamecore import everdell
from tests.browser.axe import serious_faults
from tests.browser.lab import TABLET, named
from tests.browser.test_everdell_table import plain_player

TABLES = """
from gamecore import bots, elf, everdell
from widgets import table
display(table(elf.new_game(["Ada", "Ben"], seed=10), bots={1: bots.greedy}))
display(table(everdell.new_game(["Ada"], seed=11)))
"""
ONE_OF_EACH = """
from gamecore import bots, elf, everdell
from widgets import experiment
from widgets import hindsight
from widgets import lab
from widgets import lesson
from widgets import practice
from widgets import table
display(lab(elf.new_game(2, seed=1)), table(everdell.new_game(2, seed=1), bots={1: bots.greedy}))
display(lesson("everdell-orders"), lesson("elf-setup"), practice("cost-1-a"), hindsight())
display(experiment(everdell.new_game, [bots.novice] * 2))
"""


def solo_moves():
    """Each move of the solo game, and whether the Inn follows it."""
    state = everdell.new_game(["Ada"], seed=11)
    while state.to_move is not None:
        move = plain_player(state.view(0), None)
        yield type(move).__name__.lower(), len(state.moments(move)) > 1
        state = state.play(move)


def tab_to(lab, target):
    for _ in range(60):
        if target.evaluate("target => target.contains(document.activeElement)"):
            return
        lab.page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {target}")


def test_both_games_can_be_played_to_the_end_by_keyboard_alone(lab):
    tables = lab.open_cells(TABLES).run_all().page.locator(".jl-table")
    elf_table, everdell_table = tables.first, tables.nth(1)
    expect(everdell_table).to_be_attached()
    lab.page.locator(".jp-OutputArea-output").first.focus()
    tab_to(lab, elf_table)
    status = elf_table.locator(".jl-status")
    while "Game over" not in (said := status.inner_text()):
        if said.endswith(": end your turn."):
            lab.press("e")
            expect(status).not_to_contain_text("Ben is playing")
        else:
            lab.press("1", "ArrowLeft", "Enter")

    tab_to(lab, everdell_table)
    keys = {"discard": "1", "pick": "1", "travel": "t", "stop": "s", "rest": "r"}
    for move, reaches_the_inn in solo_moves():
        lab.press(keys[move])
        while reaches_the_inn and "Scoring" in everdell_table.locator(".jl-status").inner_text():
            lab.press("n")
    expect(everdell_table.locator(".jl-status")).to_contain_text("Game over")
    expect(lab.page.locator(".jp-Notebook .jp-CodeCell")).to_have_count(1)


@pytest.mark.screen(viewport=TABLET, has_touch=True)
def test_both_games_can_be_played_to_the_end_by_touch(lab):
    tables = lab.open_cells(TABLES).run_all().page.locator(".jl-table")
    elf_table, everdell_table = tables.first, tables.nth(1)

    def touch(target):
        target.tap(force=True)
        lab.settle()

    status, cards = elf_table.locator(".jl-status"), elf_table.locator("[data-action^='pick:']")
    expect(everdell_table).to_be_attached()
    expect(named(elf_table, "Pause bots")).to_be_in_viewport(ratio=0.99)
    assert status.bounding_box()["height"] < 70

    # The lower table first: a finished game's review grows, and would push it away.
    for move, reaches_the_inn in solo_moves():
        action = move if move in ("stop", "rest") else f"{move}:0"
        target = everdell_table.locator(f"[data-action='{action}']")
        if action != move:
            touch(target)  # A finger cannot hover, so the first tap tells what a card would do.
            expect(everdell_table.locator(".jl-tip")).not_to_be_empty()
        touch(target)
        if reaches_the_inn:
            touch(named(everdell_table, "Skip the scoring"))
    expect(everdell_table.locator(".jl-log")).to_contain_text("the target was")

    while "Game over" not in status.inner_text():
        if not cards.count():
            touch(named(elf_table, "End turn"))
            expect(status).not_to_contain_text("Ben is playing")
            continue
        touch(cards.first)
        if elf_table.locator("[data-turns]").count():
            touch(named(elf_table, "Turn left"))
        touch(named(elf_table, "Lay card"))


def test_axe_finds_nothing_serious_and_no_label_is_lost_in_the_dark_theme(lab):
    page = lab.open_cells(ONE_OF_EACH).run_all().page
    expect(page.locator(".jl-panel .jl-answer").last).to_contain_text("After 4 games")
    for label in ("Set up a position", "Compare plays", "Stop comparing", "Hint"):
        lab.poke(named(page, label).first)
    page.get_by_text("New game").first.click()
    assert serious_faults(page) == []
    try:
        lab.set_theme("Dark")
        assert serious_faults(page) == []
        # axe cannot judge a picture. Each brings its own paper, so its dark ink still shows.
        papers = page.locator(".jl-scene").evaluate_all(
            "pictures => pictures.map((own) => getComputedStyle(own).backgroundColor)"
        )
        assert set(papers) == {"rgb(255, 253, 247)"}
    finally:
        lab.set_theme("Light")
