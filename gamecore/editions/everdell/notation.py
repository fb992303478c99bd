"""Typing a component in as it reads. The bundled data is read the same way."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from gamecore.checks import checked_number
from gamecore.editions.everdell.element_words import (
    NOTHING,
    NUMBER,
    Elements,
    element_named,
    is_quoted,
    likely_singular,
    number_in,
    one_by_one,
    pieces,
    quoted,
    spelt,
    tidied,
)
from gamecore.rules.everdell.components import (
    CARAVAN,
    LEGEND,
    TERRAINS,
    Card,
    Effect,
    Element,
    Gain,
    Journal,
    Song,
    Window,
    is_patch,
)

_AMOUNT = rf"\+?(?P<amount>{NUMBER})"
_GET = r"(?:(?:you )?(?:gain|get|score|earn|take|receive)s? )?"
_REFRESH = r"(?:refresh(?:e[sd])?|relights?) (?:up to )?"
_PHRASES: dict[Gain, str] = {
    "points": rf"{_GET}{_AMOUNT} ?(?:(?:victory )?points?|pts?|vps?)",
    "cheers": rf"{_GET}{_AMOUNT} cheers?",
    "refresh": rf"(?:{_REFRESH}|{_GET}(?=\S+ campfire)){_AMOUNT}(?: campfires?)?",
    "journal": rf"(?:draws? |{_GET}){_AMOUNT} journals?",
}
PER = r"(?: (?:per|for each|for every) | ?/ ?)"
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
    return assembled_card(
        name=_name(name, ""),
        cost=checked_number(cost, "A card's cost"),
        terrain=CARAVAN if _is_blank(terrain) else _terrain(terrain),
        symbols=_elements(symbols),
        legend=None if _is_blank(legend) else _element(legend),
        ability=effects(ability, _element),
    )


def assembled_card(
    *,
    cost: int,
    terrain: Element | None,
    name: str = "",
    symbols: Sequence[Element] = (),
    legend: Element | None = None,
    ability: Sequence[Effect] = (),
) -> Card:
    """A card from parts that have been read already, with the waystones that follow from them."""
    ground = terrain or CARAVAN
    if set(symbols) & set(TERRAINS):
        raise ValueError("A card's symbols are patches and waystones. Give its terrain as terrain.")
    if CARAVAN in symbols and ground != CARAVAN:
        raise ValueError(f"A caravan has no terrain, and this card has {ground}.")
    if LEGEND in symbols and not legend:
        raise ValueError("A legend counts an element. Name it, such as companion.")
    waystones = [CARAVAN] if ground == CARAVAN else []
    if legend:
        waystones.append(LEGEND)
    return Card(
        name=name or f"{ground.capitalize()} {cost}",
        cost=cost,
        terrain=None if ground == CARAVAN else ground,
        symbols=(*symbols, *(waystone for waystone in waystones if waystone not in symbols)),
        legend=legend,
        ability=tuple(ability),
    )


def song(*, points: int, symbols: Elements = (), name: str = "Song") -> Song:
    return Song(_name(name, "Song"), checked_number(points, "A song's points"), _elements(symbols))


def journal(*, needs: Elements, points: int, name: str = "Journal") -> Journal:
    if isinstance(needs, str):
        refuse_choice(needs)
    listed = _elements(needs)
    if not listed:
        raise ValueError("A journal needs at least one element, such as '2 peaks, companion'.")
    return Journal(_name(name, "Journal"), listed, checked_number(points, "A journal's points"))


def window(*, element: str, cheers: int) -> Window:
    return Window(_element(element), window_cheers(cheers))


def window_cheers(cheers: int) -> int:
    return checked_number(cheers, "A window's cheers", _MOST_CHEERS, 1)


def refuse_choice(needs: str) -> None:
    if len(pieces(tidied(needs), "[/|]")) > 1:
        raise ValueError(
            f"{needs!r} could mean all of them or just one. A journal needs all that it lists, "
            "so put commas between them."
        )


def effects(text: str, read: Callable[[str], Element] = element_named) -> tuple[Effect, ...]:
    """`read` is given the words for whatever an effect counts."""
    if not isinstance(text, str):
        raise ValueError(f"Give an ability as text, such as '2 points; refresh 1', not {text!r}.")
    unwrapped = re.sub(r"\n(?=per |for )|(?:(?<=\bper)|(?<=each)|(?<=every))\n", " ", tidied(text))
    parts = pieces(unwrapped, r"[;,.&\n]|(?<!\S)(?:and|then|plus) |(?<=\S) ?\+")
    gifts = (re.sub(r"^(?:it )?(?:gave|gives) ", "", part) for part in parts)
    return tuple(_effect(gift, read) for gift in gifts if not NOTHING.fullmatch(gift))


def ability_text(ability: Sequence[Effect], spell: Callable[[Element], str] = spelt) -> str:
    """Text that reads back as these effects, whatever their patches are called."""
    return "; ".join(
        str(replace(effect, per=spell(effect.per)) if effect.per else effect) for effect in ability
    )


def as_argument(element: Element) -> str:
    """Text that `card`, `song`, `journal` and `window` read as exactly this element."""
    text = spelt(element)
    return text if _element(text) == element else quoted(element)


def _effect(text: str, read: Callable[[str], Element]) -> Effect:
    for gain, phrase in _PHRASES.items():
        if found := re.fullmatch(rf"(?:\+ )?{phrase}(?:{PER}(?P<per>.+))?", text):
            try:
                per = read(found["per"]) if found["per"] else None
            except ValueError as error:
                raise ValueError(f"An ability counts one element. {error} {WHAT_IT_GAVE}") from None
            return Effect(gain, number_in(found["amount"]), per)
    raise ValueError(
        f"The ability {text!r} cannot be read. Write '2 points', '1 cheer', 'refresh 1' or "
        "'draw 1 journal', with 'per companion' after it if it counts something. " + WHAT_IT_GAVE
    )


def _element(text: object) -> Element:
    """In the singular, so that "2 acorns" on one card count for "per acorn" on another."""
    element = element_named(text)
    if not is_patch(element) or is_quoted(tidied(str(text))):
        return element
    return likely_singular(element)


def _elements(given: Elements) -> tuple[Element, ...]:
    return tuple(map(_element, one_by_one(given)))


def _terrain(text: object) -> Element:
    with suppress(ValueError):
        if (ground := element_named(text)) in (*TERRAINS, CARAVAN):
            return ground
    raise ValueError(f"A terrain is foothills, peaks or ridges, not {text!r}. A caravan has none.")


def _is_blank(text: object) -> bool:
    return text is None or (isinstance(text, str) and NOTHING.fullmatch(tidied(text)) is not None)


def _name(name: object, usual: str) -> str:
    if name is None:
        return usual
    if not isinstance(name, str):
        raise ValueError(f"A name is text, such as 'Ledge', not {name!r}. Put it in quotes.")
    return str(name)
