"""A seed deals the game that it dealt in the release. Never record `games.jsonl` again."""

from math import floor
from random import Random
from zlib import crc32

import pytest

from gamecore import bots, elf, everdell, simulate
from tests.release import page
from tests.release.records import recorded, totals
from widgets import table

GAMES = {"elf": elf, "everdell": everdell}
ROWS = recorded("games")


def names(components):
    return [component.name for component in components]


def checksum(facts):
    """Stands for a list that is too long to read."""
    return f"{crc32(repr(facts).encode()):08x}"


def deal_of(game, state):
    """The first card on the table or in a hand, and a checksum of where everything lies."""
    if game == "elf":
        piles = [*map(names, state.hands), names(state.pile), *map(list, state.goals)]
    else:
        piles = [names(state.row), *(names(own.hand) for own in state.travelers)]
        piles += [names(own.journals) for own in state.travelers]
        piles += map(names, (state.deck, state.song_deck, state.bag))
        piles += [[f"{window.cheers} {window.element}" for window in state.windows]]
    return [next(pile[0] for pile in piles if pile), checksum([state.to_move, piles])]


def gist(move):
    if isinstance(move, elf.Place):
        # Cut at an odd fraction, so that a float's last digit cannot tip a round figure over.
        x, y, angle = (floor(number + 0.4137) for number in (move.x, move.y, move.angle))
        return move.card.name, x, y, angle % 360
    component = getattr(move, "card", None) or getattr(move, "journal", None)
    return type(move).__name__, component and component.name


def ending_of(state, player):
    """Plays to the end. `menus` is a checksum of every list of moves on the way, in its order."""
    rng, menus = Random(1), []
    while state.to_move is not None:
        moves = state.moves()
        menus.append([state.to_move, *map(gist, moves)])
        if player == "dice":
            state = state.play(moves[int(rng.random() * len(moves))])
        else:
            state = state.play(getattr(bots, player)(state.view(state.to_move), rng))
    return {
        "scores": totals(state),
        "winners": list(state.winners()),
        "turns": state.turn,
        "menus": checksum(menus),
    }


def dealt(row):
    return GAMES[row["game"]].new_game(row["players"], **row["with"])


def title(row):
    options = (f"{name}={value}" for name, value in row["with"].items())
    return " ".join([row["game"], str(row["players"]), row["by"], *options])


@pytest.mark.parametrize("row", ROWS, ids=title)
def test_my_seed_deals_the_same_game_and_the_same_choices_end_it_the_same_way(row):
    state = dealt(row)
    assert deal_of(row["game"], state) == row["deal"]
    assert ending_of(state, row["by"]) == row["end"]


@pytest.mark.parametrize("row", recorded("series"), ids=lambda row: row["game"])
def test_my_experiment_plays_the_same_games(row):
    result = simulate(GAMES[row["game"]].new_game, [bots.greedy, bots.novice], games=3, seed=5)
    assert [int(seed) for seed in result.seeds] == row["seeds"]
    assert result.scores.tolist() == row["scores"]


@pytest.mark.parametrize("row", recorded("table_codes"), ids=lambda r: f"{r['game']} {r['code']}")
def test_our_class_code_deals_the_same_game_at_the_table(row):
    shown = table(GAMES[row["game"]].new_game(2, seed=0))
    page.unfold(shown, "New game")
    page.control(shown, "Class code").value = row["code"]
    page.click(shown, "Deal a new game")
    assert deal_of(row["game"], shown.state) == row["deal"]


@pytest.mark.parametrize("row", recorded("positions"), ids=lambda row: row["game"])
def test_what_i_leave_out_of_a_position_is_dealt_as_before(row):
    state = GAMES[row["game"]].position(**row["with"])
    assert deal_of(row["game"], state) == row["deal"]
