"""A new game of Elf, from a caller's arguments."""

from collections.abc import Mapping, Sequence

from gamecore.checks import Players, checked_edition, checked_seed, plain_arguments, player_names
from gamecore.editions.elf.edition import stand_in
from gamecore.positions.elf.birthdays import Birthday, checked_birthdays
from gamecore.positions.house_rules import amended
from gamecore.rules.chance import stream
from gamecore.rules.elf.components import Components
from gamecore.rules.elf.game import State
from gamecore.rules.elf.house_rules import HouseRules
from gamecore.rules.elf.setup import PLAYER_COUNTS, STARTING_HAND, set_up


@plain_arguments
def new_game(
    players: Players,
    *,
    seed: int | None = None,
    birthdays: Sequence[Birthday | None] | None = None,
    edition: Components | None = None,
    house_rules: HouseRules | Mapping[str, object] | None = None,
) -> State:
    """Deal a game for 2 to 4 players, given by name or by number. A seed repeats the deal."""
    names = player_names(players, PLAYER_COUNTS, "Elf")
    days = checked_birthdays(birthdays, len(names))
    edition = stand_in() if edition is None else checked_edition(edition, Components, "elf")
    dealt = STARTING_HAND * len(names)
    if len(edition.cards) < dealt or len(edition.goals) < len(names):
        raise ValueError(
            f"{len(names)} players need {dealt} path cards and {len(names)} goal cards, "
            f"and this edition has {len(edition.cards)} and {len(edition.goals)}."
        )
    rules = amended(HouseRules(), house_rules)
    return set_up(names, days, edition, rules, stream(checked_seed(seed), "deal"))
