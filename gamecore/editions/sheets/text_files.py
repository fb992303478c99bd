"""CSV files, in whichever encoding and with whichever separator they were saved."""

import codecs
import csv
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from io import StringIO
from itertools import chain, islice

from gamecore.editions.sheets.cells import Cell, Line, as_text, tidy, written
from gamecore.editions.sheets.limits import MOST_COLUMNS, check_rows

_SEPARATORS = ",;\t|"
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_ROOM_FOR_A_TITLE = 50
_END = "\0"
"""Added as a last line. If the reader never returns it, a quotation mark was left open."""


def lines_of(content: bytes, columns_in: Callable[[list[str]], int]) -> list[Line]:
    """Split by the separator that gives the header with most known columns, by `columns_in`."""
    text = _decoded(content)

    def best_header(separator: str) -> int:
        top = islice(filter(str.strip, StringIO(text, newline=None)), _ROOM_FOR_A_TITLE)
        headers = (line[:2000].replace('"', "").split(separator) for line in top)
        return max((columns_in(cells) for cells in headers if len(cells) > 1), default=0)

    source = chain(StringIO(text, newline=None), [_END])
    reader = csv.reader(source, delimiter=max(_SEPARATORS, key=best_header), skipinitialspace=True)
    lines: list[Line] = []
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            if cells == [_END]:
                return lines
            if any(cells) and any(tidied := list(map(tidy, cells[:MOST_COLUMNS]))):
                lines.append((number, tidied))
                check_rows(len(lines))
    except csv.Error:
        number += 1
    raise ValueError(f'In row {number}, a quotation mark (") is never closed, or a cell is huge.')


def _decoded(content: bytes) -> str:
    encodings = [name for mark, name in _MARKS.items() if content.startswith(mark)][:1]
    if not encodings and 0 in content[:2]:
        encodings = ["utf-16-le" if content[0] else "utf-16-be"]
    for encoding in encodings or ("utf-8-sig", "cp1252"):
        with suppress(UnicodeError):
            text = content.decode(encoding)
            if _END not in text:
                return text
    raise ValueError("It is not a text file that we can read. Save it as 'CSV UTF-8'.")


def content_of(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = StringIO()
    csv.writer(text, lineterminator="\n").writerows(
        [as_text(cell) if isinstance(cell, str) else written(cell) for cell in row] for row in rows
    )
    # Without the mark, Excel garbles accents.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")
