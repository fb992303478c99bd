"""Judging a play before it is made. The hint is set by each test, whatever the search likes."""

from random import Random
from types import SimpleNamespace

import pytest

from gamecore import bots, elf, everdell
from gamecore.advice import lookout
from gamecore.advice.lookout import Lookout
from gamecore.advice.search import finished
from gamecore.games import game_type_of

ELF = elf.new_game(["Ada", "Ben"], seed=7)


@pytest.fixture
def lookout_for(monkeypatch):
    def make(state, hint):
        def hinting(adviser, view):
            yield
            return SimpleNamespace(moves=hint)

        monkeypatch.setattr(lookout, "hinting", hinting)
        return Lookout(game_type_of(state).adviser, state.view(state.to_move))

    return make


@pytest.fixture(scope="module")
def last_turn():
    """A solo game's last turn, in which one can travel for 5 points or more, and that journey."""
    for seed in range(50):
        state, rng = everdell.new_game(["Ada"], seed=seed, mode="solo"), Random(0)
        while state.to_move is not None:
            if everdell.Rest() in state.view(0).moves():
                last = state
            state = state.play(bots.novice(state.view(0), rng))
        adviser, view = game_type_of(last).adviser, last.view(0)
        for play in adviser.plays(view):
            if adviser.foresee(view, play).points >= 5:
                return last, play
    raise AssertionError("No such turn was found.")


def test_resting_away_the_last_turn_is_costly_and_the_reverse_is_not(lookout_for, last_turn):
    (state, journey), rest = last_turn, (everdell.Rest(),)
    found = finished(lookout_for(state, journey).objection(rest, least_loss=0.02))
    assert (found.played, found.better) == (rest, journey)
    assert found.explanation.reasons
    assert finished(lookout_for(state, rest).objection(journey, least_loss=0.02)) is None
    assert finished(lookout_for(state, journey).objection(journey, least_loss=0)) is None
    assert finished(lookout_for(state, journey).objection(rest, least_loss=5)) is None


def test_work_that_is_dropped_halfway_does_not_change_the_verdict(lookout_for, last_turn):
    (state, journey), rest = last_turn, (everdell.Rest(),)
    expected = finished(lookout_for(state, journey).objection(rest, 0.02))
    interrupted = lookout_for(state, journey)
    for steps in (1, 2, 5):
        work = interrupted.prepare((), 0.02)
        for _ in range(steps):
            next(work)
        work.close()
    assert finished(interrupted.objection(rest, 0.02)) == expected


def test_a_card_can_still_be_taken_back_but_the_end_of_a_turn_cannot(lookout_for):
    first, watching = ELF.view(0).moves()[0], lookout_for(ELF, ())
    assert not watching.is_final((), first)
    assert watching.is_final((first,), elf.EndTurn())
