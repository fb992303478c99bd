"""What a coach has to say to each player, and what it has said. It is given only their views."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from gamecore.advice.adviser import mid_sentence
from gamecore.advice.explainer import sentences
from gamecore.advice.lookout import Objection
from gamecore.rules.game import State, View
from widgets.playing.guide import Guide

TURNS_WITH_HELP = 2
"""An instruction is spelled out in so many turns, and in only one once the coach has let go."""
LEAST_LOSS, MORE_EACH_TIME = 0.08, 0.03
"""Shares of a win: the loss that earns a first warning, and how much more each later one needs."""
WARNINGS_FOR_A_TOPIC = 2
LONGEST_TITLE, LONGEST_WARNING = 45, 215
"""Letters. A phone has room for no more."""

_QUIETER = (
    "From here on I will say less. I will speak up when a rule is new or a move looks costly. "
    "For advice at any time, press “Hint”."
)
_TAKEN_BACK = "You may follow my suggestion, or try an idea of your own."


class Note(NamedTuple):
    topic: str
    html: str


class Pupil:
    """One person's notes. The first is on show, and the others wait for the Next button."""

    def __init__(self, guide: Guide) -> None:
        self._guide = guide
        self.told: set[str] = set()
        self.least_loss = LEAST_LOSS
        self._notes: list[Note] = []
        self._has_just_moved = False
        self._warnings_by_topic: Counter[str] = Counter()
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

    def let_go(self) -> None:
        """The first time that there is nothing to say, say that this is on purpose."""
        if not self._notes:
            self._tell("quieter", _QUIETER)

    def read_on(self) -> None:
        del self._notes[:1]

    def move_on(self) -> None:
        """The notes that were never on show come back when their rules next matter."""
        self.told -= {note.topic for note in self._notes[1:]}
        self._notes, self._has_just_moved = [], True

    def needs(self, step: str, turn: int) -> bool:
        """Whether to spell an instruction out. Asking counts as doing so in that turn."""
        turns = self._turns_by_step[step]
        if len(turns) < (1 if "quieter" in self.told else TURNS_WITH_HELP):
            turns.add(turn)
        return turn in turns

    def warning(self, view: View, objection: Objection) -> str:
        """The words, or none if they would nag. The rules that they rest on are noted first."""
        topic = objection.explanation.reasons[0].topic
        earlier = self._warnings_by_topic[topic]
        if earlier >= WARNINGS_FOR_A_TOPIC or (earlier and objection.loss < 2 * self.least_loss):
            return ""
        self._warnings_by_topic[topic] += 1
        words = _with_reasons(objection, "As before, that" if earlier else "That")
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


def _with_reasons(objection: Objection, subject: str) -> str:
    """The weightiest reason, and if there is room a certain one, which is easier to learn from."""
    opening = _opening(objection)
    first, *others = objection.explanation.reasons
    certain = [merit for merit in others if merit.is_certain][:1]
    both = f"{opening} {sentences(subject, [first, *certain])}"
    return both if len(both) <= LONGEST_WARNING else f"{opening} {sentences(subject, [first])}"


def _opening(objection: Objection) -> str:
    played, better, title = objection.played, objection.better, objection.explanation.better
    shorter, longer = sorted((played, better), key=len)
    if 1 < len(shorter) < len(longer) and shorter[:-1] == longer[: len(shorter) - 1]:
        return "I would stop sooner." if shorter is better else "I would go further."
    if len(title) > LONGEST_TITLE:
        return "I would take another route."
    return f"I would {mid_sentence(title)}."
