"""A card, a song, a journal or a window as one line of text, for people who write no Python."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeAlias, TypeVar

from gamecore.checks import named
from gamecore.editions.everdell import notation
from gamecore.rules.everdell.components import (
    CARAVAN,
    LEGEND,
    TERRAINS,
    WAYSTONES,
    Card,
    Components,
    Element,
    Journal,
    Song,
    Window,
)
from gamecore.rules.statements import quantity

Part: TypeAlias = Card | Song | Journal | Window
Named = TypeVar("Named", Card, Song, Journal)

EXAMPLE_CARD = "Ledge: cost 2, ridges, companion; 1 point per companion; refresh 1"
_GROUND = rf"(?:{'|'.join(terrain + '?' for terrain in TERRAINS)}|{CARAVAN})"
_HEADINGS = r"\b(?:(cost|legend)|terrain|symbols?|patch(?:es)?|ability|needs)\s*:"
_COST = r"(?:costs? ?)?(\d{1,2})(?: campfires?)?"
_POINTS = r"(?:\b(?:for|worth) )?\b(\d{1,3}) ?(?:points?|pts?)\b"
_ELEMENTS = r"(?:\d{1,2} ?x? )?[^\W\d][^\s\d]*(?: [^\W\d][^\s\d]*)?"
"""One or two words. Anything longer is taken for an ability, and not for a patch."""
_ABILITY_WORDS = r"\b(?:points?|pts?|cheers?|refresh|campfires?|journals?|draw|cards?|per|gave)\b"


def written(part: Part) -> str:
    if isinstance(part, Window):
        return str(part)
    if isinstance(part, Card):
        symbols = (symbol for symbol in part.symbols if symbol not in WAYSTONES)
        legend = [f"legend on {part.legend}"] if part.legend else []
        face = ", ".join((f"cost {part.cost}", part.terrain or CARAVAN, *symbols, *legend))
        words = f"{face}; {part.text}" if part.ability else face
    elif isinstance(part, Song):
        words = ", ".join((quantity(part.points, "point"), *part.symbols))
    else:
        needs = (f"{part.needs.count(need)} {need}" for need in dict.fromkeys(part.needs))
        words = ", ".join((*needs, quantity(part.points, "point")))
    return " ".join(f"{part.name}: {words}".split())


class Reader:
    """Reads typed lines. `context` is all that was typed, in which plurals find their singular.

    A line that `written` made from a part in `known` gives that same part back.
    """

    def __init__(self, edition: Components, context: str = "", known: Iterable[Part] = ()) -> None:
        self._edition, self._context = edition, context.lower()
        self._known = {written(part): part for part in known}
        self._usual = {*TERRAINS, *WAYSTONES, *edition.patches}
        self.own_patches: dict[Element, None] = {}
        """The patches read so far that the edition lacks. Typing slips show up among them."""

    def card(self, line: str, usual_cost: int | None = None) -> Card:
        if found := self._look_up(line, Card, self._edition.cards):
            return found
        name, words = _name_and_words(line)
        costs: list[str] = []
        grounds: list[str] = []
        legends: list[str] = []
        symbols: list[Element] = []
        ability: list[str] = []
        for piece in _pieces(re.sub(rf"^({_COST}) (?={_GROUND}\b)", r"\1, ", words)):
            if cost := re.fullmatch(rf"(?:({_GROUND}) )?{_COST}", piece):
                grounds += filter(None, [cost[1]])
                costs.append(cost[2])
            elif re.fullmatch(_GROUND, piece):
                grounds.append(piece)
            elif legend := re.fullmatch(rf"{LEGEND}(?: on| of| for)?(?: (.+))?", piece):
                legends.append(legend[1])
            elif re.fullmatch(_ELEMENTS, piece) and not re.search(_ABILITY_WORDS, piece):
                symbols += [] if piece == "no ability" else self.elements(piece)
            else:
                ability.append(piece)
        if not (name or costs or grounds or ability) and len(_pieces(words)) == 1:
            self._refuse_name(line)
        effects = notation.effects("; ".join(ability))
        if len(grounds) != 1:
            raise ValueError("A card has one terrain: foothills, peaks or ridges. Or say caravan.")
        if len(costs) > 1 or not (costs or usual_cost is not None):
            raise ValueError("A card has one printed cost. Write it as 'cost 2'.")
        if len(legends) > 1 or not all(legends):
            raise ValueError("A legend counts one element. Write it as 'legend on companion'.")
        typed = notation.card(
            name=name,
            cost=int(costs[0]) if costs else usual_cost or 0,
            terrain=grounds[0],
            symbols=symbols,
            legend=self._element(legends[0]) if legends else None,
        )
        counting = (replace(one, per=one.per and self._counted(one.per)) for one in effects)
        return replace(typed, ability=tuple(counting))

    def song(self, line: str) -> Song:
        if found := self._look_up(line, Song, self._edition.songs):
            return found
        name, points, symbols = self._worth(line, "a song as '4 points, lantern'")
        return notation.song(name=name or "Song", points=points, symbols=symbols)

    def journal(self, line: str) -> Journal:
        if found := self._look_up(line, Journal, self._edition.journals):
            return found
        example = "a journal as '2 peaks, companion, 4 points'"
        name, points, needs = self._worth(line, example)
        if not needs:
            raise ValueError(f"What does it need? Write {example}.")
        typed = notation.journal(points=points, needs=needs)
        return replace(typed, name=name or typed.text)

    def window(self, line: str) -> Window:
        words = " ".join(line.lower().split()).rstrip(".")
        if found := re.fullmatch(
            r"(\d{1,2})(?: cheers?)?(?: per| for each| for every) (.+)", words
        ):
            return notation.window(cheers=int(found[1]), element=self._element(found[2]))
        raise ValueError("Write a window as '2 cheers per peak'.")

    def elements(self, words: str) -> list[Element]:
        return [self._element(one) for one in notation.elements(words.lower())]

    def _look_up(self, line: str, kind: type[Named], box: Iterable[Named]) -> Named | None:
        line = " ".join(line.split())
        if isinstance(known := self._known.get(line), kind):
            return known
        return next((part for part in box if part.name.casefold() == line.casefold()), None)

    def _refuse_name(self, line: str) -> None:
        try:
            named(line.strip().title(), {card.name: card for card in self._edition.cards}, "card")
        except ValueError as error:
            raise ValueError(f"{error} Type your own as it reads: '{EXAMPLE_CARD}'.") from None

    def _worth(self, line: str, example: str) -> tuple[str, int, list[Element]]:
        name, words = _name_and_words(line)
        points = re.findall(_POINTS, words)
        if len(points) != 1:
            raise ValueError(f"How many points is it worth? Write {example}.")
        return name, int(points[0]), self.elements(",".join(_pieces(re.sub(_POINTS, ",", words))))

    def _counted(self, words: str) -> Element:
        """An ability such as "1 point per card ahead" must not pass for a count of some patch."""
        if not re.fullmatch(_ELEMENTS, words) or re.search(rf"{_ABILITY_WORDS}|\bsongs?\b", words):
            raise ValueError(
                f"An ability can count a terrain, a patch or a waystone, but not {words!r}. "
                + notation.WHAT_IT_GAVE
            )
        return self._element(words)

    def _element(self, words: str) -> Element:
        name = notation.element_named(words)
        if name in self._usual:
            return name
        for one in notation.possible_singulars(name):
            if one in self._usual or re.search(rf"\b{re.escape(one)}\b", self._context):
                name = one
                break
        if name not in self._usual:
            self.own_patches[name] = None
        return name


def _name_and_words(line: str) -> tuple[str, str]:
    """Split a line at its last colon. Notes in brackets are dropped."""
    plain = re.sub(_HEADINGS, r"\1 ", line, flags=re.IGNORECASE)
    name, _, words = re.sub(r"\([^()]*\)(?!\s*:)", ",", plain).rpartition(":")
    return " ".join(name.split()), " ".join(words.lower().split())


def _pieces(words: str) -> list[str]:
    return [piece.strip() for piece in re.split(r"[,;.+]| and ", words) if piece.strip()]
