"""The columns of a table, and the titles that people give them."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from gamecore.editions.sheets import cells, units
from gamecore.editions.sheets.limits import LONGEST_CELL

_NOTE = re.compile(r"\s*[(\[]([^(\[]*)[)\]]$")
_OTHER_TITLES = {"color": "colour", **dict.fromkeys(("count", "quantity", "qty"), "copies")}
_LOOSE_TITLES = {**_OTHER_TITLES, "amount": "copies", "title": "name", "pts": "points"}
_PADDING = re.compile(
    r"(?:card|song|journal|token|window|path|journey|element|type)s?|the|s|of|box|number|no|nr|num"
    r"|how|many"
)
_HOW_MANY = (["number", "of"], ["no", "of"], ["how", "many"])


@dataclass(frozen=True)
class Layout:
    name: str
    row_is: str
    """What one row stands for."""
    columns: Mapping[str, str]
    """In our order, each with what to write in it."""
    optional: Collection[str] = ("name", "copies")
    is_needed: bool = True
    lengths: Collection[str] = ()
    """The columns whose title may name a unit."""

    def column_called(self, title: str) -> str | None:
        """By any spelling, and with or without a note in brackets, as in "Length (mm)"."""
        word = cells.key(without_note(title)).strip("#:* ")
        word = _OTHER_TITLES.get(word, word)
        return word if word in self.columns else self._run_together.get(word)

    def column_meant(self, title: str) -> str | None:
        """Also with words round it that change nothing, as in "Card name" or "length in cm"."""
        words = [word for word in cells.words(without_note(title)) if word not in units.SPELLINGS]
        core = " ".join(w for w in words if w in self.columns or not _PADDING.fullmatch(w))
        if not core and words[:2] in _HOW_MANY:
            core = "copies"
        for own in (core, f"{core}s", core.removesuffix("s")):
            if (column := _LOOSE_TITLES.get(own, own)) in self.columns:
                return column
        return None

    def columns_in(self, titles: list[str]) -> int:
        return len(set(map(self.column_called, titles)) - {None})

    @property
    def _run_together(self) -> dict[str, str]:
        return {column.replace(" ", ""): column for column in self.columns}


def without_note(title: str) -> str:
    return _NOTE.sub("", title[:LONGEST_CELL].strip())
