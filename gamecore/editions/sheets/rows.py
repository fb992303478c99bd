"""A table's header and rows. A mistake is noted and the reading goes on, to find them all."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from gamecore.checks import did_you_mean
from gamecore.editions.sheets import cells
from gamecore.editions.sheets.cells import Line
from gamecore.editions.sheets.limits import LONGEST_CELL, LONGEST_NAME

Value = TypeVar("Value")

_NOTE = re.compile(r"\s*[(\[]([^(\[]*)[)\]]$")
_BROKEN = re.compile(r"#(NAME\?|REF!|VALUE!|DIV/0!|N/A|NUM!|ERROR!|FORMULA)")


@dataclass(frozen=True)
class Layout:
    name: str
    row_is: str
    """What one row stands for."""
    columns: Mapping[str, str]
    """In our order, each with what to write in it."""
    optional: Collection[str] = ("name", "copies")
    is_needed: bool = True

    def column_called(self, title: str) -> str | None:
        """By any spelling, and with or without a note in brackets, as in "Length (mm)"."""
        word = cells.key(_NOTE.sub("", title[:LONGEST_CELL].strip())).strip("#:* ")
        word = _OTHER_TITLES.get(word, word)
        return word if word in self.columns else self._run_together.get(word)

    def columns_in(self, titles: list[str]) -> int:
        return len(set(map(self.column_called, titles)) - {None})

    @property
    def _run_together(self) -> dict[str, str]:
        return {column.replace(" ", ""): column for column in self.columns}


_OTHER_TITLES = {"color": "colour", **dict.fromkeys(("count", "quantity", "qty"), "copies")}


class Problem(NamedTuple):
    file: str
    row: int | None
    column: str | None
    advice: str

    def __str__(self) -> str:
        row = f", row {self.row}" if self.row else ""
        column = f", column {self.column!r}" if self.column else ""
        return f"{self.file}{row}{column}: {self.advice}"


class Sheet:
    def __init__(self, layout: Layout, file: str) -> None:
        self.layout, self.file = layout, file
        self.rows: list[Row] = []
        self.problems: list[Problem] = []
        self.places: dict[str, int] = {}
        self.units: dict[str, str] = {}

    def fault(self, advice: str, row: int | None = None, column: str | None = None) -> None:
        self.problems.append(Problem(self.file, row, column, advice))

    def fill(self, lines: Sequence[Line]) -> None:
        """The header is the first line that has most of our columns. What is above is a title."""
        layout = self.layout
        scores = []
        for _, titles in lines:
            scores.append(layout.columns_in(titles))
            if scores[-1] == len(layout.columns):
                break
        if not any(scores):
            self.fault(f"It has no header. Put this in its first row: {', '.join(layout.columns)}.")
            return
        (header_row, titles), *body = lines[scores.index(max(scores)) :]
        self._find_columns(header_row, titles)
        for number, texts in body:
            if any(texts[len(titles) :]):
                self.fault(
                    f"It has more cells than the header's {len(titles)}. If a cell has a comma in "
                    'it, put the cell in "quotation marks".',
                    number,
                )
                continue
            own = {column: texts[at] for column, at in self.places.items() if at < len(texts)}
            if number == body[-1][0] and cells.key(texts[0]).rstrip(":") in ("total", "sum"):
                self.fault("This looks like a row of totals. Delete it, or rename it.", number)
            elif any(own.values()) and texts != titles:
                self.rows.append(Row(self, number, own))
        if layout.is_needed and not (self.rows or self.problems):
            self.fault(f"It has only a header. Add a row for {layout.row_is}.")

    def _find_columns(self, row: int, titles: list[str]) -> None:
        other_titles = []
        for at, title in enumerate(titles):
            column = self.layout.column_called(title)
            if column is None:
                other_titles.append(title[:LONGEST_NAME])
            elif column in self.places:
                self.fault("Two columns have this title. Rename or delete one.", row, column)
            else:
                self.places[column] = at
                note = _NOTE.search(title.lower())
                self.units[column] = note[1] if note and note[1] in cells.MILLIMETRES else "mm"
        for column in self.layout.columns:
            if column in self.places:
                continue
            # A misspelt title must not pass for a column of notes.
            if alike := [title for title in other_titles if did_you_mean(title, [column], 0.8)]:
                self.fault(f"It is missing. If {alike[0]!r} is it, rename that.", row, column)
            elif column not in self.layout.optional:
                self.fault("It is missing. Add a column with this title.", row, column)


class Row:
    """A cell that cannot be read gives a harmless value, and sets `is_sound` to False."""

    def __init__(self, sheet: Sheet, number: int, texts: Mapping[str, str]) -> None:
        self.sheet, self.number, self._texts = sheet, number, texts
        self.is_sound = True

    def has(self, column: str) -> bool:
        return bool(self._texts.get(column))

    def fault(self, column: str, advice: str) -> None:
        self.is_sound = False
        if column in self.sheet.places:  # A missing column has been reported once.
            self.sheet.fault(advice, self.number, column)

    def read(self, column: str, parse: Callable[[str], Value], instead: Value) -> Value:
        text = self._texts.get(column, "")
        try:
            if len(text) > LONGEST_CELL:
                raise ValueError(f"It is too long. Keep it to {LONGEST_CELL} letters.")
            if _BROKEN.fullmatch(text):
                raise ValueError(
                    "It holds a formula that has no result. Type the value, with an apostrophe "
                    "first if it starts with =, + or -."
                )
            return parse(text)
        except ValueError as error:
            self.fault(column, str(error))
            return instead

    def name(self, column: str = "name") -> str:
        text = self.read(column, str, "")
        if len(text) > LONGEST_NAME:
            self.fault(column, f"It is too long. Keep it to {LONGEST_NAME} letters.")
        return text

    def whole(self, column: str, least: int, most: int) -> int:
        return self.read(column, lambda text: cells.whole(text, least, most), least)

    def length(self, column: str, least: float, most: float) -> float:
        """A bad length reads as `most`, so that positions along it are not blamed as well."""
        unit = self.sheet.units.get(column, "mm")
        return self.read(column, lambda text: cells.length(text, least, most, unit), most)

    def choice(self, column: str, options: Collection[str], what: str) -> str:
        return self.read(column, lambda text: cells.choice(text, options, what), "")
