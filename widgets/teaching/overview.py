"""For the front page: how far the learner has come in each notebook."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from html import escape

from widgets.drawing import stills
from widgets.page.panel import Panel
from widgets.page.surface import Message, Surface
from widgets.teaching.progress import Progress, step_marks

_FRAME = '<div class="jl-foot">{chapters}{tools}</div>'


class Overview(Panel):
    """`chapters` has the names of the lessons under each title."""

    def __init__(
        self, chapters: Mapping[str, Sequence[str]], count_steps: Callable[[str], int]
    ) -> None:
        super().__init__()
        self._chapters, self._count_steps = chapters, cache(count_steps)
        self._progress = Progress(self.guarded(self._draw))
        self.surface = Surface(_FRAME, self.guarded(self._respond))
        self.frame([self.surface], self._progress.widgets)
        self._draw()

    def __repr__(self) -> str:
        return f"<Your progress in {len(self._chapters)} lessons>"

    def still(self) -> stills.Rows:
        return [[stills.paragraph("Once this page is running, your finished steps show here.")]]

    def _respond(self, message: Message) -> None:
        self._progress.respond(str(message.get("action")))
        self._draw()

    def _draw(self) -> None:
        items = "".join(
            f"<li><b>{escape(title)}</b> {self._marks(lessons)}</li>"
            for title, lessons in self._chapters.items()
        )
        self.surface.show(chapters=f"<ul>{items}</ul>", tools=self._progress.forget_controls())

    def _marks(self, lessons: Sequence[str]) -> str:
        # To count a lesson's steps is to build them, which the front page should not wait for.
        if not any(map(self._progress.has_begun, lessons)):
            return '<span class="jl-marks">Not begun</span>'
        marks: list[bool] = []
        for lesson in lessons:
            count = self._count_steps(lesson)
            done = self._progress.steps_done(lesson, count)
            marks += [at in done for at in range(count)]
        return step_marks(marks)
