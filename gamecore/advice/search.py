"""Choosing a play by playing games out, with most of them spent on the plays that lead."""

from math import ceil, log2, tanh
from random import Random

from gamecore.advice.comparison import Adviser, Play, played_out
from gamecore.rules.chance import new_luck, stream
from gamecore.rules.game import State, View, win_shares


def best_play(adviser: Adviser, view: View, playouts: int, rng: Random) -> Play:
    """Sequential halving: all plays meet the same samples, and then the worse half drops out."""
    assert view.seat is not None
    own_choice = adviser.policy(view.sample(rng), rng)
    plays = list(dict.fromkeys([(own_choice,), *adviser.plays(view)]))
    seed, stages = new_luck(rng), ceil(log2(len(plays)))
    sums = [0.0] * len(plays)
    running, samples = list(range(len(plays))), 0
    # Only the first move is played now, so the search is over once all agree on that.
    while len({plays[at][0] for at in running}) > 1:
        for _ in range(max(playouts // (stages * len(running)), 1)):
            luck = stream(seed, f"sample {samples}")
            sample, samples = view.sample(luck), samples + 1
            for at in running:
                end = played_out(adviser, sample, plays[at], luck)
                sums[at] += _reward(end, view.seat, adviser.clear_lead)
        running = sorted(running, key=lambda at: -sums[at])[: ceil(len(running) / 2)]
    return plays[running[0]]


def _reward(end: State, seat: int, clear_lead: float) -> float:
    """How good an ending is. The margin counts, because it needs fewer playouts than wins do."""
    totals = [score.total for score in end.scores()]
    if end.is_cooperative:
        return win_shares(end)[seat] + sum(totals) / clear_lead
    return tanh((totals.pop(seat) - max(totals)) / clear_lead)
