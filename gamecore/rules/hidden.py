"""Hidden information: what a view may copy from a state, and what is left to guess."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import fields
from typing import Any, TypeVar

Item = TypeVar("Item")


def open_facts(table_type: Any, position: object, *left_out: str) -> dict[str, Any]:
    """The values of a game's `Table` fields. Events are left out, because some are secret."""
    names = [field.name for field in fields(table_type)]
    return {name: getattr(position, name) for name in names if name not in ("events", *left_out)}


def unseen(box: Iterable[Item], seen: Iterable[Item | None]) -> tuple[Item, ...]:
    """What is in the box and not in sight, in the box's order."""
    left = Counter(box)
    left.subtract([item for item in seen if item is not None])
    return tuple(left.elements())
