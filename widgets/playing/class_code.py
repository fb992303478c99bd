"""Class codes: the same code gives a whole class the same deal, or the same puzzles."""

import re
from zlib import crc32

LONGEST_CODE = 40


def code_word(text: str) -> str:
    """Capitals, spaces and dashes make no difference to a code."""
    word = "".join(re.findall(r"\w", text.casefold()))[:LONGEST_CODE]
    if text.strip() and not word:
        raise ValueError(f"A class code needs a letter or a digit, and {text[:20]!r} has none.")
    return word


def seed_of(code: str) -> int | None:
    """A number is the seed itself, as in `new_game`."""
    if not code:
        return None
    return int(code) if code.isdecimal() else crc32(code.encode())
