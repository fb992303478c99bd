"""Judging a play before it is made, from its player's view alone, so that a coach can warn."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from gamecore.advice import estimates
from gamecore.advice.adviser import Adviser, Play
from gamecore.advice.comparison import hinting
from gamecore.advice.explainer import Explanation, explain
from gamecore.advice.search import Search
from gamecore.rules.game import Move, State, View

LOOKS = (15, 35, 70)
"""Samples for each play. Most plays are let through at the first look."""
_SEED = 1
"""Not 0, whose samples chose the hint and so flatter it."""


class Objection(NamedTuple):
    played: Play
    better: Play
    loss: float
    explanation: Explanation


class Lookout:
    """For one decision. Its work may be dropped at any yield, and is not done twice."""

    def __init__(self, adviser: Adviser, view: View) -> None:
        self._adviser, self._view = adviser, view
        self._plays: Sequence[Play] = ()
        self._best: Play = ()
        self._finding_best = self._find_best()
        self._searches: dict[Play, Search] = {}

    def prepare(self, so_far: Play, least_loss: float) -> Iterator[None]:
        """While the player thinks: judge each way in which one more move could end the turn."""
        yield from self._resume_finding()
        for move in self._after(so_far).moves():
            yield
            if self._is_whole((*so_far, move)):
                yield from self.objection((*so_far, move), least_loss)
        yield from self._sample(self._best, LOOKS[-1])

    def is_final(self, so_far: Play, move: Move) -> bool:
        """Whether the move ends the turn or shows something hidden. Then it is too late to warn."""
        after = self._after((*so_far, move))
        return self._has_turn_ended(after) or any(event.reveals for event in after.events)

    def objection(self, play: Play, least_loss: float) -> Generator[None, None, Objection | None]:
        """The hint, if it is clearly better. `least_loss` is a share of a win, from 0 to 1."""
        yield from self._resume_finding()
        if play == self._best or not self._is_whole(play):
            return None
        for samples in LOOKS:
            yield from self._sample(self._best, samples)
            yield from self._sample(play, samples)
            both = Search(self._adviser, self._view, {self._best: 0, play: 0}, _SEED)
            for own in both.endings:
                both.endings[own] = self._searches[own].endings[own][:samples]
            loss = self._loss(both, play)
            if loss.value < least_loss * samples / (samples + LOOKS[0]):
                return None
            if samples >= estimates.FEWEST_TO_CALL and loss.low > least_loss / 2:
                why = explain(both, self._best, play)
                return Objection(play, self._best, loss.value, why) if why.reasons else None
        return None

    def _loss(self, both: Search, play: Play) -> estimates.Estimate:
        """Half by wins and half by points, which still count when a game looks won or lost."""
        span = 2 * self._adviser.clear_lead
        pairs = zip(both.endings[self._best], both.endings[play], strict=True)
        return estimates.mean(
            [(best.win - own.win + (best.lead - own.lead) / span) / 2 for best, own in pairs]
        )

    def _is_whole(self, play: Play) -> bool:
        """Half a turn is not judged, because its player may yet do all that the hint does."""
        return play in self._plays or self._has_turn_ended(self._after(play))

    def _has_turn_ended(self, state: State) -> bool:
        return (state.turn, state.to_move) != (self._view.turn, self._view.to_move)

    def _after(self, play: Play) -> State:
        state = self._view.sample(Random(0))
        for move in play:
            state = state.play(move)
        return state

    def _find_best(self) -> Iterator[None]:
        yield  # Listing the plays takes a while, and the page should answer first.
        glances = self._adviser.plays(self._view)
        self._plays = list(glances)
        row = yield from hinting(replace(self._adviser, plays=lambda _: glances), self._view)
        self._best = row.moves

    def _resume_finding(self) -> Iterator[None]:
        for _ in self._finding_best:  # `yield from` would close it if this work were dropped.
            yield

    def _sample(self, play: Play, samples: int) -> Iterator[None]:
        if play not in self._searches:
            self._searches[play] = Search(self._adviser, self._view, {play: 0}, _SEED)
        while len(self._searches[play].endings[play]) < samples:
            yield from self._searches[play].one_round([play])
