"""`experiment`: a series of games that runs in the page, with its answer sharpening."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from gamecore.analysis.simulation import BotError, Match, Outcome, Result, result_of
from gamecore.game import Bot, State
from gamecore.seats import checked_list, checked_number
from widgets import findings
from widgets.drawing import stills
from widgets.drawing.plots import Plot
from widgets.page import words
from widgets.page.panel import Panel
from widgets.page.surface import Message, Surface, button
from widgets.page.timer import Job

FIRST_GAMES = 4
"""Played at once, so that there is something to see."""

_FRAME = """
<div class="jl-foot">
  <div class="jl-exhibit">{estimate}{spread}</div>
  <div aria-live="polite">{answer}</div>
  <div class="jl-buttons">{buttons}{progress}</div>
</div>
"""
_REGIONS = {
    "estimate": Plot,
    "spread": Plot,
    **dict.fromkeys(("answer", "buttons", "progress"), str),
}


def experiment(
    new_game: Callable[..., State],
    bots: Sequence[Bot],
    *,
    games: int = 100,
    seed: int = 0,
    by: str = "bot",
    house_rules: Mapping[str, object] | None = None,
    measure: Callable[[Any], float] | None = None,
) -> "Experiment":
    """Who wins more, `by` "bot" or by "seat"? The games are those that `simulate` would play.

    With `house_rules`, each deal is played with them and without, and the question is what they
    change: the mean score, or what `measure` says of the final state.
    """
    if by not in ("bot", "seat"):
        raise ValueError(f"An experiment counts wins by 'bot' or by 'seat', not by {by!r}.")
    if measure and not house_rules:
        raise ValueError("A measure is compared with and without house rules. Give those too.")
    deals = [new_game]
    if house_rules:
        deals.append(partial(new_game, house_rules=house_rules))
    matches = [Match(deal, checked_list(bots, "bots"), seed, measure) for deal in deals]
    name = getattr(measure, "__name__", "")
    named = f"the mean of {name.replace('_', ' ')}" if name.isidentifier() else "the measure"
    read = partial(findings.of_wins, by=by)
    if house_rules:
        read = partial(findings.of_house_rules, what=named if measure else "the mean score")
    return Experiment(matches, checked_number(games, "games", least=1), read)


class Experiment(Panel):
    def __init__(
        self, matches: Sequence[Match], games: int, read: Callable[..., findings.Finding]
    ) -> None:
        super().__init__()
        self.add_class("jl-lesson")
        self._matches, self._batch, self._read = matches, games, read
        self._goal = games
        self._played: list[list[Outcome]] = []
        """For each deal, its outcome in each match."""
        self._failure = ""
        self._job = self._new_job()
        self._surface = Surface(_FRAME, _REGIONS, self.guarded(self._respond))
        self.frame([self._surface], [])
        for _ in self._playing(min(FIRST_GAMES, games)):
            pass
        self._draw()

    @property
    def results(self) -> list[Result]:
        """The games so far, as `simulate` gives them: without house rules, and then with."""
        by_match = zip(*self._played, strict=True)
        return [result_of(match, own) for match, own in zip(self._matches, by_match, strict=False)]

    def still(self) -> stills.Rows:
        if self._failure:
            return [[stills.paragraph(self._failure)]]
        finding = self._read(*self.results, goal=self._goal)
        return [[finding.estimate, finding.spread], [stills.paragraph(finding.answer)]]

    def close(self) -> None:
        if hasattr(self, "_job"):
            self._job.stop()
        super().close()

    def __repr__(self) -> str:
        said = self._failure or self._read(*self.results, goal=self._goal).answer
        return f"<Experiment, {len(self._played)} of {self._goal} played: {said}>"

    def _new_job(self) -> Job:
        return Job(self._playing(self._goal), self._draw, self.guarded)

    def _playing(self, until: int) -> Iterator[None]:
        try:
            while len(self._played) < until:
                outcomes = []
                for match in self._matches:
                    outcomes.append((yield from match.playing(len(self._played))))
                self._played.append(outcomes)
        except BotError as error:
            self._failure = str(error)

    def _respond(self, message: Message) -> None:
        if message.get("action") == "stop":
            self._job.stop()
            self._draw()
        elif message.get("action") == "run" and not self._job.is_running:
            self._goal += self._batch if len(self._played) == self._goal else 0
            self._job = self._new_job()
            self._job.start()

    def _draw(self, with_plots: bool = True) -> None:
        done, goal = len(self._played), self._goal
        label = "Run" if done < goal else f"Play {self._batch} more"
        control = (
            button("Stop", "stop") if self._job.is_running else button(label, "run", main=True)
        )
        with self._surface.hold_sync():
            self._surface.show(
                buttons="" if self._failure else control,
                progress=words.progress(done, goal, "played"),
            )
            if self._failure:
                self._surface.show(answer=words.problem(self._failure), estimate=None, spread=None)
            elif with_plots:
                answer, estimate, spread = self._read(*self.results, goal=goal)
                self._surface.show(answer=words.aside(answer), estimate=estimate, spread=spread)
