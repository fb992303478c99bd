"""The one place where the shared code learns which games there are."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, get_args

from gamecore.elf import moves as elf_moves
from gamecore.elf import positions as elf_positions
from gamecore.elf import state as elf_state
from gamecore.elf import strategy as elf_strategy
from gamecore.elf import view as elf_view
from gamecore.everdell import moves as everdell_moves
from gamecore.everdell import positions as everdell_positions
from gamecore.everdell import state as everdell_state
from gamecore.everdell import strategy as everdell_strategy
from gamecore.everdell import view as everdell_view
from gamecore.game import Bot


@dataclass(frozen=True)
class Kind:
    name: str
    state: type
    view: type
    moves: tuple[type, ...]
    greedy: Bot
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
        elf_positions.rebuilt,
    ),
    Kind(
        "everdell",
        everdell_state.State,
        everdell_view.View,
        get_args(everdell_moves.Move),
        everdell_strategy.greedy,
        everdell_positions.rebuilt,
    ),
)


def kind_of(position: object) -> Kind:
    for kind in KINDS:
        if isinstance(position, (kind.state, kind.view)):
            return kind
    raise ValueError(f"{position!r} is not a state or a view of a game.")
