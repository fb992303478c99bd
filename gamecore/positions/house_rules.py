"""House rules as a caller gives them: each is a switch, or a number within limits."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from gamecore.checks import checked_number, checked_switch, shown
from gamecore.rules.statements import listing

AnyRules = TypeVar("AnyRules")


class Number(NamedTuple):
    label: str
    least: int
    most: int


NUMBERS = {
    "cards_drawn": Number("Cards drawn after a turn", 1, 10),
    "slot_stars": Number("Stars of the slots, if not the board's", 0, 9),
    "campfires": Number("Campfires for each player", 1, 8),
    "terrain_surcharge": Number("Extra cost of a new terrain", 0, 5),
    "fame_points": Number("Points for fame", 0, 50),
}


def number_labels(house_rules: Any) -> dict[str, str]:
    """The label of each of a game's house rules that is not a switch."""
    return {name: NUMBERS[name].label for name in vars(house_rules) if name in NUMBERS}


def amended(usual: AnyRules, changes: AnyRules | Mapping[str, Any] | None) -> AnyRules:
    """The house rules that a caller asked for, given whole or as a dictionary of changes."""
    if changes is None:
        return usual
    known = vars(usual)
    given = vars(changes) if isinstance(changes, type(usual)) else changes
    if not isinstance(given, Mapping):
        example = {next(iter(known)): True}
        raise ValueError(
            f"Give house rules as a dictionary, such as {example}, not {shown(changes)}."
        )
    for name in given:
        if name not in known:
            raise ValueError(f"There is no house rule {name!r}. There are {listing(known)}.")
    checked = {name: _checked(name, value, known[name]) for name, value in given.items()}
    return type(usual)(**{**known, **checked})


def _checked(name: str, value: object, usual: object) -> object:
    if name not in NUMBERS:
        return checked_switch(value, f"The house rule {name}")
    label, least, most = NUMBERS[name]
    what = f'The house rule "{label}"'
    if not isinstance(usual, tuple):
        return checked_number(value, what, most, least)
    if not isinstance(value, Sequence) or isinstance(value, str):
        raise ValueError(f"{what} is a list of whole numbers, not {value!r}.")
    return tuple(checked_number(one, f'Each number in "{label}"', most, least) for one in value)
