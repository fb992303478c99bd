"""Setting the table for a new game."""

from collections.abc import Mapping, Sequence

from gamecore.chance import shuffled, stream
from gamecore.elf.birthdays import Birthday, first_player
from gamecore.elf.components import Edition, stand_in
from gamecore.elf.state import State
from gamecore.elf.table import USUAL, HouseRules
from gamecore.house import amended
from gamecore.rules import Event, Listing
from gamecore.seats import Players, player_names

PLAYER_COUNTS = range(2, 5)
STARTING_HAND = 3


def new_game(
    players: Players,
    *,
    seed: int | None = None,
    birthdays: Sequence[Birthday | None] | None = None,
    edition: Edition | None = None,
    house_rules: HouseRules | Mapping[str, object] | None = None,
) -> State:
    """Deal a game for 2 to 4 players, given by name or by number. A seed repeats the deal."""
    names = player_names(players, PLAYER_COUNTS, "Elf")
    first, starting = first_player(names, birthdays)
    edition = edition or stand_in()
    dealt = STARTING_HAND * len(names)
    if len(edition.cards) < dealt or len(edition.goals) < len(names):
        raise ValueError(
            f"{len(names)} players need {dealt} path cards and {len(names)} goal cards, "
            f"and this edition has {len(edition.cards)} and {len(edition.goals)}."
        )
    rng = stream(seed, "deal")
    cards = shuffled(edition.cards, rng)
    goals = shuffled(edition.goals, rng)[: len(names)]
    text = "Each player has {} path cards face up and a secret goal card. {} cards are in the pile."
    return State(
        edition=edition,
        house_rules=amended(USUAL, house_rules),
        players=names,
        to_move=first,
        hands=tuple(cards[top : top + STARTING_HAND] for top in range(0, dealt, STARTING_HAND)),
        pile=cards[dealt:],
        goals=goals,
        gingerbread=((),) * len(names),
        face_down=shuffled(edition.gingerbread, rng),
        events=(
            Event("setup", text, (STARTING_HAND, len(cards) - dealt)),
            *(
                Event("goal-card", "{}'s goal is {}.", (names[seat], Listing(goal)), audience=seat)
                for seat, goal in enumerate(goals)
            ),
            starting,
        ),
    )
