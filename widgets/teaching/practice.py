"""Endless puzzles, with a class code, a result line, and a chart of the rules that go right."""

from collections.abc import Mapping, Sequence
from secrets import randbelow
from typing import Any, NamedTuple

import ipywidgets
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from widgets.drawing.palette import GREEN, PAPER, RED
from widgets.drawing.plots import Plot
from widgets.page import markup
from widgets.page.panel import control_row
from widgets.page.storage import Memory
from widgets.page.surface import Surface, button
from widgets.playing.board import Game
from widgets.teaching.puzzle_sequence import SET_SIZE, Code, PuzzleSequence, read_code
from widgets.teaching.step_panel import StepPanel
from widgets.teaching.steps import Verdict
from widgets.teaching.topics import LEVELS, Topic

_RECORD = '<div class="jl-foot"><div aria-live="polite">{result}</div>{chart}{tools}</div>'


class Subject(NamedTuple):
    title: str
    topics: Sequence[Topic]


class Practice(StepPanel):
    def __init__(
        self, subjects: Mapping[str, Subject], games: Mapping[Topic, Game], code: Code
    ) -> None:
        self._subjects, self._games = subjects, games
        narrow = {"width": "auto"}
        titles = [(subject.title, key) for key, subject in subjects.items()]
        self.subject = ipywidgets.Dropdown(options=titles, description="Topic", layout=narrow)
        self.level = ipywidgets.Dropdown(options=LEVELS, description="Level", layout=narrow)
        self.code = ipywidgets.Text(description="Class code", continuous_update=False)
        self.pupil = ipywidgets.Text(description="Your name", layout={"width": "200px"})
        self.code.layout.width = "290px"
        form = control_row(self.subject, self.level, self.code, self.pupil)
        self._record = Surface(_RECORD, self.guarded(self._respond), chart=Plot)
        self._memory = Memory("practice", self.guarded(self._recall))
        super().__init__([form], [self._record, self._memory])
        self._by_code: dict[str, list[bool]] = {}
        self._by_rule: dict[str, list[int]] = {}
        """For each rule's title: the right first answers, and the wrong ones."""
        self._charted: object = None
        self._begin(code)
        for control in (self.subject, self.level, self.code):
            control.observe(self.guarded(self._chosen), "value")
        self.pupil.observe(self.guarded(lambda _: self._save()), "value")

    def __repr__(self) -> str:
        return f"<Practice, code {self._drill.code}: {self._step.prompt}>"

    def _begin(self, code: Code) -> None:
        """A code that was used before carries on where it stopped."""
        self._drill = PuzzleSequence(code, self._subjects[code.subject].topics)
        for is_right in self._by_code.get(str(code), ()):
            self._drill.played.append((self._drill.next_turn, is_right))
        self._is_filling_in = True
        self.subject.value, self.level.value, self.code.value = *code[:2], str(code)
        self._is_filling_in = False
        self._pose()

    def _chosen(self, change: Mapping[str, object]) -> None:
        if not self._is_filling_in:
            code = Code(self.subject.value, self.level.value, self._drill.code.word)
            is_typed = change["owner"] is self.code
            self._begin(read_code(self.code.value, self._subjects, code) if is_typed else code)
            self._save()

    def _pose(self) -> None:
        self._turn = turn = self._drill.next_turn
        self._is_marked = False
        label = f"Puzzle {turn.number % SET_SIZE + 1} of {SET_SIZE}"
        label = "Second chance" if turn.is_second_chance else label
        self._show_step(self._games[turn.topic], self._drill.puzzle(turn), label)
        self._draw_record()

    def _mark(self, is_right: bool) -> None:
        if self._is_marked:
            return
        self._is_marked = True
        self._drill.played.append((self._turn, is_right))
        self._by_code[str(self._drill.code)] = [mark for _, mark in self._drill.played]
        for rule in self._games[self._turn.topic].rules:
            if rule.id in self._step.rules:
                self._by_rule.setdefault(rule.title, [0, 0])[0 if is_right else 1] += 1
        self._save()

    def _note(self, verdict: Verdict) -> str:
        self._mark(verdict.is_right and not self._is_given_away)
        turn, was_right = self._drill.played[-1]
        if turn.number % SET_SIZE == SET_SIZE - 1 and not turn.is_second_chance:
            return "<p>That ends the set. Your result line is just below.</p>"
        return "" if was_right or turn.is_second_chance else "<p>This topic will come back.</p>"

    def _navigation_buttons(self, is_right: bool) -> tuple[str, str]:
        onward = button("Next puzzle" if self._is_marked else "Skip it", "next", main=is_right)
        again = button("Start again", "again")
        return (onward, again) if is_right else ("", again + onward)

    def _navigate(self, action: str) -> None:
        if action == "next":
            self._mark(False)
            self._pose()
        elif action == "again":
            self._show_step(self._games[self._turn.topic], self._step, "Once more")
        elif action in ("fresh", "forget"):
            if action == "forget":
                self._by_code, self._by_rule, self.pupil.value = {}, {}, ""
            self._begin(self._drill.code._replace(word=str(1000 + randbelow(9000))))
            self._save()

    def _save(self) -> None:
        code, name = str(self._drill.code), self.pupil.value
        self._memory.keep(
            {"code": code, "name": name, "marks": self._by_code, "rules": self._by_rule}
        )
        self._draw_record()

    def _recall(self, kept: Any) -> None:
        try:
            by_code = {code: list(map(bool, marks)) for code, marks in kept["marks"].items()}
            by_rule = {rule: [int(yes), int(no)] for rule, (yes, no) in kept["rules"].items()}
            code, name = str(kept["code"]), str(kept["name"])
        except (LookupError, TypeError, ValueError, AttributeError):
            return
        self._by_code, self._by_rule = by_code, by_rule
        self._begin(read_code(code, self._subjects, self._drill.code))
        self.pupil.value = name

    def _draw_record(self) -> None:
        line = self._drill.result(self.pupil.value)
        tools = button("Other puzzles, with a new code", "fresh")
        tools += button("Forget my progress", "forget", enabled=bool(self._by_rule))
        self._record.show(
            result=markup.to_copy("Your result, for the teacher", line) if line else "",
            tools=tools,
        )
        counts = [(rule, yes, no) for rule, (yes, no) in sorted(self._by_rule.items())]
        if counts != self._charted:
            self._charted = counts
            self._record.show(chart=_chart(counts) if counts else None)


def _chart(counts: Sequence[tuple[str, int, int]]) -> Plot:
    titles, right, wrong = zip(*counts, strict=True)

    def draw(axes: Axes) -> None:
        axes.barh(titles, right, color=GREEN, label="right first time")
        axes.barh(
            titles, wrong, left=right, color=RED, hatch="//", edgecolor=PAPER, label="not yet"
        )
        axes.invert_yaxis()
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.set(title="Your answers, by rule", xlim=(0, max(10, *(a + b for _, a, b in counts))))
        axes.legend(loc="upper left", bbox_to_anchor=(1, 1))

    said = "; ".join(f"{title}: {yes} of {yes + no}" for title, yes, no in counts)
    return Plot(f"Right first time, by rule. {said}.", draw, inches=(8, 0.8 + 0.2 * len(counts)))
