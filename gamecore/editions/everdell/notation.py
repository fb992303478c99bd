"""Typing a component in as it reads. The bundled data is read the same way."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from gamecore.checks import checked_number
from gamecore.rules.everdell.components import (
    CARAVAN,
    LEGEND,
    TERRAINS,
    WAYSTONES,
    WILD,
    Card,
    Effect,
    Element,
    Gain,
    Journal,
    Song,
    Window,
    singular,
)

Elements: TypeAlias = str | Iterable[str]
"""A list, or text such as "2 peaks, companion"."""

_SPELLINGS = {
    **{singular(terrain): terrain for terrain in TERRAINS},
    **{f"{name}s": name for name in (*WAYSTONES, WILD, "companion", "feather", "lantern")},
    "berries": "berry",
    "wild patch": WILD,
}
_NUMBER = r"(?P<amount>\d{1,2}|an?|one|two|three)"
_NUMBER_WORDS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3}
_PHRASES: dict[Gain, str] = {
    "points": rf"(?:gain |score )?{_NUMBER} ?(?:points?|pts?)",
    "cheers": rf"(?:gain )?{_NUMBER} cheers?",
    "refresh": rf"(?:refresh(?:e[sd])? |(?=\w+ campfire)){_NUMBER}(?: campfires?)?",
    "journal": rf"(?:draw )?{_NUMBER} journals?",
}
_MOST_CHEERS = 3
WHAT_IT_GAVE = "If it does something else, write what it gave: 'gave 3 points', or 'gave nothing'."


def card(
    *,
    cost: int,
    terrain: str | None = None,
    symbols: Elements = (),
    ability: str = "",
    legend: str | None = None,
    name: str | None = None,
) -> Card:
    """A journey card. One without a terrain is a caravan; `legend` names a legend's element."""
    cost = checked_number(cost, "A card's cost")
    ground = element_named(terrain) if terrain else CARAVAN
    if ground not in (*TERRAINS, CARAVAN):
        raise ValueError(
            f"A terrain is foothills, peaks or ridges, not {terrain!r}. A caravan has none."
        )
    marks = elements(symbols)
    if set(marks) & set(TERRAINS):
        raise ValueError("A card's symbols are patches and waystones. Give its terrain as terrain.")
    if CARAVAN in marks and ground != CARAVAN:
        raise ValueError(f"A caravan has no terrain, and this card has {ground}.")
    if LEGEND in marks and not legend:
        raise ValueError("A legend counts an element. Name it, such as companion.")
    waystones = [CARAVAN] if ground == CARAVAN else []
    if legend:
        waystones.append(LEGEND)
    return Card(
        name=name or f"{ground.capitalize()} {cost}",
        cost=cost,
        terrain=None if ground == CARAVAN else ground,
        symbols=(*marks, *(waystone for waystone in waystones if waystone not in marks)),
        legend=element_named(legend) if legend else None,
        ability=effects(ability),
    )


def song(*, points: int, symbols: Elements = (), name: str = "Song") -> Song:
    return Song(name, checked_number(points, "A song's points"), elements(symbols))


def journal(*, needs: Elements, points: int, name: str = "Journal") -> Journal:
    listed = elements(needs)
    if not listed:
        raise ValueError("A journal needs at least one element, such as '2 peaks, companion'.")
    return Journal(name, listed, checked_number(points, "A journal's points"))


def window(*, element: str, cheers: int) -> Window:
    return Window(
        element_named(element), checked_number(cheers, "A window's cheers", _MOST_CHEERS, 1)
    )


def element_named(text: object) -> Element:
    """Any other name than a terrain's or a waystone's is a patch, so that yours can be used."""
    name = " ".join(text.lower().split()) if isinstance(text, str) else ""
    if not name or name[0].isdigit():
        raise ValueError(f"An element is a name such as 'peaks' or 'companion', not {text!r}.")
    return _SPELLINGS.get(name, name)


def possible_singulars(word: str) -> list[str]:
    """What a patch may be called, if this is its plural. The likeliest comes first."""
    endings = (("ies", "y"), ("ves", "f"), ("es", ""), ("s", ""))
    stems = ((word.removesuffix(many), one) for many, one in endings if word.endswith(many))
    return [stem + one for stem, one in stems if stem + one]


def elements(given: Elements) -> tuple[Element, ...]:
    if not isinstance(given, Iterable):
        raise ValueError(f"Give elements as text, such as '2 peaks, companion', not {given!r}.")
    parts = re.split(r"[,;+]| and ", given) if isinstance(given, str) else given
    found: list[Element] = []
    for part in parts:
        if counted := re.fullmatch(r"\s*(\d{1,2})\s*x?\s+(.+)", str(part)):
            found += [element_named(counted[2])] * int(counted[1])
        elif str(part).strip():
            found.append(element_named(part))
    return tuple(found)


def effects(text: str) -> tuple[Effect, ...]:
    if not isinstance(text, str):
        raise ValueError(f"Give an ability as text, such as '2 points; refresh 1', not {text!r}.")
    parts = (" ".join(part.split()) for part in re.split(r"[;,.]| and ", text.lower()))
    gifts = (re.sub(r"^(?:it )?(?:gave|gives) ", "", part) for part in parts)
    return tuple(_effect(gift) for gift in gifts if gift not in ("", "nothing"))


def _effect(text: str) -> Effect:
    for gain, phrase in _PHRASES.items():
        if found := re.fullmatch(rf"\+?{phrase}(?: (?:per|for each|for every) (?P<per>.+))?", text):
            amount = _NUMBER_WORDS.get(found["amount"]) or int(found["amount"])
            return Effect(gain, amount, element_named(found["per"]) if found["per"] else None)
    raise ValueError(
        f"The ability {text!r} cannot be read. Write '2 points', '1 cheer', 'refresh 1' or "
        "'draw 1 journal', with 'per companion' after it if it counts something. " + WHAT_IT_GAVE
    )
