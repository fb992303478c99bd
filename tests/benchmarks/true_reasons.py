"""Are a hint's reasons true? Each is checked against the engine, or against fresh playouts.

uv run python -m tests.benchmarks.true_reasons
"""

import argparse
import sys
from collections import defaultdict

from gamecore.advice import estimates
from gamecore.advice.comparison import hinting
from gamecore.advice.search import finished
from gamecore.games import game_type_of
from tests.gamecore import audit

LEAST_SHARE = 0.95
COLUMNS = ("certain is exact", "likely has its sign", "likely has its size", "first favours hint")


def verdicts_on(state, samples):
    """Pairs of a column and whether one statement passed."""
    view = state.view(state.to_move)
    adviser = game_type_of(view).adviser
    row = finished(hinting(adviser, view))
    why = row.explanation
    if why is None:
        return
    better, worse = why.plays
    sides = [(better, worse, why.reasons), (worse, better, [why.price] if why.price else [])]
    for play, other, merits in sides:
        fresh = None
        for merit in merits:
            if merit.is_certain:
                favours = is_exact(state, merit, play, other)
                yield COLUMNS[0], favours
            else:
                fresh = fresh or audit.FreshPlayouts(view, play, other, samples)
                favours, agrees = fresh.check(merit, estimates.FEWEST_TO_CALL)
                yield from ((COLUMNS[1], favours), (COLUMNS[2], agrees))
            if play == row.moves and merit is merits[0]:
                yield COLUMNS[3], favours


def is_exact(state, merit, play, other):
    try:
        audit.check_certain(state, merit, play, other)
    except AssertionError as error:
        print(error, file=sys.stderr)
        return False
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--positions", type=int, default=150, help="of each game")
    parser.add_argument("--samples", type=int, default=60, help="fresh ones, for each play")
    options = parser.parse_args()
    print(f"| game | {' | '.join(COLUMNS)} |\n{'|---' * (len(COLUMNS) + 1)}|")
    has_passed = True
    for game in audit.TABLES:
        found = defaultdict(list)
        for state in audit.positions(game, options.positions, every=5):
            for column, verdict in verdicts_on(state, options.samples):
                found[column].append(verdict)
        cells = (f"{sum(found[column])} of {len(found[column])}" for column in COLUMNS)
        print(f"| {game} | {' | '.join(cells)} |", flush=True)
        has_passed &= all(found[COLUMNS[0]])
        has_passed &= all(sum(own) >= LEAST_SHARE * len(own) for own in found.values())
    return 0 if has_passed else 1


if __name__ == "__main__":
    sys.exit(main())
