"""Reading birthdays as people write them."""

import re
from collections.abc import Sequence
from datetime import date
from typing import TypeAlias

Birthday: TypeAlias = date | tuple[int, int] | str
"""A date, (month, day), or text such as "25 December", "Dec 25" or "12-25"."""

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_LEAP_YEAR = 2000


def checked_birthdays(given: Sequence[Birthday | None] | None, players: int) -> list[date | None]:
    if given is None:
        return [None] * players
    if isinstance(given, str) or not isinstance(given, Sequence) or len(given) != players:
        raise ValueError(f"Give a list of {players} birthdays, one for each player, or none.")
    return [None if birthday is None else read_birthday(birthday) for birthday in given]


def read_birthday(birthday: Birthday) -> date:
    year, month, day = _parts(birthday)
    try:
        return date(year, month, day)
    except (ValueError, TypeError, OverflowError):
        raise ValueError(
            f"The birthday {birthday!r} is not a day of the year. In numbers, the month goes first."
        ) from None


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
