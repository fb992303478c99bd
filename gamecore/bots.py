"""Computer players. A bot is any function from a view and a `random.Random` to a move."""

from random import Random

from gamecore.chance import choose
from gamecore.game import Move, View
from gamecore.games import kind_of_mover

__all__ = ["greedy", "novice"]


def novice(view: View, rng: Random) -> Move:
    """Play any listed move, at random."""
    kind_of_mover(view)
    return choose(view.moves(), rng)


def greedy(view: View, rng: Random) -> Move:
    """Play for the most points in sight, without guessing what the others will do."""
    return kind_of_mover(view).greedy(view, rng)
