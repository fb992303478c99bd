"""Take the README's screenshot, in the real command, part of the way through a game.

uv run python -m tests.tools.screenshot
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.lab import Lab, chromium, serving
from tests.support import ROOT

GAME = """
from random import Random
from gamecore import History, bots, elf
from widgets import table

history, rng = History(elf.new_game(["Ada", "Ben", "Cleo"], seed=5)), Random(0)
state = history.state
while not (len(state.visited) >= 2 and state.to_move == 0 and state.arrow.corner):
    state = history.play(bots.greedy(state.view(state.to_move), rng))
table(history, bots={1: bots.greedy, 2: bots.greedy})
"""


def main():
    with TemporaryDirectory() as scratch, serving(Path(scratch)) as server, chromium() as browser:
        lab = Lab(browser, server, viewport={"width": 1400, "height": 800})
        table = lab.open_cells(GAME).run_all().page.locator(".jl-table")
        lab.click(table.locator("[data-action^='pick:']").first)
        table.evaluate("table => table.scrollIntoView()")
        lab.page.mouse.move(0, 0)
        table.screenshot(path=ROOT / "docs" / "pictures" / "screenshot.png")


if __name__ == "__main__":
    main()
