"""Comparing plays and giving hints, in either game, from one seat's view alone."""

from collections.abc import Sequence

from gamecore.advice.comparison import Comparison, Foresight, Play, Row, Rows
from gamecore.checks import plain_arguments
from gamecore.games import game_type_for_mover
from gamecore.rules.game import Move, View


@plain_arguments
def compare(
    view: View,
    candidates: Sequence[Move | Play] | None = None,
    *,
    playouts: int = 1000,
    seed: int = 0,
) -> list[Row]:
    """A row for each play, the best first. `playouts` is shared out among them.

    A candidate is a move, or a list of moves. Without any, the likeliest whole turns are compared.
    """
    comparison = Comparison(game_type_for_mover(view).adviser, view, candidates, playouts, seed)
    for _ in comparison.work():
        pass
    return Rows(comparison.rows())


def hint(view: View) -> Foresight:
    """The play that looks best at a glance, with its reason."""
    adviser = game_type_for_mover(view).adviser
    return adviser.foresee(view, adviser.plays(view)[0])
