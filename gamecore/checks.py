"""Checks on a caller's arguments. Each gives a clean value, or a ValueError with the cause."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from numbers import Integral
from typing import TypeAlias, TypeVar

from gamecore.rules.seats import checked_seat
from gamecore.rules.statements import quantity

Item = TypeVar("Item")
Players: TypeAlias = int | Sequence[str]


def player_names(players: Players, allowed: range, game: str) -> tuple[str, ...]:
    """One name for each seat, from a list of names or a number of players."""
    if isinstance(players, Integral) and not isinstance(players, bool):
        count, names = int(players), None
    elif isinstance(players, Sequence) and not isinstance(players, str):
        count, names = len(players), tuple(players)
    else:
        raise ValueError(f"Give a number of players or a list of their names, not {players!r}.")
    if count not in allowed:
        fewest = f"{allowed[0]} to " if len(allowed) > 1 else ""
        raise ValueError(f"{game} is for {fewest}{quantity(allowed[-1], 'player')}, not {count}.")
    if names is None:
        return tuple(f"Player {seat + 1}" for seat in range(count))
    for name in names:
        if not isinstance(name, str) or not name.strip():
            raise ValueError(f"Every player needs a name, and {name!r} is not one.")
        if names.count(name) > 1:
            raise ValueError(f"Two players are called {name}. Give each a name of their own.")
    return names


def checked_seats(seats: Iterable[object], players: Sequence[str], what: str) -> tuple[int, ...]:
    return tuple(sorted({checked_seat(seat, players) for seat in checked_list(seats, what)}))


def checked_number(value: object, what: str, most: int | None = None, least: int = 0) -> int:
    if isinstance(value, Integral) and least <= int(value) and (most is None or int(value) <= most):
        return int(value)
    span = f"of {least} or more" if most is None else f"from {least} to {most}"
    raise ValueError(f"{what} must be a whole number {span}, not {value!r}.")


def checked_seed(seed: object) -> int | None:
    if seed is None:
        return None
    if not isinstance(seed, Integral):
        raise ValueError(f"A seed is a whole number, not {seed!r}.")
    return int(seed)


def checked_list(items: Iterable[Item], what: str) -> tuple[Item, ...]:
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise ValueError(f"{what} must be a list, not {items!r}.")
    return tuple(items)


def renamed(names: tuple[str, ...], players: Players | None) -> tuple[str, ...]:
    """New names for the same seats, in a copy of a position."""
    if players is None or players == len(names):
        return names
    return player_names(players, range(len(names), len(names) + 1), "A copy of this position")


def by_seat(
    given: Iterable[Item | None] | Mapping[int, Item] | None, players: Sequence[str], what: str
) -> list[Item | None]:
    """One entry for each seat, with None where the caller gave nothing."""
    if isinstance(given, Mapping):
        entries = {checked_seat(seat, players): item for seat, item in given.items()}
        return [entries.get(seat) for seat in range(len(players))]
    listed = list(given or ())
    if len(listed) > len(players):
        raise ValueError(f"There are {len(listed)} entries in {what} for {len(players)} players.")
    return listed + [None] * (len(players) - len(listed))


def named(name: object, items: dict[str, Item], what: str) -> Item:
    """Look a component up by its name, and suggest the nearest if there is none."""
    if isinstance(name, str) and name in items:
        return items[name]
    raise ValueError(f"There is no {what} called {name!r}.{did_you_mean(str(name), items)}")


def did_you_mean(word: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """A sentence to add to a message, or nothing if no known word is that much like it."""
    spellings = {other.casefold(): other for other in known}
    nearest = get_close_matches(word.casefold(), spellings, 1, likeness)
    return f" Did you mean {spellings[nearest[0]]!r}?" if nearest else ""
