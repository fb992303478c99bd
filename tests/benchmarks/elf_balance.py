"""Is the stand-in Elf a good game? Greedy bots play it, and the figures meet their targets or not.

uv run python -m tests.benchmarks.elf_balance
"""

import argparse
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

from gamecore import bots, elf
from gamecore.rules.game import win_shares
from tests.support import play_out


def one_game(players, seed):
    end = play_out(elf.new_game(players, seed=seed), bots.greedy, seed)
    return {
        "new_york": end.globe is not None,
        "visits": len(end.visited),
        "floes": bool(end.jumped),
        "cards": len(end.path),
        "wins": list(zip(end.goals, win_shares(end), strict=True)),
    }


def report(players, games):
    """Print a row of the table, and say whether it meets every target."""
    mean = {name: fmean(game[name] for game in games) for name in games[0] if name != "wins"}
    shares = defaultdict(list)
    for game in games:
        for goal, share in game["wins"]:
            shares[goal].append(share)
    worst = max(abs(fmean(own) - 1 / players) for own in shares.values())
    is_good = (
        0.6 <= mean["new_york"] <= 0.9
        and 4 <= mean["visits"] <= 6
        and mean["floes"] >= 0.15
        and worst <= 0.08
    )
    print(
        f"| {players} | {mean['new_york']:.1%} | {mean['visits']:.2f} | {mean['floes']:.1%} "
        f"| {100 * worst:.1f} | {mean['cards']:.0f} |{'' if is_good else ' MISSES A TARGET'}"
    )
    return is_good


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000, help="for each number of players")
    seeds = range(parser.parse_args().games)
    print("| players | end in New York | locations | floes used | worst goal card | cards laid |")
    print("|---|---|---|---|---|---|")
    print("| target | 60 to 90% | 4 to 6 | 15% or more | 8 points from fair | |")
    with ProcessPoolExecutor() as pool:
        verdicts = [
            report(players, list(pool.map(partial(one_game, players), seeds, chunksize=20)))
            for players in (2, 3, 4)
        ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
