"""Setting the table for a new game."""

from collections.abc import Sequence
from datetime import date
from random import Random

from gamecore.rules.chance import shuffled
from gamecore.rules.elf.components import Components
from gamecore.rules.elf.first_player import first_player
from gamecore.rules.elf.game import State
from gamecore.rules.elf.house_rules import HouseRules
from gamecore.rules.statements import Event

PLAYER_COUNTS = range(2, 5)
STARTING_HAND = 3


def set_up(
    players: tuple[str, ...],
    birthdays: Sequence[date | None],
    edition: Components,
    house_rules: HouseRules,
    rng: Random,
) -> State:
    """Each player gets three path cards and a secret goal card. The gingerbread is mixed."""
    cards, dealt = shuffled(edition.cards, rng), STARTING_HAND * len(players)
    goals = shuffled(edition.goals, rng)[: len(players)]
    first, starting = first_player(players, birthdays)
    text = "Each player has {hand} path cards face up and a secret goal card. "
    text += "The pile has {pile:card}."
    dealing = Event("setup", text, hand=STARTING_HAND, pile=len(cards) - dealt)
    secrets = [
        Event("goal-card", "{player}'s goal is {goal}.", audience=seat, player=player, goal=goal)
        for seat, (player, goal) in enumerate(zip(players, goals, strict=True))
    ]
    return State(
        edition=edition,
        house_rules=house_rules,
        players=players,
        to_move=first,
        hands=tuple(cards[top : top + STARTING_HAND] for top in range(0, dealt, STARTING_HAND)),
        pile=cards[dealt:],
        goals=goals,
        gingerbread=((),) * len(players),
        face_down=shuffled(edition.gingerbread, rng),
        events=(dealing, *secrets, starting),
    )
