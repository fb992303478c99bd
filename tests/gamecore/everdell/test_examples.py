"""The eight published examples, set up with the stand-in components."""

from gamecore import everdell
from gamecore.everdell import Travel, travel_cost
from tests.gamecore.everdell.journeys import WINDOWS, game, go, inn

EDITION = everdell.new_game(2).edition


def having(**wanted):
    return [
        c for c in EDITION.cards if all(getattr(c, name) == value for name, value in wanted.items())
    ]


def songs_with(*symbols):
    return [song for song in EDITION.songs if song.symbols == symbols]


def test_published_example_1():
    assert travel_cost([], having(cost=1, terrain="peaks")[0]) == 2


def test_published_example_2():
    assert travel_cost(having(terrain="ridges")[:1], having(cost=3, terrain="foothills")[0]) == 4


def test_published_example_3():
    behind = [having(terrain="peaks")[0], having(terrain=None)[0]]
    assert travel_cost(behind, having(cost=3, terrain="foothills")[0]) == 4


def test_published_example_4():
    new = having(text="1 point per companion", symbols=("companion",))[0]
    visited = having(text="2 points; 1 cheer", symbols=("companion",))[:2]
    state = game(visited=visited, plan=[new], songs=songs_with("companion")[:1])
    assert go(state, new).travelers[0].points == 4


def test_published_example_5():
    first = having(cost=3, terrain="foothills", text="1 point; refresh 1")[0]
    second = having(cost=1, terrain="foothills", text="2 points; 1 cheer")[0]
    between = having(cost=2, terrain="peaks")[0]
    state = game(
        visited=having(cost=0, terrain="foothills")[:1], plan=[first, between, second], campfires=3
    )
    state = go(state, first)
    assert state.check(Travel(between)) is not None
    ada = go(state, second).travelers[0]
    assert (ada.points, ada.cheers, ada.campfires) == (3, 1, 0)


def test_published_example_6():
    assert WINDOWS[0] in EDITION.windows[0] and WINDOWS[1] in EDITION.windows[1]
    peaks = having(terrain="peaks", symbols=("companion",))
    visited = [*peaks[:3], having(terrain="ridges", symbols=("companion",))[0]]
    assert inn(round=2, visited=visited, plan=peaks[3:5]).travelers[0].cheers == 10


def test_published_example_7():
    plain = songs_with()
    ben = {"cheers": 23, "songs": plain[:2]}
    ada = inn(ben, cheers=25, songs=plain[2:4], campfires=1).travelers[0]
    assert (ada.points, ada.campfires) == (5, 1 + 1)
    ada = inn(ben, cheers=15, songs=plain[2:3], campfires=1).travelers[0]
    assert (ada.points, ada.campfires) == (0, 1 + 1 + 1)


def test_published_example_8():
    paws = having(symbols=("companion",))
    state = game(
        {"visited": paws[:1]}, round=3, visited=[having(legend="companion")[0], *paws[1:3]]
    )
    assert state.scores()[0].from_source("legends") == 10


def test_the_stand_ins_have_every_game_type_of_thing():
    effects = [effect for card in EDITION.cards for effect in card.ability]
    elements = {element for card in EDITION.cards for element in card.elements}
    assert len({card.name for card in EDITION.cards}) == len(EDITION.cards) == 144
    assert {effect.gain for effect in effects} == {"points", "refresh", "cheers", "journal"}
    assert {effect.per for effect in effects} - {None} == elements
    assert elements == {"foothills", "peaks", "ridges", "caravan", "legend", *EDITION.patches}
    assert {"companion", "wild"} < set(EDITION.patches)
    assert min(map(len, EDITION.windows)) >= 3
    assert all(easy < medium < hard for easy, medium, hard in EDITION.targets)
