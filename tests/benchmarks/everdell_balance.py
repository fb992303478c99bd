"""Is the stand-in Everdell a good game? Greedy bots play it, and the figures meet targets or not.

uv run python -m tests.benchmarks.everdell_balance
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import fmean

from gamecore import bots, everdell
from gamecore.editions.everdell.edition import stand_in
from gamecore.rules.everdell.components import LEVELS
from gamecore.rules.everdell.scoring import SOURCES
from gamecore.rules.game import win_shares
from tests.support import play_out, states_of

SEATS = 4
WIN_RATES = (0.8, 0.5, 0.2)
NEAR_ENOUGH = 0.07
"""For six, one point more in the target takes about this much off the win rate."""


def closed_game(seed):
    states = list(states_of(everdell.new_game(SEATS, seed=seed), bots.greedy, seed))
    end = states[-1]
    rests = sum(
        now.is_resting and not earlier.is_resting
        for before, after in pairwise(states)
        for earlier, now in zip(before.travelers, after.travelers, strict=True)
    )
    return {
        "cards visited": fmean(len(traveler.visited) for traveler in end.travelers),
        "rests": rests / SEATS,
        **{source: sum(score.from_source(source) for score in end.scores()) for source in SOURCES},
        **{f"seat {seat}": share for seat, share in enumerate(win_shares(end))},
    }


def mean_score(players, seed):
    start = everdell.new_game(players, seed=seed, mode="solo" if players == 1 else "co-op")
    return fmean(score.total for score in play_out(start, bots.greedy, seed).scores())


def closed_rows(games):
    mean = {name: fmean(game[name] for game in games) for name in games[0]}
    points = sum(mean[source] for source in SOURCES)
    yield "cards visited", mean["cards visited"], 10, 14
    yield "rests", mean["rests"], 3, 7
    for source in SOURCES:
        yield f"% of points from {source}", 100 * mean[source] / points, 5, 55
    for seat in range(SEATS):
        yield f"% of wins for seat {seat}", 100 * mean[f"seat {seat}"], 21, 29


def win_rate(scores, target):
    return fmean(score >= target for score in scores)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000, help="for each table row")
    parser.add_argument("--retune", action="store_true", help="print a new targets.csv instead")
    options = parser.parse_args()
    # Targets are set on other deals than those that check them.
    seeds = range(-options.games, 0) if options.retune else range(options.games)
    is_good = True
    with ProcessPoolExecutor() as pool:
        if not options.retune:
            print("| four players, closed draft | mean | target |\n|---|---|---|")
            for name, value, least, most in closed_rows(
                list(pool.map(closed_game, seeds, chunksize=20))
            ):
                print(f"| {name} | {value:.1f} | {least} to {most} |")
                is_good &= least <= value <= most
            print(f"\n| players | {' | '.join(LEVELS)} |\n|---|---|---|---|")
        else:
            print("players", *LEVELS, sep=",")
        for players, targets in enumerate(stand_in().targets, 1):
            scores = list(pool.map(partial(mean_score, players), seeds, chunksize=20))
            if options.retune:
                best = [
                    min(range(200), key=lambda t, r=rate: abs(win_rate(scores, t) - r))
                    for rate in WIN_RATES
                ]
                print(players, *best, sep=",")
                continue
            rates = [win_rate(scores, target) for target in targets]
            cells = (f"{target}: {rate:.0%}" for target, rate in zip(targets, rates, strict=True))
            print(f"| {players} | {' | '.join(cells)} |")
            is_good &= all(abs(a - b) <= NEAR_ENOUGH for a, b in zip(rates, WIN_RATES, strict=True))
    return 0 if is_good else "A figure misses its target."


if __name__ == "__main__":
    sys.exit(main())
