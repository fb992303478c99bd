"""Hindsight: a remembered journey and a changed one, both replayed by the rules, and compared."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, cast

from gamecore.advice.everdell.diary import (
    FORGOTTEN_JOURNAL,
    FORGOTTEN_SONG,
    Diary,
    Inn,
    Route,
    Step,
    title,
)
from gamecore.advice.everdell.discards import Chapter, worst_and_best
from gamecore.positions.everdell.position import position
from gamecore.rules.everdell import clock, inn
from gamecore.rules.everdell.clock import ROUNDS, TURNS_IN_ROUND
from gamecore.rules.everdell.components import WINDOW_COLOURS, Card, Journal, Window
from gamecore.rules.everdell.game import State
from gamecore.rules.everdell.moves import Discard, Rest, Stop, Travel
from gamecore.rules.everdell.songs_and_journals import fulfilled
from gamecore.rules.everdell.traveler import Traveler
from gamecore.rules.hidden import unseen
from gamecore.rules.statements import Event, Score, listing, quantity

YOU, NEIGHBOUR = "Your traveler", "Your neighbour"
_NO_WINDOW = Window("untyped window", 1)
"""Stands for a window that was not typed in. It matches nothing."""
OUT_OF_REACH = 10**9
SPARES = 30


class Stage(NamedTuple):
    number: int | None
    step: Step
    traveler: Traveler
    """After the step."""
    points: int
    cheers: int
    said: tuple[Event, ...]
    journals_seen: int
    """How many have been held so far."""


@dataclass(frozen=True)
class Replay:
    stages: tuple[Stage, ...]
    state: State
    stuck: str = ""
    """Why the step after the last stage cannot be taken, if there is such a step."""
    story: tuple[Chapter, ...] = ()
    at_stake: int = 0
    """The points that the worst discards would cost, of those that the diary leaves open."""

    @property
    def score(self) -> Score:
        return self.state.scores()[0]

    @property
    def traveler(self) -> Traveler:
        return self.state.travelers[0]


def replay(diary: Diary, route: Route) -> Replay:
    """With the discards that are remembered, and otherwise with the best ones."""
    # Journals change nothing but their own points, so any discards will do to find the rest.
    trial = _replay(diary, route, [])
    journals = _all_journals(diary)
    story, seen = (
        [Chapter(range(len(diary.first_journals)), frozenset())],
        len(diary.first_journals),
    )
    for stage in trial.stages:
        known = journals[: stage.journals_seen]
        done = fulfilled(stage.traveler.but(journals=known), trial.state.house_rules)
        places = frozenset(at for at, journal in enumerate(known) if journal in done)
        story.append(Chapter(range(seen, len(known)), places))
        seen = len(known)
    worst, best = worst_and_best(journals, tuple(story), diary.discarded)
    chosen = (
        _replay(diary, route, [journals[at] for at in best.discards]) if best.discards else trial
    )
    return replace(chosen, story=tuple(story), at_stake=best.points - worst.points)


def _all_journals(diary: Diary) -> tuple[Journal, ...]:
    return diary.journals + (FORGOTTEN_JOURNAL,) * SPARES


def _replay(diary: Diary, route: Route, discards: list[Journal]) -> Replay:
    state, stages, stuck = _start(diary), [], ""
    for number, step in route:
        ready = _ready_for(step, state)
        if stuck := _obstacle(ready, step):
            break
        before = state.travelers[0]
        state, events = _take(ready, step, discards)
        after = state.travelers[0]
        gains = after.points - before.points, after.cheers - before.cheers
        seen = len(_all_journals(diary)) - len(state.bag)
        stages.append(Stage(number, step, after, *gains, tuple(_told(events, step)), seen))
    # Only now, or the neighbour's symbols would earn cheers at each Inn.
    symbols = Traveler(visited=(Card("", 0, None, diary.neighbour_has or (), None, ()),))
    you = state.travelers[0]
    typed = tuple(journal for journal in you.journals if journal != FORGOTTEN_JOURNAL)
    state = state.but(travelers=(you.but(journals=typed), symbols))
    return Replay(tuple(stages), state, stuck)


def _start(diary: Diary) -> State:
    windows = [window or _NO_WINDOW for window in (*diary.windows, *[None] * ROUNDS)[:ROUNDS]]
    state = _table(tuple(windows), diary.first_journals)
    return state.but(
        song_deck=diary.songs + (FORGOTTEN_SONG,) * SPARES,
        bag=diary.drawn_journals + (FORGOTTEN_JOURNAL,) * SPARES,
    )


@lru_cache(maxsize=8)
def _table(windows: tuple[Window, ...], journals: tuple[Journal, ...]) -> State:
    state = position(players=[YOU, NEIGHBOUR], phase="pick", windows=windows)
    return state.with_traveler(0, state.travelers[0].but(journals=journals))


def _ready_for(step: Step, state: State) -> State:
    """A diary does not say where turns ended, so the clock runs to the first turn that fits."""
    if isinstance(step, Inn):
        return state
    if isinstance(step, Rest) and state.has_travelled:
        state = state.play(Stop())
    while state.phase in ("pick", "journey"):
        traveler = state.travelers[0]
        has_a_card = len(traveler.visited) < clock.cards_gained(state, 0)
        if (state.phase, state.to_move) == ("journey", 0) and (has_a_card or step == Rest()):
            plan = (step.card,) if isinstance(step, Travel) else ()
            return state.with_traveler(0, traveler.but(plan=plan, is_resting=False))
        state = cast(State, clock.advance(state))
    return state


def _obstacle(state: State, step: Step) -> str:
    if state.phase == "over":
        return f"{title(step)} comes after the third Inn, where the game ends."
    if state.phase == "inn":
        return (
            f"{title(step)} does not fit into round {state.round}. A round has {TURNS_IN_ROUND} "
            "turns, each brings one card, and a rest takes a whole turn."
        )
    if isinstance(step, Travel) and (refusal := state.check(step)):
        cost, lit = refusal.values["why"], quantity(refusal.values["lit"], "lit campfire")
        return f"{step.card} cannot be paid for. It costs {cost}, and you have {lit}."
    return ""


def _take(state: State, step: Step, discards: list[Journal]) -> tuple[State, tuple[Event, ...]]:
    """The state after a step and the discards that it forces, and the events of all of them."""
    if isinstance(step, Inn):
        to_beat = step.neighbour_cheers
        if to_beat is None:
            to_beat = 0 if step.was_famous else OUT_OF_REACH
        state = state.but(events=(), has_travelled=False)
        *_, (after, _) = inn.visit(state.with_traveler(1, Traveler(cheers=to_beat)))
        return cast(State, after), after.events
    state = state.play(step)
    events = state.events
    while state.must_discard:
        state = state.play(Discard(discards.pop(0) if discards else state.travelers[0].journals[0]))
        events += state.events
    return state, events


def _told(events: tuple[Event, ...], step: Step) -> Iterator[Event]:
    """The engine's sentences about you, less those about what only fills a gap in the diary."""
    for event in events:
        if not isinstance(step, Inn):
            yield event
        elif event.values.get("player") != YOU or event.values.get("window") == _NO_WINDOW:
            continue
        elif event.rule == "fame" and step.neighbour_cheers is None:
            yield Event("fame", "Fame, as you typed." if step.was_famous else "No fame.")
        else:
            yield event


def _gains(stage: Stage, but: Stage | None = None) -> str:
    """The sentences that explain a step's points and cheers, except those that `but` has too."""
    said = unseen(stage.said, but.said if but else ())
    return " ".join(str(e) for e in said if e.rule in ("ability", "cheers-windows", "fame"))


def reasons(real: Replay, changed: Replay) -> Iterator[tuple[int, str]]:
    """What came out differently, each with its points. They add up to the whole difference."""
    before = {stage.number: stage for stage in real.stages}
    for stage in changed.stages:
        old = before.pop(stage.number, None)
        if old is None and (stage.points or stage.cheers):
            yield stage.points, f"{title(stage.step)} is new. {_gains(stage)}"
        elif old and (old.points, old.cheers) != (stage.points, stage.cheers):
            now, then = _gains(stage, but=old), _gains(old, but=stage)
            yield stage.points - old.points, f"{title(stage.step)}. {now} (Before: {then})"
    for old in before.values():
        if old.points or old.cheers:
            gave = f"{quantity(old.points, 'point')} and {quantity(old.cheers, 'cheer')}"
            yield -old.points, f"{title(old.step)} is left out. It gave {gave}."
    then_lines, now_lines = (
        [line for line in one.score.lines if line.rule not in ("ability", "fame")]
        for one in (real, changed)
    )
    for sign, word, lines in (
        (1, "Now", unseen(now_lines, then_lines)),
        (-1, "No longer", unseen(then_lines, now_lines)),
    ):
        yield from ((sign * line.points, f"{word}: {line}") for line in lines)


def doubts(diary: Diary, *replays: Replay) -> Iterator[str]:
    """What these replays cannot know."""
    yield (
        "Whether a card was in your plan by then, and what the others would have done "
        "differently. They, and all your other decisions, stay as they were."
    )
    inns = [step for step in diary.steps if isinstance(step, Inn)]
    if len(inns) < ROUNDS:
        typed = quantity(len(inns), "Inn")
        yield f"What came later: with {typed} typed, it scores the game so far."
    windows = zip(WINDOW_COLOURS[: len(inns)], (*diary.windows, *[None] * ROUNDS), strict=False)
    if blank := tuple(colour for colour, window in windows if window is None):
        yield f"The windows that you left out ({listing(blank)}). They give no cheers here."
    if any(step.neighbour_cheers is None for step in inns):
        yield (
            "Whether fame would have changed, at an Inn without your neighbour's cheers. Step by "
            "step it stays as you typed it, and a plain 'Inn' is no fame."
        )
    travelers = [one.traveler for one in replays]
    if untyped := max(traveler.songs.count(FORGOTTEN_SONG) for traveler in travelers):
        songs = quantity(untyped, "song")
        yield (
            f"The points and symbols of {songs} that you did not type. A range allows for any "
            "symbol, and the points of the best song of ours or yours."
        )
    if diary.drawn_journals and {*diary.drawn_journals} != {FORGOTTEN_JOURNAL}:
        yield "Which journals the bag would have given. They come in the same order here."
    if any(one.at_stake for one in replays):
        yield (
            "Which journals you discarded, or would have. Those that you typed go if they can. "
            "For the others, the steps show the best choice, and a range allows for any."
        )
    held = (journal for one in replays for s in one.stages for journal in s.traveler.journals)
    if FORGOTTEN_JOURNAL in (*diary.first_journals, *held):
        yield (
            "The journals that you did not type. A range allows, for each one, the points "
            "of the best journal of ours or yours."
        )
    legends = {card.legend: None for one in travelers for card in one.visited if card.legend}
    if legends and diary.neighbour_has is None:
        yield f"Your neighbour's count of {listing(tuple(legends))}, which decides your legends."
    elif lacking := tuple(name for name in legends if name not in (diary.neighbour_has or ())):
        yield f"Your neighbour's count of {listing(lacking)}. You listed none, so it is 0 here."
    for number in sorted({number for one in replays for number in _short_rounds(one)}):
        yield (
            f"What filled round {number}. It has too few steps for {TURNS_IN_ROUND} turns, and at "
            "a real table a turn without travel is a rest."
        )


def _short_rounds(one: Replay) -> Iterator[int]:
    number, steps = 1, 0
    for stage in one.stages:
        if isinstance(stage.step, Inn):
            if steps < TURNS_IN_ROUND:
                yield number
            number, steps = number + 1, 0
        else:
            steps += 1
