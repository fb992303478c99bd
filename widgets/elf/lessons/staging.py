"""How a teacher's position of Elf is shown."""

from dataclasses import replace

from gamecore.rules.elf.game import State
from widgets.drawing.shapes import Scene, stacked
from widgets.elf.board import ELF, ElfBoard
from widgets.elf.hand import hand_scene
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
    name, board = state.players[seat], map_scene(state)
    hand = hand_scene(state.hands[seat], name, None, {})
    both = replace(
        stacked(board, _as_wide(hand)),
        on_phone=lambda: stacked(board.for_phone(), hand.for_phone()),
    )
    return Exhibit(both, side, f"It is {name}'s turn.")


def _as_wide(hand: Scene) -> Scene:
    """With room beside a few cards, which would otherwise be drawn huge under the board."""
    return replace(hand, box=hand.box._replace(width=max(hand.box.width, 520)))


STAGING = Staging(ELF, _picture, ElfBoard, searched=" among the listed placements")
