"""A preview says what playing the move then does, in whole seeded games."""

from collections import Counter

import pytest

from gamecore import bots, elf, everdell
from gamecore.advice.elf import preview as elf_preview
from gamecore.advice.everdell import preview as everdell_preview
from gamecore.rules.elf.scoring import slot_stars
from tests.support import EVERDELL_TABLES, states_of


def moves_in(games, move_type):
    for seed, start in enumerate(games):
        for state in states_of(start, bots.greedy, seed):
            moves = [move for move in state.moves() if isinstance(move, move_type)]
            yield from ((state, move) for move in moves[seed % 3 :: 3] or moves)


@pytest.mark.parametrize("switch", [None, "floe_once_each", "floe_passes_on"])
def test_an_elf_card_does_what_its_preview_said(switch):
    rules, met = {switch: True} if switch else None, Counter()
    games = (elf.new_game(2 + seed % 3, seed=seed, house_rules=rules) for seed in range(12))
    for state, place in moves_in(games, elf.Place):
        seat, after = state.to_move, state.play(place)
        remarks = elf_preview.remarks(state.view(seat), place)
        said = " ".join(map(str, remarks))
        can_jump = any(after.is_jump(m) for m in after.moves() if isinstance(m, elf.Place))
        facts = {
            "the next card may jump": can_jump,
            "It jumps": after.jumped != state.jumped,
            "takes a gingerbread": len(after.gingerbread[seat]) - len(state.gingerbread[seat]),
            "draws a card": len(state.pile) - len(after.pile),
            "ends the game": after.globe == seat,
        }
        assert {words: said.count(words) for words in facts} == facts
        visits = [tuple(own.values.values()) for own in remarks if "stars" in own.values]
        slots = list(enumerate(after.visited))[len(state.visited) :]
        assert visits == [(location, slot_stars(after, slot)) for slot, location in slots]
        met.update(words for words, happened in facts.items() if happened)
    assert met.keys() == facts.keys()


@pytest.mark.parametrize(("mode", "players"), EVERDELL_TABLES)
def test_an_everdell_card_does_what_its_preview_said(mode, players):
    games = (everdell.new_game(players, mode=mode, seed=seed) for seed in range(4))
    completions = 0
    for state, travel in moves_in(games, everdell.Travel):
        seat = state.to_move
        costing, *remarks = everdell_preview.remarks(state.view(seat), seat, travel.card)
        before, after = state.travelers[seat], state.play(travel).travelers[seat]
        gains = Counter()
        for values in (remark.values for remark in remarks if remark.rule == "ability"):
            gains[values["gain"]] += values["amount"]
        lit = before.campfires - costing.values["cost"] + gains["refresh"]
        assert after.campfires == min(lit, 5)
        assert after.points - before.points == gains["points"]
        assert after.cheers - before.cheers == gains["cheers"]
        foreseen = [own.values["journal"] for own in remarks if own.rule == "journal-complete"]
        completed = after.completed[len(before.completed) :]
        # A song or a journal that is drawn on the way is hidden, and can complete more.
        if after.songs == before.songs and not gains["journal"]:
            assert tuple(foreseen) == completed
        assert set(foreseen) <= set(completed)
        completions += len(foreseen)
    assert completions
