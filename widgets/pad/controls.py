"""What a page of the score pad is made of.

A control's HTML comes in pieces, and its buttons are a piece apart from its value. So the browser
keeps a button that is being tapped again and again, and loses no tap while it redraws.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import TypeAlias

from widgets.pad.sheet import LONGEST, MOST, Sheet
from widgets.page import forms
from widgets.page.surface import button


@dataclass(frozen=True)
class Counter:
    """A number, with buttons for less and more."""

    name: str
    label: str
    value: int
    steps: Sequence[int] = (1, 5)
    most: int = MOST
    note: str = ""

    def buttons(self) -> dict[str, str]:
        more = {str(step): "+" if step == 1 else f"+{step}" for step in self.steps}
        return {"-1": "\N{MINUS SIGN}", **more}

    def pieces(self) -> list[str]:
        return [
            f'<p class="jl-counted">{escape(self.label)}<small>{escape(self.note)}</small></p>',
            f'<b class="jl-count">{self.value}</b>',
            _group("jl-more-or-less", self),
        ]

    def after(self, tap: str) -> int:
        return min(max(self.value + int(tap), 0), self.most)


@dataclass(frozen=True)
class Choice:
    """One of a few options. The page cannot be left by Next until one is chosen."""

    name: str
    label: str
    value: int | None
    options: Mapping[int, str]

    def buttons(self) -> dict[str, str]:
        return {str(option): text for option, text in self.options.items()}

    def pieces(self) -> list[str]:
        return [f"<p>{escape(self.label)}</p>", _group("jl-options", self)]

    def after(self, tap: str) -> int:
        return int(tap)


@dataclass(frozen=True)
class Keypad:
    """A list that gets one tap for each thing, such as the points on each song."""

    name: str
    label: str
    value: list[int]
    keys: Sequence[int]
    words: Mapping[int, str] = field(default_factory=dict)
    """What the keys stand for, if they are not numbers to add up."""

    def buttons(self) -> dict[str, str]:
        labels = {str(key): self.words.get(key, str(key)) for key in self.keys}
        if not self.words:
            labels["more"] = "+1"  # For a box with a larger number than any key has.
        return {**labels, "delete": "Delete"}

    def pieces(self) -> list[str]:
        so_far = ", ".join(self.words[n] for n in self.value) if self.words else as_sum(self.value)
        if self.value and not self.words and self.value[-1] >= max(self.keys):
            so_far += " (+1 raises the last number)"
        return [
            f"<p>{escape(self.label)}</p>",
            f'<p class="jl-so-far">{escape(so_far) if self.value else "None so far"}</p>',
            _group("jl-keys", self),
        ]

    def after(self, tap: str) -> list[int]:
        if tap == "delete":
            return self.value[:-1]
        if tap == "more":
            *others, last = self.value or [0]
            return [*others, min(last + 1, MOST)]
        return [*self.value, int(tap)][:LONGEST]


@dataclass(frozen=True)
class Caption:
    """Words among the controls, and perhaps some boxes to type in."""

    text: str
    fields: Sequence[forms.Field] = ()

    def pieces(self) -> list[str]:
        words = f"<p>{escape(self.text)}</p>"
        return [words, forms.row(*self.fields)] if self.fields else [words]


Control: TypeAlias = Counter | Choice | Keypad | Caption


@dataclass(frozen=True)
class Page:
    key: str
    section: str
    """The tab that it is under."""
    title: str
    called: str
    """What the Next button of the page before calls it."""
    html: str = ""
    controls: Sequence[Control] = ()
    is_result: bool = False

    @property
    def is_answered(self) -> bool:
        return all(one.value is not None for one in self.controls if isinstance(one, Choice))


@dataclass(frozen=True)
class GamePad:
    """What a game gives the score pad."""

    sections: Sequence[str]
    pages: Callable[[Sheet], list[Page]]
    """Every page, in the order of the evening."""


def as_sum(numbers: Sequence[int]) -> str:
    """Such as "3 + 4 = 7", or just "3"."""
    return f"{' + '.join(map(str, numbers))} = {sum(numbers)}" if numbers[1:] else str(sum(numbers))


def _group(style: str, control: Counter | Choice | Keypad) -> str:
    html = ""
    for tap, text in control.buttons().items():
        action = f"{control.name}={tap}"
        if isinstance(control, Choice):
            html += button(text, action, pressed=tap == str(control.value))
        else:
            html += button(text, action, repeats=True)
    return f'<div class="{style}" role="group" aria-label="{escape(control.label)}">{html}</div>'
