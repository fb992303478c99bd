"""Rows of totals, which people add below their components."""

import re
from collections.abc import Mapping, Sequence

from gamecore.editions.sheets import cells

_TOTAL = re.compile(
    r"(?:sub|zwischen|gesamt)?(?:totals?|sums?|summe)|gesamt|insgesamt|totaa?le?|somme|suma|razem"
    r"|average|avg|altogether|合計|合计|总计"
)
_BESIDE_TOTAL = re.compile(
    r"\d+|grand|sub|overall|running|of|all|the|in|for|number|no|count|copies|général|general"
    r"|(?:card|song|journal|token|window|point|star|row|cost|foothill|peak|ridge|caravan)s?"
)
_ONLY_AT_THE_END = re.compile(r"all(?: cards| songs| journals)?|count|mean|overall|tot")
_FEWEST_ADDED = 4
"""With fewer rows above it, a component is too often their sum by chance."""


def is_label(text: str, is_last: bool) -> bool:
    """As "Grand total" or "Sum of points", but not "Total Eclipse"."""
    words = cells.words(text)
    others = [word for word in words if not _TOTAL.fullmatch(word)]
    if len(others) < len(words):
        return all(map(_BESIDE_TOTAL.fullmatch, others))
    return is_last and bool(_ONLY_AT_THE_END.fullmatch(" ".join(words)))


def adds_up(last: Mapping[str, str], above: Sequence[Mapping[str, str]]) -> bool:
    """Whether a row, whatever its name, holds nothing but the sums of its columns."""
    filled = {column: text for column, text in last.items() if text and column != "name"}
    return bool(filled) and all(_is_sum(text, column, above) for column, text in filled.items())


def _is_sum(text: str, column: str, above: Sequence[Mapping[str, str]]) -> bool:
    added = [(_count(row.get(column, "")), _count(row.get("copies") or "1")) for row in above]
    sums = (sum(value for value, _ in added), sum(value * copies for value, copies in added))
    return sum(value > 0 for value, _ in added) >= _FEWEST_ADDED and _count(text) in sums


def _count(text: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,9}", text) else 0
