"""Forms on a surface: fields as data, what is typed into them, and mistakes that name a field."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from html import escape
from math import isfinite
from typing import Literal, TypeAlias, TypeVar

import traitlets

from widgets.page import markup
from widgets.page.surface import Message, Surface

Item = TypeVar("Item")
Typed: TypeAlias = Mapping[str, str]
"""The text of each field, by name. A ticked box holds "yes"."""


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    kind: Literal["number", "text", "long", "lines", "menu", "tick", "slider"] = "text"
    example: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    """A menu's labels, by value. The first is chosen unless another is."""
    waits: bool = False
    """Its text is sent only on Enter or on leaving it, because half of it would mean another."""
    ends: tuple[int, int] = (0, 0)
    """A slider's least and greatest value."""
    step: int = 1
    most_letters: int = 10_000


def menu(name: str, label: str, options: Mapping[str, str]) -> Field:
    return Field(name, label, "menu", options=options)


@dataclass(frozen=True)
class Section:
    title: str
    fields: Sequence[Field]
    help: str = ""
    is_open: bool = True


class Mistake(ValueError):
    def __init__(self, cause: str, *names: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.names, self.line = names, line


class Answers:
    """Reads typed values. A field that is in none of the sections reads as blank."""

    def __init__(self, sections: Sequence[Section], typed: Typed) -> None:
        self._fields = {one.name: (part, one) for part in sections for one in part.fields}
        self._typed = typed

    def __getitem__(self, name: str) -> str:
        if name not in self._fields:
            return ""
        text, options = self._typed.get(name, "").strip(), self._fields[name][1].options
        return next(iter(options)) if options and text not in options else text

    def decimal(self, name: str) -> float | None:
        value = parse_number(self[name])
        if value is None and self[name]:
            raise Mistake(f"Type a number, not {self[name]!r}.", name)
        return value

    def whole(self, name: str) -> int | None:
        value = self.decimal(name)
        if value is not None and (value < 0 or not value.is_integer()):
            raise Mistake(f"Type a whole number of 0 or more, not {self[name]!r}.", name)
        return None if value is None else int(value)

    def one(self, name: str, read: Callable[[str], Item]) -> Item | None:
        with _blaming(name):
            return read(self[name]) if self[name] else None

    def lines(self, name: str, read: Callable[[str], Item]) -> list[Item]:
        found = []
        text = self._typed.get(name, "") if name in self._fields else ""
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip():
                with _blaming(name, number):
                    found.append(read(line))
        return found

    def explain(self, mistake: Mistake) -> str:
        """HTML that names the field at fault and the cause."""
        places = [self._fields[name] for name in mistake.names if name in self._fields]
        where = "; ".join(f"{section.title} > {one.label}" for section, one in places)
        if mistake.line:
            line = self._typed[mistake.names[0]].split("\n")[mistake.line - 1].strip()
            excerpt = f"{line[:30]}..." if len(line) > 30 else line
            where += f", line {mistake.line} ({excerpt})"
        heading = f"<b>{escape(where)}.</b> " if where else ""
        return f'<p class="jl-wrong">{heading}{escape(str(mistake))}</p>'


def parse_number(text: str) -> float | None:
    """The finite number in the text, with a decimal point or comma. None if there is none."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if isfinite(number) else None


@contextmanager
def _blaming(name: str, line: int | None = None) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise Mistake(str(error), name, line=line) from None


class Form(Surface):
    """What is typed is kept apart from the fields' HTML, so that a redraw loses none of it."""

    typed = traitlets.Dict().tag(sync=True)
    wrong = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def receive(self, message: Message) -> None:
        if message["kind"] == "typed":
            self.fill({**self.typed, **message["fields"]})
        super().receive(message)

    def fill(self, typed: Typed) -> None:
        self.typed = dict(typed)


def row(*fields: Field, buttons: str = "") -> str:
    """Fields side by side. Enter in the last presses the first button, if that is a main one."""
    return f'<div class="jl-row">{"".join(map(_field, fields))}{buttons}</div>'


def sections_html(*sections: Section) -> str:
    return "".join(map(_section, sections))


def notes(title: str, lines: Sequence[str]) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f'<div class="jl-notes"><b>{escape(title)}</b><ul>{items}</ul></div>' if lines else ""


def _section(section: Section) -> str:
    body = markup.small_print(section.help) if section.help else ""
    body += "".join(map(_field, section.fields))
    group = f'<div class="jl-fields" role="group" aria-label="{escape(section.title)}">{body}</div>'
    return markup.folded(section.title, group, is_open=section.is_open)


def _field(one: Field) -> str:
    name, label = f'data-field="{escape(one.name)}"', f"<span>{escape(one.label)}</span>"
    typing = f'{name} placeholder="{escape(one.example)}" maxlength="{one.most_letters}"'
    typing += ' spellcheck="false" autocomplete="off" autocapitalize="off"'
    if one.waits:
        typing += " data-waits"
    if one.kind == "tick":
        control = f'<input type="checkbox" {name}>{label}'
    elif one.kind == "menu":
        options = "".join(
            f'<option value="{escape(value)}">{escape(text)}</option>'
            for value, text in one.options.items()
        )
        control = f"{label}<select {name}>{options}</select>"
    elif one.kind == "slider":
        span = f'min="{one.ends[0]}" max="{one.ends[1]}" step="{one.step}"'
        slider = f'<input type="range" {span} {name}>'
        control = f'{label}{slider}<b aria-hidden="true"></b>'
    elif one.kind == "lines":
        control = f"{label}<textarea {typing}></textarea>"
    else:
        control = f'{label}<input type="text" size="8" {typing}>'
    return f'<label class="jl-field jl-is-{one.kind}">{control}</label>'
