"""What views and samples are built from."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

Item = TypeVar("Item")


def open_facts(table: Any, position: object, *but: str) -> dict[str, Any]:
    """The fields of a game's open `Table`. Events are never among them: some have an audience."""
    return {name: getattr(position, name) for name in _names(table, "events", *but)}


@cache
def _names(table: Any, *but: str) -> list[str]:
    return [field.name for field in fields(table) if field.name not in but]


def unseen(box: Iterable[Item], seen: Iterable[Item | None]) -> tuple[Item, ...]:
    """What is in the box and not in sight, in the box's order."""
    left = Counter(box)
    left.subtract([item for item in seen if item is not None])
    return tuple(left.elements())
