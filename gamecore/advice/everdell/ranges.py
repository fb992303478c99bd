"""How far Hindsight's answer could move with what the diary leaves out."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from gamecore.advice.everdell.diary import FORGOTTEN_JOURNAL, FORGOTTEN_SONG, Diary, Inn, Route
from gamecore.advice.everdell.hindsight import OUT_OF_REACH, SPARES, Replay, replay
from gamecore.editions.everdell.edition import stand_in
from gamecore.rules.everdell import scoring
from gamecore.rules.everdell.components import TERRAINS, WAYSTONES, WILD, Card, Song
from gamecore.rules.everdell.traveler import Traveler
from gamecore.rules.hidden import unseen


class Range(NamedTuple):
    least: int
    most: int

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"


class Ranges(NamedTuple):
    real: Range
    changed: Range
    gain: Range
    may_be_stuck: bool
    """Whether the change could not be paid for if fame went another way."""


def ranges(diary: Diary, route: Route, real: Replay, changed: Replay) -> Ranges:
    """Both journeys meet the same guesses at the songs and the neighbour."""
    found: list[tuple[Range, Range, Range]] = []
    may_be_stuck = False
    for songs, inns in product(_song_guesses(diary, real, changed), _inn_guesses(real, changed)):
        guess = replace(diary, songs=songs)
        then, now = (
            replay(guess, [(number, inns.get(number, step)) for number, step in one])
            if inns or songs != diary.songs
            else known
            for one, known in ((diary.route, real), (route, changed))
        )
        may_be_stuck |= bool(now.stuck and not then.stuck)
        if not (then.stuck or now.stuck):
            found.append(_with_journals_and_legends(guess, then, now))
    spans = (
        Range(min(one.least for one in column), max(one.most for one in column))
        for column in zip(*found, strict=True)
    )
    return Ranges(next(spans), next(spans), next(spans), may_be_stuck)


def _song_guesses(diary: Diary, *replays: Replay) -> Iterator[tuple[Song, ...]]:
    """As typed; then each missing song at its dearest, without a symbol and with every symbol."""
    yield diary.songs
    if any(FORGOTTEN_SONG in one.traveler.songs for one in replays):
        points = max(song.points for song in (*stand_in().songs, *diary.songs))
        for symbols in ((), (*TERRAINS, *WAYSTONES, WILD)):
            guess = replace(FORGOTTEN_SONG, points=points, symbols=symbols)
            songs = (*diary.songs, *[FORGOTTEN_SONG] * SPARES)
            yield tuple(guess if song == FORGOTTEN_SONG else song for song in songs)


def _inn_guesses(real: Replay, changed: Replay) -> Iterator[dict[int | None, Inn]]:
    """For each Inn without the neighbour's cheers, a count for each way that fame could go."""
    after = {stage.number: stage.traveler.cheers for stage in changed.stages}
    choices = []
    for stage in real.stages:
        if isinstance(stage.step, Inn) and stage.step.neighbour_cheers is None:
            then = stage.traveler.cheers
            now = after.get(stage.number, then)
            counts = {(then >= n, now >= n): n for n in (then, then + 1, 0, OUT_OF_REACH)}
            choices.append(
                [
                    (stage.number, Inn(count))
                    for (is_famous, _), count in counts.items()
                    if stage.step.was_famous in (None, is_famous)
                ]
            )
    return map(dict, product(*choices))


def _with_journals_and_legends(
    diary: Diary, real: Replay, changed: Replay
) -> tuple[Range, Range, Range]:
    then, now = _journal_slack(diary, real), _journal_slack(diary, changed)
    gain = Range(now.least - then.most, now.most - then.least)
    if _journal_story(diary, real) == _journal_story(diary, changed):
        gain = Range(0, 0)
    totals = real.score.total, changed.score.total
    bases = (*totals, totals[1] - totals[0])
    spans = [
        Range(base + one.least, base + one.most)
        for base, one in zip(bases, (then, now, gain), strict=True)
    ]
    if diary.neighbour_has is None:
        for losses in _legend_losses(real, changed):
            spans = [
                Range(span.least + min(loss), span.most + max(loss))
                for span, loss in zip(spans, losses, strict=True)
            ]
    return spans[0], spans[1], spans[2]


def _untyped_journals(diary: Diary, one: Replay) -> int:
    seen = one.story[-1].drawn.stop
    return seen - sum(journal != FORGOTTEN_JOURNAL for journal in diary.journals[:seen])


def _journal_slack(diary: Diary, one: Replay) -> Range:
    """What other discards, and journals that were not typed, could take away or add."""
    untyped = _untyped_journals(diary, one)
    if not untyped:
        return Range(-one.at_stake, 0)
    # An untyped journal that was completed made room, so perhaps no other had to go.
    within_reach = unseen([diary.journals[at] for at in one.story[-1].fulfilled], diary.discarded)
    spared = sum(j.points for j in within_reach) - one.score.from_source("journals")
    dearest = max(journal.points for journal in (*stand_in().journals, *diary.journals))
    return Range(-one.at_stake, max(spared, 0) + untyped * dearest)


def _journal_story(diary: Diary, one: Replay) -> object:
    """If this is equal for two journeys, then so are their journals' points."""
    draws = [chapter for chapter in one.story if chapter.drawn]
    shown: list[Traveler] = []
    if _untyped_journals(diary, one):
        stages = zip(one.stages, one.story[1:], strict=True)
        shown = [*(stage.traveler for stage, chapter in stages if chapter.drawn), one.traveler]
    return draws, one.story[-1].fulfilled, [sorted(traveler.elements()) for traveler in shown]


def _legend_losses(*replays: Replay) -> Iterator[list[tuple[int, ...]]]:
    """For each legend's element: what each count of the neighbour's does to the three figures."""
    travelers = [one.traveler for one in replays]
    for element in {card.legend for one in travelers for card in one.visited if card.legend}:
        rows = []
        for theirs in range(max(len(one.elements()) for one in travelers) + 2):
            neighbour = Traveler(visited=(Card("", 0, None, (element,) * theirs, None, ()),))
            then, now = (
                _legend_points(one, neighbour, element) - _legend_points(one, Traveler(), element)
                for one in replays
            )
            rows.append((then, now, now - then))
        yield list(zip(*rows, strict=True))


def _legend_points(one: Replay, neighbour: Traveler, element: str) -> int:
    lines = scoring.scores(one.state.with_traveler(1, neighbour))[0].lines
    return sum(
        line.points
        for line in lines
        if line.rule == "legend" and line.values["card"].legend == element
    )
