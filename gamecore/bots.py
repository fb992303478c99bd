"""Computer players. A bot is any function from a view and a `random.Random` to a move."""

from random import Random

from gamecore.chance import choose
from gamecore.elf import strategy as elf_strategy
from gamecore.elf.view import View as ElfView
from gamecore.everdell import strategy as everdell_strategy
from gamecore.everdell.view import View as EverdellView
from gamecore.game import Bot, Move, View

__all__ = ["greedy", "novice"]

_GREEDY: dict[type, Bot] = {ElfView: elf_strategy.greedy, EverdellView: everdell_strategy.greedy}


def novice(view: View, rng: Random) -> Move:
    """Play any listed move, at random."""
    _require_turn(view)
    return choose(view.moves(), rng)


def greedy(view: View, rng: Random) -> Move:
    """Play for the most points in sight, without guessing what the others will do."""
    _require_turn(view)
    return _GREEDY[type(view)](view, rng)


def _require_turn(view: View) -> None:
    if type(view) not in _GREEDY:
        raise ValueError("A bot may not see secrets. Give it state.view(state.to_move).")
    if view.to_move is None:
        raise ValueError("The game is over, so there is no move to choose.")
    if view.seat != view.to_move:
        raise ValueError(f"A bot needs the view of the seat to move, which is {view.to_move}.")
