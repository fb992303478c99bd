"""Finds the result lines in pasted text: a chat, e-mails, or the column of a form."""

import re
from collections.abc import Collection, Mapping
from itertools import chain
from typing import NamedTuple
from unicodedata import normalize

from widgets.playing.class_code import letters_of
from widgets.playing.new_game_form import NAMES
from widgets.teaching.puzzle_sequence import NO_NAME, SET_SIZE, Code, whole_code

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_BAR = r"\s*(?:\\?[|¦│\uff5c]|\t)\s*"
_NUMBER = r"\d{1,2}(?!\d|[:/.-]\d)"
"""Not the start of a time or a date, which a chat may put after the line."""
_NAME = r"(?:(?!practice\s+by\s)[^\n]){1,200}?"
# An e-mail may wrap a line at any space, and so those are all \s.
_PRACTICE = re.compile(
    rf"practice\s+by\s+(?P<name>{_NAME}(?:\n{_NAME})??){_BAR}"
    rf"code\s+(?P<code>[^|,]{{1,99}}),\s*set\s+(?P<set>\d{{1,4}}){_BAR}"
    rf"(?P<right>\d{{1,2}})\s+of\s+{SET_SIZE}\s+right\s+first\s+time{_BAR}"
    rf"missed:\s*(?P<missed>none|{_NUMBER}(?:\s*,\s*{_NUMBER})*)",
    re.IGNORECASE,
)
_AFTER_A_GAME_TITLE = (
    rf"{_BAR}code\s+(?P<code>\w{{1,99}}){_BAR}(?P<scores>[^|]{{1,400}}\s-?\d{{1,4}}){_BAR}"
    r"(?P<ending>[^|]{0,300}?(?:wins|share\s+the\s+win|missed\s+the\s+target))"
)
_SEAT_NAMES = {*NAMES, *(f"Player {seat + 1}" for seat in range(len(NAMES)))}
_A_SCORE = re.compile(r"(.+?)( \([^()]+ bot\))? (-?\d{1,4})(?:, |$)")
_PART_OF_A_RESULT = re.compile(r"practice by|right first time|missed:|\| ?code ", re.IGNORECASE)


class Marks(NamedTuple):
    """One pupil's set of puzzles."""

    name: str
    code: Code
    set_number: int
    missed: tuple[int, ...]


class GameScore(NamedTuple):
    """One person's points in a game with a class code."""

    name: str
    game: str
    code: str
    points: int
    ending: str
    """Who won, in words."""


class Damaged(NamedTuple):
    line: str
    problem: str


class Reading(NamedTuple):
    marks: list[Marks]
    scores: list[GameScore]
    repeats: int
    damaged: list[Damaged]
    chatter: list[str]
    """The lines that hold nothing like a result."""


def read(text: str, subjects: Mapping[str, object], game_titles: Collection[str]) -> Reading:
    """A signed result that comes twice counts once. The results are sorted by name."""
    text = _tidied(text)
    titles = {letters_of(title): title for title in game_titles}
    any_title = "|".join(r"\s+".join(map(re.escape, title.split())) for title in game_titles)
    a_game = re.compile(f"(?P<title>{any_title}){_AFTER_A_GAME_TITLE}", re.IGNORECASE)
    all_marks: list[Marks] = []
    games: list[tuple[GameScore, ...]] = []
    damaged: list[Damaged] = []

    def take_marks(found: re.Match[str]) -> str:
        try:
            all_marks.append(_marks(found, subjects))
        except ValueError as error:
            damaged.append(Damaged(_one_line(found[0]), str(error)))
        return _blanked(found[0])

    def take_game(found: re.Match[str]) -> str:
        games.append(_scores(found, titles[letters_of(found["title"])]))
        return _blanked(found[0])

    rest = a_game.sub(take_game, _PRACTICE.sub(take_marks, text))
    chatter = []
    for line, left_over in zip(text.split("\n"), rest.split("\n"), strict=True):
        if _PART_OF_A_RESULT.search(_one_line(left_over)):
            damaged.append(Damaged(_one_line(line), "It is cut short or changed."))
        elif line == left_over and line:
            chatter.append(_one_line(line))
    marks = _without_repeats(all_marks)
    # A table names its seats itself, so equal lines with those names may be from different pupils.
    unsigned = [game for game in games if all(score.name in _SEAT_NAMES for score in game)]
    counted = [*unsigned, *set(games).difference(unsigned)]
    scores = sorted(chain(*counted), key=lambda score: (score.name.casefold(), score))
    repeats = len(all_marks) - len(marks) + len(games) - len(counted)
    return Reading(marks, scores, repeats, damaged, chatter)


def _tidied(text: str) -> str:
    """Without blank lines, runs of spaces, and the marks that quote an e-mail. Tabs part cells."""
    lines = (
        re.sub(r"\s+", lambda run: "\t" if "\t" in run[0] else " ", line).lstrip("> \t").rstrip()
        for line in normalize("NFC", _INVISIBLE.sub("", text)).splitlines()
    )
    return "\n".join(filter(None, lines))


def _marks(found: re.Match[str], subjects: Mapping[str, object]) -> Marks:
    code = whole_code("".join(re.findall(r"\w", found["code"].casefold())), subjects)
    if code is None:
        raise ValueError("Its class code names no topic and level of ours.")
    if not int(found["set"]):
        raise ValueError("Sets are counted from 1.")
    missed = [int(number) for number in re.findall(r"\d+", found["missed"])]
    in_order = [number for number in range(1, SET_SIZE + 1) if number in missed]
    if missed != in_order or int(found["right"]) + len(missed) != SET_SIZE:
        raise ValueError("The missed puzzles do not fit the number that are right.")
    return Marks(_one_line(found["name"]), code, int(found["set"]), tuple(missed))


def _scores(found: re.Match[str], title: str) -> tuple[GameScore, ...]:
    code, ending = letters_of(found["code"]), _one_line(found["ending"])
    seats = _A_SCORE.findall(_one_line(found["scores"]))
    return tuple(GameScore(name, title, code, int(n), ending) for name, bot, n in seats if not bot)


def _without_repeats(all_marks: list[Marks]) -> list[Marks]:
    """Equal lines without a name may be from different pupils, so those all stay."""
    kept: dict[object, Marks] = {}
    for at, marks in enumerate(sorted(all_marks, key=lambda own: (own.name.casefold(), own))):
        key = at if marks.name == NO_NAME else marks._replace(name=marks.name.casefold())
        kept.setdefault(key, marks)
    return list(kept.values())


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _blanked(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)
