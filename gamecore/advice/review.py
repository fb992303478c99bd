"""Looking back over a game. Each decision is judged from the view that its player had."""

from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gamecore.advice.comparison import Adviser, Comparison, Play, Row
from gamecore.rules.game import Move, State

GLANCE, CHART, SECOND_LOOK = 24, 100, 150
"""Samples for each play: to find the suspects, to draw the chances, and to judge a suspect."""
SUSPECTS, SHOWN = 6, 3


class Decision(NamedTuple):
    state: State
    played: Play
    number: int
    """How many moves came before it."""


class Mistake(NamedTuple):
    decision: Decision
    played: Row
    best: Row

    @property
    def cost(self) -> float:
        return (self.best.win_rate or 0) - (self.played.win_rate or 0)


def decisions(states: Sequence[State], moves: Sequence[Move]) -> Iterator[Decision]:
    """Split a game into decisions. One ends with the turn, or when something hidden is shown."""
    first = 0
    for number, (before, after) in enumerate(pairwise(states), 1):
        has_learned = any(event.reveals for event in after.events)
        if has_learned or (after.turn, after.to_move) != (before.turn, before.to_move):
            yield Decision(states[first], tuple(moves[first:number]), first)
            first = number


class Review:
    """Iterate over `work()`. The chances and the mistakes fill in as it goes."""

    def __init__(
        self, adviser: Adviser, states: Sequence[State], moves: Sequence[Move], seat: int
    ) -> None:
        self._adviser, self._seat = adviser, seat
        self.decisions = [own for own in decisions(states, moves) if own.state.to_move == seat]
        self.chances: list[Row] = []
        """For each decision so far, how the play that was made looked then."""
        self.mistakes: list[Mistake] = []
        self.steps_done = 0
        self.steps = len(self.decisions) + min(SUSPECTS, len(self.decisions))

    def work(self) -> Iterator[None]:
        glances = []
        for decision in self.decisions:
            self.chances += yield from self.rows(decision, [decision.played], CHART, seed=0)
            glances.append((yield from self._judged(decision, GLANCE, seed=1)))
            self.steps_done += 1
        # The worst of many rough estimates is partly bad luck, so fresh samples judge it again.
        judged = []
        for suspect in _costliest_first(glances)[:SUSPECTS]:
            judged.append((yield from self._judged(suspect.decision, SECOND_LOOK, seed=2)))
            self.steps_done += 1
        self.mistakes = [own for own in _costliest_first(judged) if own.cost > 0][:SHOWN]

    def retried(self, mistake: Mistake, play: Play) -> Generator[None, None, list[Row]]:
        """A new try beside the old one and the best, on the samples that judged those."""
        plays = [play, mistake.played.moves, mistake.best.moves]
        return self.rows(mistake.decision, plays, SECOND_LOOK, seed=2)

    def rows(
        self, decision: Decision, plays: Sequence[Play], samples: int, seed: int
    ) -> Generator[None, None, list[Row]]:
        distinct = list(dict.fromkeys(plays))
        view = decision.state.view(self._seat)
        comparison = Comparison(self._adviser, view, distinct, samples * len(distinct), seed)
        yield from comparison.work()
        return comparison.rows()

    def _judged(
        self, decision: Decision, samples: int, seed: int
    ) -> Generator[None, None, Mistake]:
        others = self._adviser.plays(decision.state.view(self._seat))
        rows = yield from self.rows(decision, [decision.played, *others], samples, seed)
        return Mistake(decision, next(row for row in rows if row.moves == decision.played), rows[0])


def _costliest_first(judged: Sequence[Mistake]) -> list[Mistake]:
    return sorted(judged, key=lambda own: (-own.cost, own.played.points - own.best.points))
