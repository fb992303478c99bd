"""Computer players. A bot is any function from a view and a `random.Random` to a move."""

from random import Random

from gamecore.chance import choose
from gamecore.game import Move, View
from gamecore.games import kind_of

__all__ = ["greedy", "novice"]


def novice(view: View, rng: Random) -> Move:
    """Play any listed move, at random."""
    _require_turn(view)
    return choose(view.moves(), rng)


def greedy(view: View, rng: Random) -> Move:
    """Play for the most points in sight, without guessing what the others will do."""
    _require_turn(view)
    return kind_of(view).greedy(view, rng)


def _require_turn(view: View) -> None:
    if not isinstance(view, kind_of(view).view):
        raise ValueError("A bot may not see secrets. Give it state.view(state.to_move).")
    if view.to_move is None:
        raise ValueError("The game is over, so there is no move to choose.")
    if view.seat != view.to_move:
        raise ValueError(f"A bot needs the view of the seat to move, which is {view.to_move}.")
