"""A few steps in one cell. The browser remembers which are done."""

from collections.abc import Sequence
from typing import Any

from widgets.page.storage import Memory
from widgets.page.surface import button
from widgets.playing.board import Game
from widgets.teaching.step_panel import StepPanel
from widgets.teaching.steps import Step, Verdict


class Lesson(StepPanel):
    def __init__(self, name: str, game: Game, steps: Sequence[Step]) -> None:
        self._memory = Memory(f"lesson/{name}", self.guarded(self._recall))
        super().__init__(below=[self._memory])
        self._name, self._game, self._steps = name, game, steps
        self._done: set[int] = set()
        self._open(0)

    def __repr__(self) -> str:
        place = f"step {self._at + 1} of {len(self._steps)}"
        return f"<Lesson {self._name}, {place}: {self._step.prompt}>"

    def _open(self, index: int) -> None:
        self._at, step = index, self._steps[index]
        count = f"Step {index + 1} of {len(self._steps)}: " if len(self._steps) > 1 else ""
        done = ", done" if index in self._done else ""
        self._show_step(self._game, step, count + step.kind + done)

    def _recall(self, done: Any) -> None:
        places = range(len(self._steps))
        self._done = {at for at in places if isinstance(done, list) and at in done}
        if self._done:
            self._open(next((at for at in places if at not in self._done), 0))

    def _navigate(self, action: str) -> None:
        if action == "forget":
            self._done.clear()
            self._memory.keep([])
        moves = {"again": 0, "back": -1, "next": 1, "forget": -self._at}
        if action in moves and 0 <= self._at + moves[action] < len(self._steps):
            self._open(self._at + moves[action])

    def _navigation_buttons(self, is_right: bool) -> tuple[str, str]:
        label = "Next step" if self._at in self._done else "Skip this step"
        onward = button(label, "next", main=is_right) if self._at + 1 < len(self._steps) else ""
        others = button("Start again", "again") + (button("Back", "back") if self._at > 0 else "")
        forget = button("Forget my progress", "forget") if self._done else ""
        return (onward, others) if is_right else ("", others + onward + forget)

    def _note(self, verdict: Verdict) -> str:
        if not verdict.is_right:
            return ""
        self._done.add(self._at)
        self._memory.keep(sorted(self._done))
        is_last = self._at + 1 == len(self._steps)
        return "<p>That was the last step here. Read on below.</p>" if is_last else ""
