"""House rules: other readings of a rule, and other numbers to experiment with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, TypeVar

from gamecore.rules import Listing
from gamecore.seats import checked_number


def number(usual: Any, label: str, least: int, most: int) -> Any:
    """A field for a whole number, or for a row of them if the usual value is a tuple."""
    return field(default=usual, metadata={"label": label, "least": least, "most": most})


@dataclass(frozen=True)
class House:
    """The base of each game's house rules. Its fields are switches, or are made by `number`."""

    def __post_init__(self) -> None:
        for rule in fields(self):
            value, what = getattr(self, rule.name), f"The house rule {rule.name}"
            if not rule.metadata:
                if not isinstance(value, bool):
                    raise ValueError(f"{what} is True or False, not {value!r}.")
                continue
            limits = rule.metadata["most"], rule.metadata["least"]
            if not isinstance(rule.default, tuple):
                value = checked_number(value, what, *limits)
            elif isinstance(value, Sequence) and not isinstance(value, str):
                value = tuple(checked_number(one, f"Each of {rule.name}", *limits) for one in value)
            else:
                raise ValueError(f"{what} is a list of whole numbers, not {value!r}.")
            object.__setattr__(self, rule.name, value)

    def numbers(self) -> dict[str, str]:
        """The label of each rule that is a number."""
        return {rule.name: rule.metadata["label"] for rule in fields(self) if rule.metadata}


AnyHouse = TypeVar("AnyHouse", bound=House)


def amended(usual: AnyHouse, changes: AnyHouse | Mapping[str, Any] | None) -> AnyHouse:
    """The house rules that a caller asked for, given whole or as a dictionary of changes."""
    if changes is None:
        return usual
    if isinstance(changes, type(usual)):
        return changes
    known = tuple(rule.name for rule in fields(usual))
    if not isinstance(changes, Mapping):
        raise ValueError(f"Give house rules as a dictionary, such as {{{known[0]!r}: True}}.")
    for name in changes:
        if name not in known:
            raise ValueError(f"There is no house rule {name!r}. There are {Listing(known)}.")
    return replace(usual, **changes)
