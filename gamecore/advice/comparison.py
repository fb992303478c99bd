"""Which play is best? What is certain comes from the rules, and the rest from playing games out."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, TypeAlias

from gamecore.advice import estimates
from gamecore.checks import checked_list, checked_number, checked_seed
from gamecore.rules.chance import stream
from gamecore.rules.game import Bot, Move, State, View, win_shares

Play: TypeAlias = tuple[Move, ...]
"""One move, or a whole turn."""


class Foresight(NamedTuple):
    """What a play is certain to do, whatever is hidden."""

    title: str
    points: int
    gains: Mapping[str, int]
    """Other changes, such as cheers or tokens."""
    reason: str


@dataclass(frozen=True)
class Adviser:
    """What comparisons, reviews and bots need from a game."""

    greedy: Bot
    plays: Callable[[Any], Sequence[Play]]
    """The plays that a person would ask about, the most promising first."""
    foresee: Callable[[Any, Play], Foresight]
    policy: Callable[[Any, Random], Move]
    """A cheap but sensible move in a sampled state."""
    assumes: str
    """What a comparison takes for granted, in words for the page."""
    clear_lead: float
    """A winning margin, in points, beyond which more hardly matters."""
    interruption: Callable[[Any], Move | None] = lambda state: None
    """The answer to a decision that chance may force in the middle of a play."""


@dataclass(frozen=True, repr=False)
class Row:
    moves: Play
    title: str
    points: int
    """The points that the play is certain to gain."""
    gains: Mapping[str, int]
    reason: str
    win_rate: float | None
    """None if a seat's standing is unknown."""
    interval: tuple[float, float] | None
    """The 95% interval of the win rate."""
    playouts: int
    is_close: bool
    """Whether it is too close to call between this and the best row, or for that one, the next."""

    @property
    def certain(self) -> str:
        changes = {"points": self.points, **{k: n for k, n in self.gains.items() if n}}
        return ", ".join(f"{what} {number:+}" for what, number in changes.items())

    def __repr__(self) -> str:
        if self.win_rate is None or self.interval is None:
            return f"<{self.title}: {self.certain}; no win rate, as a seat's standing is unknown>"
        rate = estimates.Estimate(self.win_rate, *self.interval).as_percent()
        close = "; too close to call" if self.is_close else ""
        return f"<{self.title}: {self.certain}; wins {rate}{close}>"


class Rows(list[Row]):
    """A plain list, of a type that a notebook can be told to show as a table."""


class Comparison:
    """Iterate over `work()` to play the games out, and ask for `rows()` at any time."""

    def __init__(
        self,
        adviser: Adviser,
        view: View,
        candidates: Sequence[Move | Play] | None,
        playouts: int,
        seed: int,
    ) -> None:
        if candidates is None:
            plays = list(adviser.plays(view))
        else:
            given = checked_list(candidates, "candidates")
            plays = [tuple(play) if isinstance(play, tuple | list) else (play,) for play in given]
        if not plays or not all(plays):
            raise ValueError("Give at least one candidate, each a move or a list of moves.")
        self._adviser, self._view, self._seed, self._plays = (
            adviser,
            view,
            checked_seed(seed),
            plays,
        )
        playouts = checked_number(playouts, "playouts", least=len(plays))
        self.rounds = 0 if view.unknown else playouts // len(plays)
        for play in plays:
            after_play(adviser, view.sample(stream(self._seed, "check")), play)
        self._foresights = [adviser.foresee(view, play) for play in plays]
        self._wins: list[list[float]] = []
        """For each sample, each play's share of the win."""

    @property
    def rounds_done(self) -> int:
        return len(self._wins)

    def work(self) -> Iterator[None]:
        """Yields after each playout. Every play meets the same samples, with the same luck."""
        assert self._view.seat is not None
        for number in range(self.rounds_done, self.rounds):
            sample = self._view.sample(stream(self._seed, f"sample {number}"))
            wins = []
            for play in self._plays:
                rng = stream(self._seed, f"playout {number}")
                end = played_out(self._adviser, sample, play, rng)
                wins.append(win_shares(end)[self._view.seat])
                if len(wins) == len(self._plays):
                    self._wins.append(wins)
                yield

    def rows(self) -> list[Row]:
        """The best first: by win rate, and then by certain points."""
        columns = [[wins[at] for wins in self._wins] for at in range(len(self._plays))]
        order = sorted(
            range(len(columns)), key=lambda at: (-sum(columns[at]), -self._foresights[at].points)
        )
        rows = []
        for at in order:
            rival = order[1:2] if at == order[0] else order[:1]
            rate = estimates.rate(sum(columns[at]), self.rounds_done)
            is_close = any(_is_close(columns[at], columns[other]) for other in rival)
            rows.append(
                Row(
                    self._plays[at],
                    *self._foresights[at],
                    win_rate=rate.value if self.rounds else None,
                    interval=rate[1:] if self.rounds else None,
                    playouts=self.rounds_done,
                    is_close=is_close and self.rounds > 0,
                )
            )
        return rows


def after_play(adviser: Adviser, state: State, play: Play) -> State:
    seat = state.to_move
    for move in play:
        while state.check(move) and (forced := adviser.interruption(state)) is not None:
            state = state.play(forced)
        if state.to_move not in (seat, None):
            raise ValueError(f"A candidate is one seat's play, and {move!r} comes after it ends.")
        state = state.play(move)
    return state


def played_out(adviser: Adviser, sample: State, play: Play, rng: Random) -> State:
    state, policy = after_play(adviser, sample, play), adviser.policy
    while state.to_move is not None:
        state = state.play(policy(state, rng))
    return state


def _is_close(first: Sequence[float], second: Sequence[float]) -> bool:
    """Both plays met the same samples, so the test is on their difference in each sample."""
    if len(first) < estimates.FEWEST_TO_CALL:
        return True
    return estimates.mean([a - b for a, b in zip(first, second, strict=True)]).allows(0)
