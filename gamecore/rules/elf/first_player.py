"""Who starts: the player whose birthday is nearest to Christmas Day."""

from collections.abc import Sequence
from datetime import date

from gamecore.rules.statements import Basis, Event

DAYS_IN_YEAR = 365
CHRISTMAS = date(2001, 12, 25)
"""Any year without a leap day would do."""


def in_plain_year(birthday: date) -> date:
    """The same day in the year of `CHRISTMAS`. 29 February counts as 1 March."""
    if (birthday.month, birthday.day) == (2, 29):
        return date(CHRISTMAS.year, 3, 1)
    return date(CHRISTMAS.year, birthday.month, birthday.day)


def days_from_christmas(birthday: date) -> int:
    """Forwards or backwards, whichever is shorter, round the new year too."""
    apart = abs((in_plain_year(birthday) - CHRISTMAS).days)
    return min(apart, DAYS_IN_YEAR - apart)


def first_player(players: Sequence[str], birthdays: Sequence[date | None]) -> tuple[int, Event]:
    """A player who gives no birthday starts only if no one else gives one."""
    given = {seat: day for seat, day in enumerate(birthdays) if day is not None}
    if not given:
        text = "No birthdays were given, so {player} starts."
        return 0, Event("first-player", text, "ruling", player=players[0])
    days = min(map(days_from_christmas, given.values()))
    seat, *tied = (seat for seat, day in given.items() if days_from_christmas(day) == days)
    crosses_new_year = days != abs((in_plain_year(given[seat]) - CHRISTMAS).days)
    text = "{player} starts, with a birthday {days:day} from 25 December"
    if crosses_new_year:
        text += ", counting across the new year"
    text += ": in a tie, the earlier seat goes first." if tied else "."
    basis: Basis = "ruling" if tied or crosses_new_year else "rule"
    return seat, Event("first-player", text, basis, player=players[seat], days=days)
