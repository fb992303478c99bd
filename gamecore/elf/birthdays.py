"""Who starts: the player whose birthday is nearest to Christmas Day."""

import re
from collections.abc import Sequence
from datetime import date
from typing import TypeAlias

from gamecore.rules import Basis, Count, Event

Birthday: TypeAlias = date | tuple[int, int] | str
"""A date, (month, day), or text such as "25 December", "Dec 25" or "12-25"."""

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
DAYS_IN_YEAR = 365
_PLAIN_YEAR, _LEAP_YEAR = 2001, 2000
CHRISTMAS = date(_PLAIN_YEAR, 12, 25)


def first_player(
    players: Sequence[str], birthdays: Sequence[Birthday | None] | None
) -> tuple[int, Event]:
    """A player who gives no birthday starts only if no one else gives one."""
    if birthdays is None:
        birthdays = [None] * len(players)
    if isinstance(birthdays, str | date) or len(birthdays) != len(players):
        raise ValueError(f"Give a list of {len(players)} birthdays, one for each player, or none.")
    days = {seat: day_of(day) for seat, day in enumerate(birthdays) if day is not None}
    if not days:
        text = "No birthdays were given, so {} starts."
        return 0, Event("first-player", text, (players[0],), "ruling")
    distances = {seat: days_from_christmas(day) for seat, day in days.items()}
    nearest = min(distances.values())
    seat, *tied = (seat for seat, distance in distances.items() if distance == nearest)
    wraps = nearest != abs((days[seat] - CHRISTMAS).days)
    basis: Basis = "ruling" if tied or wraps else "rule"
    text = "{} starts, with a birthday {} from 25 December"
    text += ", counting across the new year" * wraps
    text += ": in a tie, the earlier seat goes first." if tied else "."
    return seat, Event("first-player", text, (players[seat], Count(nearest, "day")), basis)


def days_from_christmas(day: date) -> int:
    """Forwards or backwards, whichever is shorter, round the new year too."""
    apart = abs((day - CHRISTMAS).days)
    return min(apart, DAYS_IN_YEAR - apart)


def day_of(birthday: Birthday) -> date:
    """A birthday's place in a year that has no leap day: 29 February counts as 1 March."""
    year, month, day = _parts(birthday)
    try:
        date(year, month, day)
    except (ValueError, TypeError, OverflowError):
        raise ValueError(
            f"The birthday {birthday!r} is not a day of the year. In numbers, the month goes first."
        ) from None
    return date(_PLAIN_YEAR, 3, 1) if (month, day) == (2, 29) else date(_PLAIN_YEAR, month, day)


def _parts(birthday: Birthday) -> tuple[int, int, int]:
    if isinstance(birthday, date):
        return birthday.year, birthday.month, birthday.day
    if isinstance(birthday, tuple | list) and len(birthday) == 2:
        return _LEAP_YEAR, birthday[0], birthday[1]
    text = birthday.strip().lower() if isinstance(birthday, str) else ""
    if numbers := re.fullmatch(r"(?:(\d{4})-)?(\d\d?)-(\d\d?)", text):
        return int(numbers[1] or _LEAP_YEAR), int(numbers[2]), int(numbers[3])
    day, month = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r"(?P<month>[a-z]{3,})\.?"
    for pattern in (rf"{day}\s*(?:of )?{month}", rf"{month}\s*{day}"):
        if words := re.fullmatch(pattern + r"(?:,?\s+(?P<year>\d{4}))?", text):
            for number, name in enumerate(MONTHS, 1):
                if name.lower().startswith(words["month"]):
                    return int(words["year"] or _LEAP_YEAR), number, int(words["day"])
    raise ValueError(f"The birthday {birthday!r} cannot be read. Write it like '14 March'.")
