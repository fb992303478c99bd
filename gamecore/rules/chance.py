"""Shuffles and draws that a seed repeats on every computer.

Python promises the same numbers on every version only for `Random.random()`, so everything here
is built on that one method.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def stream(seed: int | None, purpose: str) -> Random:
    """A generator for one purpose, so that a bot with the deal's seed cannot foresee the deal."""
    return Random() if seed is None else Random(f"{purpose} {seed}")


def choose(items: Sequence[Item], rng: Random) -> Item:
    return items[int(rng.random() * len(items))]


def shuffled(items: Iterable[Item], rng: Random) -> tuple[Item, ...]:
    """Each item draws a number, and the lowest goes first."""
    return tuple(sorted(items, key=lambda _: rng.random()))


def new_luck(rng: Random) -> int:
    """A seed for a later stream."""
    return int(rng.random() * 2**53)
