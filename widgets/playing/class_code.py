"""Class codes: the same code gives a whole class the same deal, or the same puzzles."""

import re
from zlib import crc32


def code_word(text: str) -> str:
    """Capitals, spaces and dashes make no difference to a code."""
    return "".join(re.findall(r"\w", text.casefold()))[:40]


def seed_of(code: str) -> int | None:
    """A number is the seed itself, as in `new_game`."""
    if not code:
        return None
    return int(code) if code.isdecimal() else crc32(code.encode())
