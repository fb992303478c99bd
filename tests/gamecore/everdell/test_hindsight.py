"""A remembered journey, replayed."""

from dataclasses import replace
from random import Random

import pytest

from gamecore import bots, everdell
from gamecore.advice.everdell.diary import Diary, Inn, read_step
from gamecore.advice.everdell.hindsight import doubts, reasons, replay
from gamecore.editions.everdell.edition import stand_in
from gamecore.editions.everdell.typed_components import Reader
from gamecore.everdell import Rest, Travel
from tests.gamecore.everdell.journeys import WINDOWS, card, journal

COUNTER = Travel(card(cost=1, symbols="acorn", ability="2 points per acorn", name="Counter"))
ACORNS = Travel(card(cost=2, symbols="2 acorn", name="Acorns"))
DEAR = Travel(card("ridges", cost=3, name="Dear"))


def points(diary, route=None):
    return replay(diary, route or diary.route).score.total


def diary_of_a_game(seed):
    """What seat 0 would write down, and how the game ended."""
    state, rng = everdell.new_game(2, seed=seed), Random(seed)
    steps, first, drawn = [], None, []
    while state.to_move is not None:
        move = bots.greedy(state.view(state.to_move), rng)
        before, state = state, state.play(move)
        if first is None:
            first = state.travelers[0].journals
        elif before.to_move == 0 and before.phase == "journey":
            steps += [move] * isinstance(move, Travel | Rest)
            drawn += before.bag[: len(before.bag) - len(state.bag)]
        if any(event.rule == "fame" for event in state.events):
            steps.append(Inn(state.travelers[1].cheers))
    mine, theirs = state.travelers
    has = theirs.elements()
    return Diary(tuple(steps), state.windows, first, tuple(drawn), mine.songs, has), state


@pytest.mark.parametrize("seed", range(6))
def test_the_diary_of_a_real_game_replays_to_that_game(seed):
    diary, end = diary_of_a_game(seed)
    again, mine = replay(diary, diary.route), end.travelers[0]
    assert again.stuck == "" and again.state.phase == "over"
    for field in ("campfires", "points", "fame", "cheers", "songs", "visited"):
        assert getattr(again.traveler, field) == getattr(mine, field)
    for source in ("legends", "songs"):
        assert again.score.from_source(source) == end.scores()[0].from_source(source)
    for number in range(1, len(diary.steps)):
        changed = replay(diary, diary.replaced(number))
        if not changed.stuck:
            gap = changed.score.total - again.score.total
            assert sum(points for points, _ in reasons(again, changed)) == gap


def test_counting_after_collecting_gives_more():
    diary = Diary((COUNTER, ACORNS))
    real, swapped = replay(diary, diary.route), replay(diary, diary.swapped(1, 2))
    assert (real.score.total, swapped.score.total) == (2, 6)
    [(gain, why)] = reasons(real, swapped)
    assert gain == 4 and "It gives 6 points, at 2 per acorn" in why
    assert diary.moved(2, before=1) == diary.swapped(1, 2)


def test_without_the_rest_the_first_card_that_cannot_be_paid_for_is_named():
    diary = Diary((COUNTER, ACORNS, Rest(), DEAR, Rest()))
    assert replay(diary, diary.route).stuck == ""
    hasty = replay(diary, diary.replaced(3))
    assert len(hasty.stages) == 2
    assert hasty.stuck == (
        "Dear cannot be paid for. It costs 4 = 3 printed + 1 for peaks to ridges, "
        "and you have 1 lit campfire."
    )


def test_a_round_has_no_room_for_a_sixth_turn_or_a_sixth_card():
    diary = Diary((Rest(), COUNTER, Rest(), ACORNS, Rest(), Inn()))
    assert "does not fit into round 1" in replay(diary, diary.with_rest(1)).stuck
    free = Diary((Travel(card()),) * 6)
    assert len(replay(free, free.route).stages) == 5


def test_fame_follows_the_cheers_only_if_the_neighbours_are_known():
    diary = Diary((COUNTER, ACORNS, Inn(neighbour_cheers=4)), windows=WINDOWS)
    assert (points(diary), points(diary, diary.replaced(2))) == (2 + 5, 2)
    vague = replace(diary, steps=(COUNTER, ACORNS, Inn(was_famous=True)))
    assert points(vague, vague.replaced(2)) == 2 + 5
    assert "fame would have changed" in " ".join(doubts(vague, replay(vague, vague.route)))
    assert "fame" not in " ".join(doubts(diary, replay(diary, diary.route)))


def test_a_rest_brings_its_journal_and_of_four_a_hopeless_one_goes():
    hopeless = (journal("9 ridges", 9), journal("8 ridges", 9))
    drawn = (journal("acorn", 3), journal("3 acorn", 4))
    diary = Diary((Rest(), Rest(), COUNTER, ACORNS), first_journals=hopeless, drawn_journals=drawn)
    assert (points(diary), points(diary, diary.replaced(1))) == (2 + 3 + 4, 2 + 3)


@pytest.mark.parametrize("earlier", [(), (Inn(was_famous=False),)])
def test_of_four_journals_that_could_all_be_completed_the_cheapest_is_lost(earlier):
    first = (journal("acorn", 5), journal("acorn", 3))
    drawn = (journal("2 acorn", 6), journal("2 acorn", 7))
    diary = Diary((*earlier, Rest(), Rest(), ACORNS), first_journals=first, drawn_journals=drawn)
    assert replay(diary, diary.route).score.from_source("journals") == 5 + 6 + 7


def test_a_journal_that_i_forget_is_never_completed_even_by_a_wild_patch():
    diary = Diary((Rest(), Travel(card(symbols="wild"))), first_journals=(journal("ridges"),))
    played = replay(diary, diary.route)
    assert played.traveler.completed == ()
    assert "journals that you did not type" in " ".join(doubts(diary, played))


def test_a_song_that_was_never_seen_is_not_made_up():
    diary = Diary((Travel(card(ability="10 cheers")),))
    played = replay(diary, diary.route)
    assert played.score.total == 0 and "1 song that you did not type" in " ".join(
        doubts(diary, played)
    )


@pytest.mark.parametrize(
    ("line", "step"),
    [
        (" Rested. ", Rest()),
        ("INN", Inn()),
        ("End of round 2: no fame", Inn(was_famous=False)),
        ("Inn 1, neighbor had 12 cheers", Inn(12)),
        ("inn, 2 cheers", Inn(2)),
        ("inn, 2", Inn(2)),
        ("Inn Road: 0 peaks", Travel(card(name="Inn Road"))),
    ],
)
def test_steps_are_read_as_people_write_them(line, step):
    assert read_step(Reader(stand_in()), line) == step
