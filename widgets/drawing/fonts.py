"""Which font draws which letters. matplotlib's own has no Chinese or Japanese."""

from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from unicodedata import category

from matplotlib.font_manager import FontProperties, findfont, findSystemFonts
from matplotlib.ft2font import FT2Font

_found: list[str] = []
"""The system's fonts that have served so far. They are asked first, so that letters match."""


def font(size: float, bold: bool, file: str | None = None) -> FontProperties:
    weight = "bold" if bold else "normal"
    return FontProperties(family=["DejaVu Sans"], weight=weight, size=size, fname=file)


def runs(text: str) -> list[tuple[str, str | None]]:
    """The text in pieces, each with the file of the system's font for it, or None for ours."""
    if text.isascii():
        return [(text, None)]
    return [("".join(letters), file) for file, letters in groupby(text, _file_for)]


def lacking(text: str) -> list[str]:
    """The letters that no font has."""
    return [letter for letter in text if _is_foreign(letter) and not _file_for(letter)]


def _is_foreign(letter: str) -> bool:
    is_seen = not letter.isascii() and category(letter) not in ("Cc", "Cf")
    return is_seen and not _ours().get_char_index(ord(letter))


@cache
def _ours() -> FT2Font:
    return FT2Font(findfont(font(1, bold=False)))


@lru_cache(maxsize=4096)
def _file_for(letter: str) -> str | None:
    if not _is_foreign(letter):
        return None
    for file in (*_found, *_system_fonts()):
        with suppress(OSError, RuntimeError):  # A font that FreeType cannot open.
            face = FT2Font(file)
            if face.scalable and face.get_char_index(ord(letter)):
                if file not in _found:
                    _found.append(file)
                return file
    return None


@cache
def _system_fonts() -> list[str]:
    """Not matplotlib's stored list, which misses a font that was installed after it was made."""
    # Last Resort has a box for every letter, and emoji fonts have pictures but no outlines.
    useless = ("lastresort", "coloremoji", "color emoji")
    files = sorted(findSystemFonts())
    return [file for file in files if not any(own in Path(file).name.lower() for own in useless)]
