"""Setting the table for a new game."""

from random import Random
from typing import cast

from gamecore.rules.chance import choose, new_luck, shuffled
from gamecore.rules.everdell import draft
from gamecore.rules.everdell.components import Components
from gamecore.rules.everdell.game import State
from gamecore.rules.everdell.house_rules import HouseRules
from gamecore.rules.everdell.table import Mode
from gamecore.rules.everdell.traveler import Traveler
from gamecore.rules.statements import Event

PLAYER_COUNTS = range(1, 7)
FIRST_JOURNALS = 3


def set_up(
    players: tuple[str, ...],
    mode: Mode,
    level: int,
    edition: Components,
    house_rules: HouseRules,
    rng: Random,
) -> State:
    """Shuffle, turn up a window of each colour, and give everyone campfires and three journals."""
    deck, songs = shuffled(edition.cards, rng), shuffled(edition.songs, rng)
    bag, drawn = shuffled(edition.journals, rng), FIRST_JOURNALS * len(players)
    windows = tuple(choose(of_one_colour, rng) for of_one_colour in edition.windows)
    has_rival = mode in ("solo", "co-op")
    text = "Everyone has {lit:campfire} lit, no points and no cheers. The windows give {windows}."
    state = State(
        edition=edition,
        house_rules=house_rules,
        mode=mode,
        level=level if has_rival else None,
        players=players,
        travelers=tuple(
            Traveler(campfires=house_rules.campfires, journals=bag[top : top + FIRST_JOURNALS])
            for top in range(0, drawn, FIRST_JOURNALS)
        ),
        rival=Traveler(campfires=0) if has_rival else None,
        windows=windows,
        deck=deck,
        song_deck=songs,
        bag=bag[drawn:],
        luck=new_luck(rng),
        events=(
            Event("setup", text, lit=house_rules.campfires, windows=windows),
            Event("first-journals", "Everyone draws three journals, and will keep two."),
        ),
    )
    if has_rival:
        text = "In our {mode} game, the score to reach is {target}, with a rival as the neighbour."
        state = state.after(Event(mode, text, "variant", mode=mode, target=state.target))
    return cast(State, draft.deal(state)) if mode == "closed" else state
