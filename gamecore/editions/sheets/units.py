"""Units of length, in a cell or in the title of its column."""

import re

from gamecore.checks import did_you_mean
from gamecore.editions.sheets import cells

MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4}
NAMES = {"mm": "millimetres", "cm": "centimetres", "in": "inches"}

_ENDINGS = ("metre", "metres", "meter", "meters")
SPELLINGS = {
    **dict.fromkeys(("mm", "mms", *(f"milli{ending}" for ending in _ENDINGS)), "mm"),
    **dict.fromkeys(("cm", "cms", *(f"centi{ending}" for ending in _ENDINGS)), "cm"),
    **dict.fromkeys(("in", "ins", "inch", "inches", '"', "''", "\N{PRIME}" * 2), "in"),
    "\N{RIGHT DOUBLE QUOTATION MARK}": "in",
}
_OTHER_UNITS = re.compile(
    r"[dk]?m|ft|feet|foot|yd|yards?|p[xt]s?|pixels?|squares?|units?|percent|tenths?|zoll"
    r"|pouces?|pulgadas?|pollici|.*m[eèé]t(?:er|re|ro|ri)s?"
    r"|\u0441\u043c|дюйм.*|厘米|公分|英寸|センチ.*|インチ"
)
_IN_SOMETHING = re.compile(r"[(\[](?:in \w+|%)[)\]]", re.IGNORECASE)
_IN_A_CELL = re.compile(rf"(.*\d) ?({'|'.join(SPELLINGS)})")


def length(text: str, least: float, most: float, unit: str = "mm") -> float:
    """In millimetres, unless the cell or its column names another unit."""
    if found := _IN_A_CELL.fullmatch(cells.plain(text)):
        text, unit = found[1], SPELLINGS[found[2]]
    what = "a length in millimetres" if unit == "mm" else f"{NAMES[unit]} that come to millimetres"
    return cells.number(text, least, most, what, MILLIMETRES[unit])


def named_in(text: str) -> set[str]:
    """The units that some words name. "In" is inches only where no word follows it."""
    words = cells.words(text)
    found = {SPELLINGS[word] for word in words if word in SPELLINGS and word != "in"}
    return found | {"in"} if words[-1:] == ["in"] else found


def of_column(title: str, column: str) -> str | None:
    """The unit that a title names, if any. One that we do not know is refused."""
    found = named_in(title)
    if re.search(r"""[(\[] ?(?:"|''|\u201d|\u2032\u2032) ?[)\]]""", cells.plain(title)):
        found.add("in")
    others = [word for word in cells.words(title) if word not in (*column.split(), *SPELLINGS)]
    if found:
        is_scaled = any(word.isdigit() or word.startswith("tenth") for word in others)
        is_unclear = len(found) > 1 or is_scaled
    else:
        is_unclear = any(map(_looks_like_a_unit, others)) or bool(_IN_SOMETHING.search(title))
    if is_unclear:
        raise ValueError(
            f"We cannot tell the unit of {title!r}. Call it '{column} (mm)', '{column} (cm)' or "
            f"'{column} (in)'."
        )
    return min(found, default=None)


def _looks_like_a_unit(word: str) -> bool:
    is_misspelt = did_you_mean(word, NAMES.values(), 0.75)
    return bool(_OTHER_UNITS.fullmatch(word) or is_misspelt)
