"""After a game: a player's chances as it went, and the costliest decisions to try again."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import Any

import ipywidgets

from gamecore import History
from gamecore.advice.adviser import Play
from gamecore.advice.comparison import Comparison, Row
from gamecore.advice.review import SECOND_LOOK, Judgement, Review, decisions
from gamecore.games import game_type_of
from widgets.drawing.palette import BLUE, RED, WHITE
from widgets.drawing.plots import (
    TYPE,
    Axis,
    Frame,
    marker,
    plot,
)
from widgets.drawing.shapes import Scene, Shape, Text
from widgets.page import markup
from widgets.page.panel import Panel, replace_children
from widgets.page.surface import Message, Surface, button
from widgets.page.timer import Job
from widgets.playing.board import Game
from widgets.playing.session import Session
from widgets.playing.tabletop import Tabletop

_FRAME = """
<div class="jl-foot">
  <div class="jl-buttons">{buttons}{progress}</div>{chart}<div aria-live="polite">{list}</div>
</div>
"""


class ReviewView(ipywidgets.VBox):  # type: ignore[misc]
    """It shows nothing until `look_at` is given a game that is over."""

    def __init__(self, panel: Panel, game: Game) -> None:
        self._panel, self._game = panel, game
        respond = panel.guarded(self._respond)
        self.surface = Surface(_FRAME, respond, chart=Scene)
        self.answer = Surface('<div aria-live="polite">{answer}</div>', respond)
        self._stage = ipywidgets.VBox()
        super().__init__([self.surface, self._stage, self.answer])
        self.add_class("jl-stage")
        self.layout.display = "none"
        self._states: Sequence[Any] = ()
        self._review: Review | None = None
        self._job = Job(panel.guarded)
        self._retry: tuple[Judgement, Tabletop] | None = None

    def look_at(self, history: History[Any]) -> None:
        is_over = history.state.to_move is None and history.can_undo
        states = history.states() if is_over else ()
        if states[-1:] != self._states[-1:]:
            self._states, self._moves, self._review = states, history.moves(), None
            self.layout.display = None if is_over else "none"
            self._clear()
            self._draw()

    def _clear(self) -> None:
        self._job.stop()
        self._retry = None
        replace_children(self._stage)
        self.answer.clear()

    def _respond(self, message: Message) -> None:
        verb, _, number = str(message.get("action")).partition(":")
        if verb == "review" and self._states:
            self._clear()
            self._seat = int(number)
            adviser = game_type_of(self._states[0]).adviser
            self._review = Review(adviser, self._states, self._moves, self._seat)
            self._work = self._review.work()
            self._job.start(self._work, self._draw)
        elif verb == "go-on" and self._review:
            self._job.start(self._work, self._draw)
        elif verb == "stop":
            self._job.stop()
            self._draw()
        elif verb == "retry" and self._review:
            self._set_up(_mistakes(self._review)[int(number)])
        elif verb == "answer" and self._retry:
            mistake = self._retry[0]
            self.answer.show(answer=_answer(mistake, [mistake.better, mistake.played], None))

    def _draw(self, in_full: bool = True) -> None:
        review = self._review
        players = self._states[0].players if self._states else ()
        buttons = "".join(
            button(f"Review {name}'s game", f"review:{seat}") for seat, name in enumerate(players)
        )
        if self._states and self._states[0].unknown:
            buttons = "There is no review, because a player's standing was left out."
        if review is None:
            self.surface.show(buttons=buttons, progress="", chart=None, list="")
            return
        is_done = review.steps_done == review.steps
        if not is_done:
            buttons = button("Go on", "go-on")
            if self._job.is_running:
                buttons = button("Stop the review", "stop")
        with self.surface.hold_sync():
            progress = markup.progress(review.steps_done, review.steps, "looked at")
            self.surface.show(buttons=buttons, progress="" if is_done else progress)
            if in_full:
                name = players[self._seat]
                self.surface.show(chart=_chart(review, name), list=_list(review) if is_done else "")

    def _set_up(self, mistake: Judgement) -> None:
        self._clear()
        session = Session(History(mistake.decision.state), {}, people=[self._seat])
        board = self._game.board()
        top = Tabletop(self._panel, self._game, session, self._judge, board)
        self._retry = (mistake, top)
        self._stage.children = (top.surface,)
        top.start()

    def _judge(self) -> None:
        assert self._retry
        mistake, top = self._retry
        history = top.session.history
        tried = next(decisions(history.states(), history.moves()), None)
        if tried is None:
            self._job.stop()
            task = f"Here you chose: {mistake.played.title}. Find something better."
            self.answer.show(answer=markup.aside(task) + button("Show the answer", "answer"))
            return

        def work() -> Iterator[None]:
            plays = list(dict.fromkeys([tried.played, mistake.played.moves, mistake.better.moves]))
            view = tried.state.view(self._seat)
            adviser = game_type_of(view).adviser
            comparison = Comparison(adviser, view, plays, SECOND_LOOK * len(plays), seed=2)
            yield from comparison.work()
            rows = comparison.rows()
            self.answer.show(answer=_answer(mistake, rows, tried.played))

        self.answer.show(answer=markup.aside("Playing your new try out."))
        self._job.start(work(), lambda _: None)


def _mistakes(review: Review) -> list[Judgement]:
    is_done = review.steps_done == review.steps
    return [own for own in review.costliest()[:3] if own.loss and is_done]


def _list(review: Review) -> str:
    """The costliest decisions as HTML. The better plays are left for the retry to find."""
    items = "".join(
        f"<li><b>Decision {review.decisions.index(own.decision) + 1}.</b> "
        f"{escape(own.played.title)}. It cost about {100 * own.loss:.0f} wins in 100"
        f"{', which is too close to call' if own.played.is_close else ''}. "
        f"{button(f'Retry number {at + 1}', f'retry:{at}')}</li>"
        for at, own in enumerate(_mistakes(review))
    )
    found = f"<p>The decisions that cost most:</p><ol>{items}</ol>"
    if not items:
        found = markup.aside("No decision cost anything that we can measure.")
    assumes = game_type_of(review.decisions[0].state).adviser.assumes if review.decisions else ""
    return found + markup.small_print(f"Each is judged by what the player knew then. {assumes}")


def _answer(mistake: Judgement, rows: Sequence[Row], tried: Play | None) -> str:
    roles = {
        "your new try": tried,
        "in the game": mistake.played.moves,
        "our best": mistake.better.moves,
    }

    def heading(row: Row) -> str:
        own = " and ".join(role for role, play in roles.items() if play == row.moves)
        return f"{own.capitalize()}: {row.title}"

    verdict = f"We would play: {mistake.better.title}."
    for row in rows:
        if row.moves == tried == mistake.played.moves:
            verdict = f"That is what you played in the game. {verdict}"
        elif row.moves == tried and row is rows[0]:
            verdict = "Well found: we know of nothing better."
        elif row.moves == tried:
            gap = "too close to call against" if row.is_close else "still behind"
            verdict = f"Your new try is {gap} our best. {verdict}"
    return markup.aside(verdict) + markup.plays_table([(heading(row), row) for row in rows])


def _chart(review: Review, name: str) -> Scene:
    chances = [own.played for own in review.judgements]
    rates = [0 if row.win_rate is None else 100 * row.win_rate for row in chances]

    def marks(frame: Frame) -> list[Shape]:
        intervals = enumerate((row.interval or (0, 1) for row in chances), 1)
        spans = [(number, 100 * low, 100 * high) for number, (low, high) in intervals]
        if not spans:
            return []
        shapes = [frame.band(spans, BLUE), *frame.series(list(enumerate(rates, 1)), 0)]
        for rank, mistake in enumerate(_mistakes(review), 1):
            at = review.decisions.index(mistake.decision)
            spot = frame.at(at + 1, rates[at])
            shapes += [marker(spot, RED, radius=9), Text(*spot, str(rank), TYPE, WHITE)]
        return shapes

    listed = ", ".join(f"{rate:.0f}%" for rate in rates)
    label = f"{name}'s chance to win after each decision: {listed}."
    x, y = Axis(0.5, len(review.decisions) + 0.6, "decision"), Axis(-8, 108, "%")
    title = f"{name}'s chance to win, with its 95% interval"
    return plot(label, x, y, marks, title=title, size=(800, 200))
