"""What a coach has to say to each player, and what it has said. It is given only their views."""

from collections import defaultdict
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from gamecore.advice.explainer import sentences
from gamecore.advice.lookout import Objection
from gamecore.rules.game import State, View
from widgets.page.fingers import with_taps
from widgets.playing.guide import Guide

TURNS_WITH_HELP = 2
"""An instruction is spelled out in so many turns. After that, the table's short task is enough."""
TURNS_TO_SETTLE = 4
LEAST_LOSS, MORE_EACH_TIME = 0.08, 0.03
"""Shares of a win: the loss that earns a first warning, and how much more each later one needs."""
LONGEST_TITLE, LONGEST_WARNING = 45, 215
"""Letters. A phone has room for no more."""

_QUIETER = (
    "You have the idea now. I will speak up when a rule is new, or when a move looks costly. "
    "If you want advice, click “Hint”."
)
_TAKEN_BACK = "You may follow my suggestion, or try an idea of your own."


class Note(NamedTuple):
    topic: str
    html: str


class Pupil:
    """One person's notes. The first is on show, and the others wait for a click on Next."""

    def __init__(self, guide: Guide) -> None:
        self._guide = guide
        self.told: set[str] = set()
        self.least_loss = LEAST_LOSS
        self._notes: list[Note] = []
        self._has_just_moved = False
        self._warned_of: set[str] = set()
        self._turns: set[int] = set()
        self._turns_by_step: defaultdict[str, set[int]] = defaultdict(set)

    @property
    def html(self) -> str:
        return self._notes[0].html if self._notes else ""

    @property
    def has_more(self) -> bool:
        return len(self._notes) > 1

    def watch(self, view: View, is_scoring: bool) -> None:
        if view.seat is not None and view.to_move is not None:
            self._tell("aim", f"<b>The aim.</b> {escape(self._guide.aim(view))}")
        is_own = self._has_just_moved or is_scoring
        for tip in self._guide.due(view, view.events, self.told):
            # What only a rival has met can wait for a quiet moment.
            if is_own or tip.is_ahead or not self._notes:
                self._tell(tip.rule, tip.html())
        self._has_just_moved = False
        is_to_move = view.to_move is not None and view.seat == view.to_move
        if is_to_move and view.turn not in self._turns:
            if len(self._turns) >= TURNS_TO_SETTLE and not self._notes:
                self._tell("quieter", with_taps(_QUIETER))
            self._turns.add(view.turn)

    def read_on(self) -> None:
        del self._notes[:1]

    def move_on(self) -> None:
        """The notes that were never on show come back when their rules next matter."""
        self.told -= {note.topic for note in self._notes[1:]}
        self._notes, self._has_just_moved = [], True

    def needs(self, step: str, turn: int) -> bool:
        """Whether to spell an instruction out. Asking counts as doing so in that turn."""
        turns = self._turns_by_step[step]
        if len(turns) < TURNS_WITH_HELP:
            turns.add(turn)
        return turn in turns

    def warning(self, view: View, objection: Objection) -> str:
        """The words, or none if they would nag. The rules that they rest on are noted first."""
        topic = objection.explanation.reasons[0].topic
        if topic in self._warned_of and objection.loss < 2 * self.least_loss:
            return ""
        self._warned_of.add(topic)
        words = _with_reasons(objection)
        for tip in self._guide.needed_for(view, words):
            self._tell(tip.rule, tip.html())
        return words

    def answer_warning(self, keeps: bool) -> None:
        """Someone who keeps their move wants to be stopped less often."""
        self.least_loss += 2 * MORE_EACH_TIME if keeps else MORE_EACH_TIME
        if not keeps:
            self._tell("taken back", _TAKEN_BACK)

    def _tell(self, topic: str, html: str) -> None:
        if topic not in self.told:
            self.told.add(topic)
            self._notes.append(Note(topic, html))


class Coach:
    def __init__(self, guide: Guide) -> None:
        self.pupils: defaultdict[int | None, Pupil] = defaultdict(lambda: Pupil(guide))
        """By seat. None is several people, while they all look at the screen."""

    def watch(self, state: State, people: Sequence[int], is_scoring: bool) -> None:
        if not is_scoring or len(people) == 1:
            for seat in people:
                self.pupils[seat].watch(state.view(seat), is_scoring)
            return
        together, each = self.pupils[None], [self.pupils[seat] for seat in people]
        together.told |= set.intersection(*(pupil.told for pupil in each))
        together.watch(state.view(None), is_scoring)
        for pupil in each:
            pupil.told |= together.told


def _with_reasons(objection: Objection) -> str:
    """The weightiest reason, and if there is room a certain one, which is easier to learn from."""
    opening = _opening(objection)
    first, *others = objection.explanation.reasons
    certain = [merit for merit in others if merit.is_certain][:1]
    both = f"{opening} {sentences('That', [first, *certain])}"
    return both if len(both) <= LONGEST_WARNING else f"{opening} {sentences('That', [first])}"


def _opening(objection: Objection) -> str:
    played, better, title = objection.played, objection.better, objection.explanation.better
    shorter, longer = sorted((played, better), key=len)
    if 1 < len(shorter) < len(longer) and shorter[:-1] == longer[: len(shorter) - 1]:
        return "I would stop sooner." if shorter is better else "I would go further."
    if len(title) > LONGEST_TITLE:
        return "I would go another way."
    return f"I would {title[0].lower()}{title[1:]}."
