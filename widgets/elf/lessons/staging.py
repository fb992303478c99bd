"""How a teacher's position of Elf is shown."""

from gamecore.rules.elf.game import State
from gamecore.rules.statements import listing
from widgets.elf.board import ELF, ElfBoard
from widgets.elf.map import map_scene
from widgets.elf.side_panel import side_scene
from widgets.playing.board import open_sight
from widgets.teaching.defaults import Staging
from widgets.teaching.steps import Exhibit


def _picture(state: State) -> Exhibit:
    seat = state.to_move
    side = side_scene(open_sight(state, seat or 0), tells_scores=False)
    if seat is None:
        return Exhibit(map_scene(state), side, "The game is over.")
    note = f"It is {state.players[seat]}'s turn. Cards in hand: {listing(state.hands[seat])}."
    return Exhibit(map_scene(state), side, note)


STAGING = Staging(ELF, _picture, ElfBoard, searched=" among the listed placements")
