"""Emblems for the names in someone's own box, for which we have no drawing."""

from zlib import crc32

_TINTS = ("#d9f0dc", "#d6ecfa", "#f9e3c4", "#fbe0ef", "#c9d5f5", "#fff0b8", "#e3f2c1", "#ffd2c4")


def initials(name: str) -> str:
    """The initials of up to three words, or the start of a single word. Numbers stay whole."""
    words = [word.strip("()") or word for word in name.split()]
    if len(words) == 1:
        return words[0][:3]
    return "".join(word if word.isdigit() else word[0].upper() for word in words[:3])


def tint(name: str) -> str:
    """A fixed colour for the name, which helps to tell similar initials apart."""
    return _TINTS[crc32(name.encode(errors="replace")) % len(_TINTS)]
