"""Looking back over a game. Each decision is judged from the view that its player had."""

from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from gamecore.advice.adviser import Adviser, Play
from gamecore.advice.comparison import Comparison, Row, hinting
from gamecore.rules.game import Move, State

FIRST_LOOK, SECOND_LOOK = 40, 200
"""Samples for each of two plays: for every decision, and for those that seem to cost most."""
SUSPECTS = 5


class Decision(NamedTuple):
    state: State
    played: Play
    number: int
    """How many moves came before it."""


class Judgement(NamedTuple):
    decision: Decision
    played: Row
    better: Row
    """The same as `played`, if nothing was found to do better."""

    @property
    def loss(self) -> float:
        """How much of a win the decision cost, from 0 to 1."""
        return (self.better.win_rate or 0) - (self.played.win_rate or 0)

    @property
    def reason(self) -> str:
        if self.better is self.played:
            return "We found no play that wins more often."
        return self.played.reason

    def __repr__(self) -> str:
        cost = f"cost about {100 * self.loss:.0f} wins in 100" if self.loss else "no loss"
        return f"<{self.played.title}: {cost}. {self.reason}>"


def decisions(states: Sequence[State], moves: Sequence[Move]) -> Iterator[Decision]:
    """Split a game into decisions. One ends with the turn, or when something hidden is shown."""
    first = 0
    for number, (before, after) in enumerate(pairwise(states), 1):
        has_learned = any(event.reveals for event in after.events)
        if has_learned or (after.turn, after.to_move) != (before.turn, before.to_move):
            yield Decision(states[first], tuple(moves[first:number]), first)
            first = number


def judged(
    adviser: Adviser, decision: Decision, rival: Play, samples: int, seed: int
) -> Generator[None, None, Judgement]:
    """The play that was made against another. The seed is not 0, whose samples chose the hint."""
    state, played, _ = decision
    # A decision may end in the middle of a turn, and the playouts then finish that turn.
    is_same = played == rival[: len(played)]
    plays = [played] if is_same else [played, rival]
    comparison = Comparison(adviser, state.view(state.to_move), plays, samples * len(plays), seed)
    yield from comparison.work()
    rows = comparison.rows()
    own = next(row for row in rows if row.moves == played)
    return Judgement(decision, own, own if own.win_rate == rows[0].win_rate else rows[0])


class Review:
    """Iterate over `work()`. The judgements fill in as it goes, in the order of the game."""

    def __init__(
        self, adviser: Adviser, states: Sequence[State], moves: Sequence[Move], seat: int
    ) -> None:
        self._adviser = adviser
        self.decisions = [own for own in decisions(states, moves) if own.state.to_move == seat]
        self.judgements: list[Judgement] = []
        self.steps_done = 0
        self.steps = len(self.decisions) + 1

    def work(self) -> Iterator[None]:
        for decision in self.decisions:
            hint = yield from hinting(self._adviser, decision.state.view(decision.state.to_move))
            first_look = judged(self._adviser, decision, hint.moves, FIRST_LOOK, seed=1)
            self.judgements.append((yield from first_look))
            self.steps_done += 1
        # The worst of many rough estimates is partly bad luck, so fresh samples judge it again,
        # until the costliest have all had that second look.
        while suspects := [own for own in self.costliest()[:SUSPECTS] if _is_rough(own)]:
            decision, _, better = suspects[0]
            again = yield from judged(self._adviser, decision, better.moves, SECOND_LOOK, seed=2)
            self.judgements[self.judgements.index(suspects[0])] = again
        self.steps_done += 1

    def costliest(self) -> list[Judgement]:
        return sorted(self.judgements, key=lambda own: -own.loss)


def _is_rough(judgement: Judgement) -> bool:
    return judgement.loss > 0 and judgement.played.playouts < SECOND_LOOK
