"""A few steps in one cell, with their hints, feedback and rule cards."""

from collections.abc import Sequence
from html import escape

from widgets import stills, words
from widgets.board import Game
from widgets.kit import activities
from widgets.kit.steps import Question, Step, Verdict
from widgets.panel import Panel
from widgets.surface import Message, Surface, button

_FOOT = """
<div class="jl-foot">
  <div class="jl-feedback" aria-live="polite">{verdict}{hints}</div>{buttons}{rules}
</div>
"""


class Lesson(Panel):
    _activity: activities.Activity

    def __init__(self, name: str, game: Game, steps: Sequence[Step]) -> None:
        super().__init__()
        self.add_class("jl-lesson")
        self._name, self._game, self._steps = name, game, steps
        self._head = Surface("{prompt}", {"prompt": str})
        regions = dict.fromkeys(("verdict", "hints", "buttons", "rules"), str)
        self._foot = Surface(_FOOT, regions, self.guarded(self._respond))
        self._done: set[int] = set()
        self.frame([self._head], [self._foot])
        self._open(0)

    def still(self) -> stills.Rows:
        return [[stills.paragraph(self._step.prompt)], *self._activity.still()]

    def __repr__(self) -> str:
        return (
            f"<Lesson {self._name}, step {self._at + 1} of {len(self._steps)}: {self._step.prompt}>"
        )

    @property
    def _step(self) -> Step:
        return self._steps[self._at]

    def _open(self, index: int) -> None:
        if hasattr(self, "_activity"):
            self._activity.stop()
        self._at = index
        self._hints_shown = 0
        self._is_given_away = False
        step = self._step
        count = f"Step {index + 1} of {len(self._steps)}: " if len(self._steps) > 1 else ""
        kind = f'<span class="jl-kind">{count}{step.kind}</span>'
        self._head.show(prompt=f"<p data-reveal>{kind}{escape(step.prompt)}</p>")
        cards = (words.rule_card(rule) for rule in self._game.rules if rule.id in step.rules)
        self._foot.show(rules="".join(cards))
        self._report(None)
        self._activity = activities.start(step, self, self._game, self._report)
        self.fill(*self._activity.widgets)

    def _respond(self, message: Message) -> None:
        match message.get("action"):
            case "hint" if self._hints_shown < len(self._step.hints):
                self._hints_shown += 1
                self._report(self._verdict)
            case "hint":
                self._is_given_away = True
                self._activity.solve()
            case "again":
                self._open(self._at)
            case "back" if self._at:
                self._open(self._at - 1)
            case "next" if self._at + 1 < len(self._steps):
                self._open(self._at + 1)

    def _report(self, verdict: Verdict | None) -> None:
        self._verdict = verdict
        is_right = verdict is not None and verdict.is_right
        if is_right:
            self._done.add(self._at)
        hints = self._step.hints[: self._hints_shown]
        has_hint = len(hints) < len(self._step.hints)
        buttons = [
            button("Hint" if has_hint else "Show the answer", "hint", enabled=not is_right),
            button("Start again", "again"),
            button("Back", "back") if self._at else "",
        ]
        if self._at + 1 < len(self._steps):
            label = "Next step" if self._at in self._done else "Skip this step"
            buttons.insert(0 if is_right else 3, button(label, "next", main=is_right))
        self._foot.show(
            verdict=self._feedback(verdict) if verdict else "",
            hints="" if is_right else "".join(words.aside(f"Hint: {hint}") for hint in hints),
            buttons="".join(buttons),
        )

    def _feedback(self, verdict: Verdict) -> str:
        opening = "Right." if verdict.is_right else "Not yet."
        if verdict.is_right and self._is_given_away:
            step = self._step
            answers = " or ".join(map(str, step.answers)) if isinstance(step, Question) else ""
            opening = f"The answer is: {answers}." if answers else "This is one way."
        body = f"<b>{escape(opening)}</b> {escape(verdict.text)}{words.bullets(verdict.reasons)}"
        if verdict.is_right and self._at + 1 == len(self._steps):
            body += "<p>That was the last step here. Read on below.</p>"
        style = "jl-right" if verdict.is_right else "jl-wrong"
        return f'<div class="{style}" data-reveal>{body}</div>'
