"""The table with a coach, whose words take the place of the line that says whose turn it is."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

from gamecore.advice.lookout import Lookout, Objection
from gamecore.advice.review import decisions
from gamecore.games import game_type_of
from gamecore.rules.game import Move, State
from widgets.page import markup
from widgets.page.panel import Panel
from widgets.page.surface import Message, button
from widgets.page.timer import Job
from widgets.playing.board import Game, Sight
from widgets.playing.coach import Coach, Pupil
from widgets.playing.session import Session
from widgets.playing.tabletop import Tabletop

SETTLING = 0.2
"""Seconds for the page to draw a new position, before the coach begins to think about it."""
_COACH = '<span class="jl-coach">Coach</span>'


class CoachedTabletop(Tabletop):
    """A move that would end the turn or show something hidden waits until it has been judged.

    So a play that the coach offers to take back has told no one anything.
    """

    _style = "jl-coached"

    def __init__(
        self,
        panel: Panel,
        game: Game,
        session: Session,
        on_change: Callable[[], None],
        on_move: Callable[[], None],
        coach: Coach,
    ) -> None:
        super().__init__(panel, game, session, on_change, on_move=on_move)
        self._coach = coach
        self._ahead = Job(panel.guarded)
        """The thinking that is done while the player thinks."""
        self._think_ahead = panel.guarded(self._think_ahead_now)
        self._lookout: tuple[State, Lookout] | None = None
        self._waiting: Move | None = None
        self._objection: Objection | None = None
        self._warning = ""
        self._warned_at: State | None = None
        """The start of the last decision that had a warning. None gets a second."""

    def stop(self) -> None:
        super().stop()
        self._ahead.stop()
        self._waiting = self._objection = None

    def respond(self, message: Message) -> None:
        action = "next" if message.get("key") == "n" else message.get("action")
        pupil = self._pupil()
        if self.session.state is not self._shown:
            super().respond(message)
        elif self._waiting and action in ("keep", "take-back", "undo"):
            self._answer(keeps=action == "keep")
        elif action == "next" and self._has_more_to_read():
            pupil.read_on()
            self._draw()
        elif self._waiting and action == "hint":
            return
        else:
            if self._moments and action in ("next", "skip"):
                pupil.move_on()
            super().respond(message)

    def _pupil(self) -> Pupil:
        return self._coach.pupils[self._sight().view.seat]

    def _has_more_to_read(self) -> bool:
        pupil = self._pupil()
        return pupil.has_more or bool(self._objection and pupil.html)

    def _hand_to_board(self, message: Message) -> None:
        if self._waiting:
            if self._board.browse(self._sight().view, message):
                self._draw()
        else:
            super()._hand_to_board(message)

    def _changed(self, notice: str = "", suggested: Sequence[Move] = ()) -> None:
        state = self._moments[0].state if self._moments else self.session.state
        self._coach.watch(state, self.session.people, bool(self._moments) or state.to_move is None)
        super()._changed(notice, suggested)
        if self._is_judged(self._decision()[0]):
            self._timer.start(SETTLING, self._think_ahead)

    def _think_ahead_now(self) -> None:
        start, so_far = self._decision()
        if self.session.state is self._shown:
            work = self._lookout_for(start).prepare(so_far, self._pupil().least_loss)
            self._ahead.start(work, lambda _: None)

    def _decision(self) -> tuple[State, tuple[Move, ...]]:
        """Where the decision in hand began, and the moves of it that have been made."""
        states, moves = self.session.history.states(), self.session.history.moves()
        first = sum(len(decision.played) for decision in decisions(states, moves))
        return states[first], moves[first:]

    def _is_judged(self, start: State) -> bool:
        return self._sight().may_act and start is not self._warned_at and not start.unknown

    def _lookout_for(self, start: State) -> Lookout:
        if self._lookout is None or self._lookout[0] is not start:
            self._lookout = start, Lookout(game_type_of(start).adviser, start.view(start.to_move))
        return self._lookout[1]

    def _accept(self, move: Move) -> None:
        pupil, (start, so_far) = self._pupil(), self._decision()
        pupil.move_on()
        is_forced = not so_far and len(start.view(start.to_move).moves()) == 1
        lookout = self._lookout_for(start)
        if is_forced or not self._is_judged(start) or not lookout.is_final(so_far, move):
            self._play(move)
        else:
            self.stop()
            self._waiting = move
            self._think(lookout.objection((*so_far, move), pupil.least_loss), self._hear)

    def _hear(self, objection: Objection | None) -> None:
        self._warning = self._pupil().warning(self._sight().view, objection) if objection else ""
        if objection is None or not self._warning:
            self._play(self._waiting)
            return
        self._objection = objection
        self._warned_at, so_far = self._decision()
        if so_far == objection.better[: len(so_far)]:
            self._board.suggested = objection.better[len(so_far) :]
        self._draw()

    def _answer(self, keeps: bool) -> None:
        objection = self._objection
        if objection:
            self._pupil().move_on()
            self._pupil().answer_warning(keeps)
        if keeps:
            self._play(self._waiting)
        elif objection:
            self._take_back(objection)
        else:
            self._changed()

    def _take_back(self, objection: Objection) -> None:
        """The moves with which the better play begins too may stay."""
        so_far, (_, better, _, why) = self._decision()[1], objection
        while so_far != better[: len(so_far)]:
            so_far = so_far[:-1]
            self.session.history.undo()
        self._changed(markup.aside(f"The coach suggests: {why.better}."), better[len(so_far) :])

    def _buttons(self, sight: Sight[Any]) -> str:
        if self._has_more_to_read() and not self._moments and not self.session.is_covered:
            return button("Next", "next", main=True)
        if self._objection:
            return button("Take it back", "take-back", main=True) + button("Keep my move", "keep")
        if self._waiting:
            return button("Do not wait", "keep")
        return super()._buttons(sight)

    def _status(self, sight: Sight[Any]) -> str:
        pupil, plain = self._pupil(), super()._status(sight)
        if self.session.is_covered and not self._moments:
            return plain
        if self._objection and pupil.html:
            why = "" if pupil.has_more else " to see why this matters now"
            return f"{_COACH} {pupil.html} {_request(f'Press “Next”{why}.')}"
        if self._objection:
            words = escape(self._warning)
            return f"{_COACH} {words} {_request('Do you want to take your move back?')}"
        if self._waiting:
            return f"{_COACH} Let me check that move..."
        step = self._board.instruction(sight.view) if sight.may_act else ""
        if pupil.has_more or (self._moments and pupil.html):
            request = _request("Press “Next”.")
        elif step and pupil.needs(step, sight.view.turn):
            request = _request(step)
        else:
            if step:
                pupil.let_go()
            request = f'<span class="jl-task">{plain}</span>'
            return f"{_COACH} {pupil.html} {request}" if pupil.html else request
        return f"{_COACH} {pupil.html} {request}"


def _request(text: str) -> str:
    return f'<span class="jl-request">{escape(text)}</span>'
