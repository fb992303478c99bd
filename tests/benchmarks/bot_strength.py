"""How often does each bot beat the one below it? Two players, with the seats swapped.

uv run python -m tests.benchmarks.bot_strength
"""

import argparse
import sys
from time import process_time

from gamecore import bots, elf, everdell, simulate
from gamecore.advice import estimates

GAMES = {"elf": elf, "everdell": everdell}
TARGETS = {
    "elf": [(bots.greedy, bots.novice, 0.75), (bots.planner, bots.greedy, 0.60)],
    "everdell": [(bots.greedy, bots.novice, 0.90), (bots.planner, bots.greedy, 0.65)],
}


def row(game, bot, rival, target, games):
    """Print a row of the table, and say whether it meets its target."""
    turns = {}
    ended = []

    def timed(view, rng):
        start = process_time()
        move = bot(view, rng)
        turn = (len(ended), view.turn)
        turns[turn] = turns.get(turn, 0) + process_time() - start
        return move

    result = simulate(GAMES[game].new_game, [timed, rival], games=games, measure=ended.append)
    rate = estimates.rate(result.wins[:, 0].sum(), games)
    seconds = sorted(turns.values())
    print(
        f"| {game} | {bot.__name__} | {rival.__name__} | {rate.value:.1%} "
        f"| {rate.low:.1%} to {rate.high:.1%} | {target:.0%} "
        f"| {sum(seconds) / len(seconds):.3f} | {seconds[len(seconds) * 95 // 100]:.3f} |",
        flush=True,
    )
    return rate.value >= target


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=GAMES, help="only this one")
    parser.add_argument("--games", type=int, default=400, help="for each row")
    options = parser.parse_args()
    print("| game | bot | against | wins | 95% interval | target | seconds a turn | 95th pc. |")
    print("|---|---|---|---|---|---|---|---|")
    verdicts = [
        row(game, *match, options.games)
        for game in ([options.game] if options.game else GAMES)
        for match in TARGETS[game]
    ]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main())
