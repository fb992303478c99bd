"""Reading a typed list of path cards, or of gingerbread stars."""

import re

from gamecore.checks import named
from gamecore.rules.elf.components import Card, Components

NONE = "none"
_MOST_COMMAS_IN_A_NAME = 5


def normalised(name: str) -> str:
    return re.sub(r"[\s,;]", "", name.casefold())


def read_hand(edition: Components, text: str) -> list[Card]:
    """The named cards, in any case and spacing. A name may hold commas: the longest wins."""
    cards = {normalised(card.name): card for card in edition.cards}
    by_name = {card.name: card for card in edition.cards}
    pieces = [] if text.lower() == NONE else list(filter(normalised, re.split(r"[,;]", text)))
    hand = []
    while pieces:
        spans = range(_MOST_COMMAS_IN_A_NAME + 1, 0, -1)
        size = next((n for n in spans if normalised("".join(pieces[:n])) in cards), 1)
        found = cards.get(normalised("".join(pieces[:size])))
        hand.append(found or named(pieces[0].strip(), by_name, "path card"))
        del pieces[:size]
    return hand


def read_stars(text: str) -> list[int | None]:
    """The stars of each typed token, with None where they are secret."""
    words = re.sub(rf"stars?|and|{NONE}|[,;+]", " ", text.lower()).replace("?", " ? ").split()
    if not all(re.fullmatch(r"\?|[0-9]{1,2}", word) for word in words):
        raise ValueError(f"Type each token's stars, as in '2, 1', or ? or none, not {text!r}.")
    return [None if word == "?" else int(word) for word in words if word != "0"]
