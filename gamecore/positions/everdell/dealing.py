"""A new game of Everdell Journeys, from a caller's arguments."""

from collections.abc import Mapping
from typing import cast

from gamecore.checks import Players, checked_edition, checked_seed, plain_arguments, player_names
from gamecore.editions.everdell.edition import stand_in
from gamecore.positions.house_rules import amended
from gamecore.rules.chance import stream
from gamecore.rules.everdell import draft
from gamecore.rules.everdell.clock import ROUNDS, TURNS_IN_ROUND
from gamecore.rules.everdell.components import LEVELS, Components
from gamecore.rules.everdell.game import State
from gamecore.rules.everdell.house_rules import HouseRules
from gamecore.rules.everdell.setup import FIRST_JOURNALS, PLAYER_COUNTS, set_up
from gamecore.rules.everdell.table import Mode
from gamecore.rules.statements import listing

_MODES = {
    "closed": ("The closed draft", PLAYER_COUNTS[1:]),
    "open": ("The open draft", PLAYER_COUNTS[1:]),
    "solo": ("The solo game", PLAYER_COUNTS[:1]),
    "co-op": ("The co-op game", PLAYER_COUNTS[1:]),
}
_USUAL_LEVEL = 2


@plain_arguments
def new_game(
    players: Players,
    *,
    seed: int | None = None,
    mode: str | None = None,
    level: int | str | None = None,
    edition: Components | None = None,
    house_rules: HouseRules | Mapping[str, object] | None = None,
) -> State:
    """Deal a game for 1 to 6 players, given by name or by number. A seed repeats the deal.

    `mode` is "closed", the published draft, or one of our own variants: "open", "co-op", or
    "solo", which is the default for one. `level` sets the target of those last two: 1, 2 or 3, or
    "easy", "medium" or "hard".
    """
    names = player_names(players, PLAYER_COUNTS, "Everdell Journeys")
    chosen = _checked_mode(mode, names)
    difficulty = _checked_level(level)
    edition = stand_in() if edition is None else checked_edition(edition, Components, "everdell")
    _require_enough(edition, len(names), chosen)
    rules = amended(HouseRules(), house_rules)
    return set_up(names, chosen, difficulty, edition, rules, stream(checked_seed(seed), "deal"))


def _checked_mode(mode: str | None, names: tuple[str, ...]) -> Mode:
    if mode is None:
        return "solo" if len(names) == 1 else "closed"
    if not isinstance(mode, str) or mode not in _MODES:
        raise ValueError(f"There is no mode {mode!r}. There are {listing(_MODES)}.")
    title, counts = _MODES[mode]
    player_names(names, counts, title)
    return cast(Mode, mode)


def _checked_level(level: int | str | None) -> int:
    for number, name in enumerate(LEVELS, 1):
        if level in (number, name):
            return number
    if level is not None:
        raise ValueError(f"A level is 1, 2 or 3, or easy, medium or hard, not {level!r}.")
    return _USUAL_LEVEL


def _require_enough(edition: Components, players: int, mode: Mode) -> None:
    """Discards come back, so the most cards are out during the last round."""
    if mode == "closed":
        cards = players * (TURNS_IN_ROUND * (ROUNDS - 1) + draft.HAND_SIZE)
    else:
        rivals = 0 if mode == "open" else (TURNS_IN_ROUND - 1) * ROUNDS
        cards = players * TURNS_IN_ROUND * ROUNDS + rivals + draft.ROW_SIZE
    journals = FIRST_JOURNALS * players
    if len(edition.cards) < cards or len(edition.journals) < journals:
        raise ValueError(
            f"This game needs {cards} journey cards and {journals} journals, "
            f"and the edition has {len(edition.cards)} and {len(edition.journals)}."
        )
