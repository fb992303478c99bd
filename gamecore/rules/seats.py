"""Who sits where, and what they hold. Seats count from 0, and the next seat is on the left."""

from collections.abc import Sequence
from numbers import Integral
from typing import TypeVar

Item = TypeVar("Item")


def left_of(seat: int, players: Sequence[str]) -> int:
    return (seat + 1) % len(players)


def checked_seat(seat: object, players: Sequence[str]) -> int:
    if isinstance(seat, Integral) and 0 <= int(seat) < len(players):
        return int(seat)
    raise ValueError(f"There is no seat {seat!r}: the seats are 0 to {len(players) - 1}.")


def with_seat(items: tuple[Item, ...], seat: int, item: Item) -> tuple[Item, ...]:
    """One item for each seat, with a new one for this seat."""
    return (*items[:seat], item, *items[seat + 1 :])


def without(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    """The items, less the first that equals this one."""
    at = items.index(item)
    return items[:at] + items[at + 1 :]
