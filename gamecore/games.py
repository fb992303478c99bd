"""The one place where the shared code learns which games there are."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, get_args

from gamecore.analysis.comparison import Adviser
from gamecore.elf import adviser as elf_adviser
from gamecore.elf import moves as elf_moves
from gamecore.elf import positions as elf_positions
from gamecore.elf import state as elf_state
from gamecore.elf import strategy as elf_strategy
from gamecore.elf import view as elf_view
from gamecore.everdell import adviser as everdell_adviser
from gamecore.everdell import moves as everdell_moves
from gamecore.everdell import positions as everdell_positions
from gamecore.everdell import state as everdell_state
from gamecore.everdell import strategy as everdell_strategy
from gamecore.everdell import view as everdell_view
from gamecore.game import Bot, View


@dataclass(frozen=True)
class Kind:
    name: str
    state: type
    view: type
    moves: tuple[type, ...]
    greedy: Bot
    adviser: Adviser
    rebuilt: Callable[[Any], Any]
    """The same state put through every check of a position, without its events."""
    revision: int = 1
    """Of the rules. Raise it when a correction changes what a move does."""


KINDS = (
    Kind(
        "elf",
        elf_state.State,
        elf_view.View,
        get_args(elf_moves.Move),
        elf_strategy.greedy,
        elf_adviser.ADVISER,
        elf_positions.rebuilt,
    ),
    Kind(
        "everdell",
        everdell_state.State,
        everdell_view.View,
        get_args(everdell_moves.Move),
        everdell_strategy.greedy,
        everdell_adviser.ADVISER,
        everdell_positions.rebuilt,
    ),
)


def kind_of(position: object) -> Kind:
    for kind in KINDS:
        if isinstance(position, (kind.state, kind.view)):
            return kind
    raise ValueError(f"{position!r} is not a state or a view of a game.")


def kind_of_mover(view: View) -> Kind:
    """For whatever chooses a move, which may know only what the seat to move knows."""
    kind = kind_of(view)
    if not isinstance(view, kind.view):
        raise ValueError("This must not see any secrets. Give it state.view(state.to_move).")
    if view.to_move is None:
        raise ValueError("The game is over, so there is no move to choose.")
    if view.seat != view.to_move:
        raise ValueError(f"This needs the view of the seat to move, which is {view.to_move}.")
    return kind
