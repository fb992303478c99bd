"""Other ways to play Elf. `rulebook` says what each switch does."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HouseRules:
    corner_needs_line: bool = False
    floe_once_each: bool = False
    floe_passes_on: bool = False
    cards_drawn: int = 2
    """At the end of a turn."""
    slot_stars: tuple[int, ...] = ()
    """The stars of the scoring slots, if not those on the board."""
