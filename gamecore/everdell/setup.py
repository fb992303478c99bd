"""Setting the table for a new game."""

from collections.abc import Mapping
from typing import cast

from gamecore.chance import choose, new_luck, shuffled, stream
from gamecore.everdell import draft
from gamecore.everdell.edition import LEVELS, Edition, stand_in
from gamecore.everdell.state import State
from gamecore.everdell.table import ROUNDS, TURNS_IN_ROUND, Mode
from gamecore.everdell.traveler import USUAL, HouseRules, Traveler
from gamecore.house import amended
from gamecore.rules import Event, Listing
from gamecore.seats import Players, player_names

PLAYER_COUNTS = range(1, 7)
FIRST_JOURNALS = 3
_MODES = {
    "closed": ("The closed draft", PLAYER_COUNTS[1:]),
    "open": ("The open draft", PLAYER_COUNTS[1:]),
    "solo": ("The solo game", PLAYER_COUNTS[:1]),
    "co-op": ("The co-op game", PLAYER_COUNTS[1:]),
}
_USUAL_LEVEL = 2


def new_game(
    players: Players,
    *,
    seed: int | None = None,
    mode: str | None = None,
    level: int | str | None = None,
    edition: Edition | None = None,
    house_rules: HouseRules | Mapping[str, object] | None = None,
) -> State:
    """Deal a game for 1 to 6 players, given by name or by number. A seed repeats the deal.

    `mode` is "closed", the published draft, or one of our own variants: "open", "co-op", or
    "solo", which is the default for one. `level` sets the target of those last two: 1, 2 or 3, or
    "easy", "medium" or "hard".
    """
    names = player_names(players, PLAYER_COUNTS, "Everdell Journeys")
    chosen = _checked_mode(mode, names)
    has_rival = chosen in ("solo", "co-op")
    difficulty = _checked_level(level)
    edition = edition or stand_in()
    _require_enough(edition, len(names), chosen)
    rules = amended(USUAL, house_rules)
    rng = stream(seed, "deal")
    deck, songs = shuffled(edition.cards, rng), shuffled(edition.songs, rng)
    bag = shuffled(edition.journals, rng)
    windows = tuple(choose(colour, rng) for colour in edition.windows)
    drawn = FIRST_JOURNALS * len(names)
    text = "Everyone has {} lit campfires, no points and no cheers. The windows give {}."
    state = State(
        edition=edition,
        house_rules=rules,
        mode=chosen,
        level=difficulty if has_rival else None,
        players=names,
        travelers=tuple(
            Traveler(campfires=rules.campfires, journals=bag[top : top + FIRST_JOURNALS])
            for top in range(0, drawn, FIRST_JOURNALS)
        ),
        rival=Traveler(campfires=0) if has_rival else None,
        windows=windows,
        deck=deck,
        song_deck=songs,
        bag=bag[drawn:],
        luck=new_luck(rng),
        events=(
            Event("setup", text, (rules.campfires, Listing(windows))),
            Event("first-journals", "Everyone draws three journals, and will keep two."),
        ),
    )
    if has_rival:
        text = "In our {} game, the score to reach is {}, with a rival as the neighbour."
        state = state.after(Event(chosen, text, (chosen, state.target), "variant"))
    return draft.deal(state) if chosen == "closed" else state


def _checked_mode(mode: str | None, names: tuple[str, ...]) -> Mode:
    if mode is None:
        return "solo" if len(names) == 1 else "closed"
    if not isinstance(mode, str) or mode not in _MODES:
        raise ValueError(f"There is no mode {mode!r}. There are {Listing(tuple(_MODES))}.")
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


def _require_enough(edition: Edition, players: int, mode: Mode) -> None:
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
