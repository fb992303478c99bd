"""Clicks, keys, fields and drags in Firefox, on a page without code."""

import json

import nbformat
import pytest

from tests.browser.conftest import require
from tests.browser.firefox import ENTER, RIGHT, eventually, find_firefox, firefox
from tests.browser.lab import serving
from tests.browser.test_gestures import COVER_UNDER_POINTER

WIDGETS = """
from gamecore import elf
from widgets import lesson, table
display(lesson("everdell-costs").add_class("costs"), lesson("elf-corners").add_class("corners"))
display(table(elf.new_game(["Ada", "Ben"], seed=7)).add_class("game"))
"""


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    require(find_firefox(), "Firefox tests: neither firefox-esr nor firefox is on PATH.")
    scratch, profile = map(tmp_path_factory.mktemp, ("server", "profile"))
    with serving(scratch, "present") as server, firefox(profile) as opened:
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(WIDGETS)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, server.folder / "notebooks" / "firefox.ipynb")
        opened.open(f"{server.url}/voila/render/notebooks/firefox.ipynb?token={server.token}")
        opened.wait_for(".game .jl-status", "Ada")
        yield opened


def test_an_answer_is_typed_and_a_double_click_or_key_goes_one_step_on(tab):
    tab.press(".costs input", f"2{ENTER}")
    tab.wait_for(".costs .jl-right")
    tab.click(".costs [data-action=next]", times=2)
    assert "Step 2 of" in tab.read(".costs .jl-kind")
    tab.press(".costs [data-action=next]", "  ")
    assert "Step 3 of" in tab.read(".costs .jl-kind")


def test_a_slider_moves_its_plot_and_a_card_is_turned_by_its_handle(tab):
    tab.click(".corners [data-action=next]")
    tab.press(".corners [type=range]", RIGHT * 5)
    eventually(lambda: "At 5 degrees" in tab.read(".corners .jl-plot", "ariaLabel"), "the plot")
    tab.click(".corners [data-action=next]")
    tab.click(".corners [data-action^='pick:']")
    tab.drag(".corners [data-turns]", -200, 20)
    assert "overlaps" in tab.read(".corners .jl-note")


def test_quick_undos_all_count_and_a_double_click_leaves_the_cover_down(tab):
    def lay_a_card():
        tab.click(".game [data-action^='pick:']")
        tab.click(".game [data-action=lay]")

    tab.click(".game [data-action=uncover]")
    lay_a_card()
    lay_a_card()
    assert tab.read(".game .jl-log").count("Ada lays") == 2
    tab.click(".game [data-action=undo]", times=2)
    assert "Ada lays" not in tab.read(".game .jl-log")
    lay_a_card()
    style = json.dumps(f"<style>{COVER_UNDER_POINTER}</style>")
    tab.read("body", f"insertAdjacentHTML('beforeend', {style})")
    tab.click(".game [data-action=end-turn]", times=2)
    assert tab.read(".game .jl-status") == "Pass the screen to Ben."
