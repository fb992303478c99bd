"""A card, a song, a journal or a window as one line of text, for people who write no Python."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeAlias, TypeVar

from gamecore.checks import named
from gamecore.editions.everdell import element_words, notation
from gamecore.editions.everdell.element_words import NOTHING, NUMBER, number_in, pieces, tidied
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
Read = TypeVar("Read", bound=Part)
Named = TypeVar("Named", Card, Song, Journal)

EXAMPLE_CARD = "Ledge: cost 2, ridges, companion; 1 point per companion; refresh 1"
_GROUND = rf"(?:{'|'.join(terrain + '?' for terrain in TERRAINS)}|{CARAVAN})"
_HEADINGS = r"\b(?:(cost|legend)|terrain|symbols?|patch(?:es)?|ability|needs)\s*:"
_COST = rf"(?:costs? ?)?(?!an?\b)({NUMBER})(?: campfires?)?"
_POINTS = rf"(?:\b(?:for|worth) )?(?<![\w-])(?<!\d\.)(\d{{3}}|{NUMBER}) ?(?:points?|pts?|vps?)\b"
_ABILITY_WORDS = (
    r"(?<![a-z])(?:(?:point|pt|vp|cheer|campfire|journal)s?|refresh\w*|relights?|gave)\b"
)
_CONDITIONS = r"\b(?:if|when|unless|only|once|twice|max|per|each|every)\b"
_BETWEEN = r"[,;.+&]| and "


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
        self._edition, self._context = edition, tidied(context)
        self._known = {written(part): part for part in known}
        self._usual = {*TERRAINS, *WAYSTONES, *edition.patches}
        self._parts: dict[str, Part] = {}
        self.own_patches: dict[Element, None] = {}
        """The patches read so far that the edition lacks. Typing slips show up among them."""

    def card(self, line: str, usual_cost: int | None = None) -> Card:
        found = self._look_up(line, Card, self._edition.cards)
        return self._noted(line, found or self._card(line, usual_cost))

    def song(self, line: str) -> Song:
        return self._noted(line, self._look_up(line, Song, self._edition.songs) or self._song(line))

    def journal(self, line: str) -> Journal:
        found = self._look_up(line, Journal, self._edition.journals)
        return self._noted(line, found or self._journal(line))

    def window(self, line: str) -> Window:
        known = self._known.get(line)
        return self._noted(line, known if isinstance(known, Window) else self._window(line))

    def elements(self, words: str) -> list[Element]:
        return [self._element(one) for one in element_words.one_by_one(words, self._usual)]

    def parts_in(self, text: str) -> list[Part]:
        """What the lines of this text have been read as."""
        lines = (line.strip() for line in text.split("\n"))
        return [self._parts[line] for line in lines if line in self._parts]

    def _noted(self, line: str, part: Read) -> Read:
        self._parts[line.strip()] = part
        return part

    def _card(self, line: str, usual_cost: int | None) -> Card:
        name, words = _name_and_words(line)
        if (
            not name
            and len(pieces(words, _BETWEEN)) == 1
            and not re.search(rf"\d|{_GROUND}", words)
        ):
            self._refuse_name(line)
        if both := re.search(r"\b(?:per|each|every) [^,;.]+?(?: and | ?[&+] ?)([^,;.]+)", words):
            notation.effects(both[1], self._element)  # Or it would pass for one of the symbols.
        costs: list[str] = []
        grounds: list[str] = []
        legends: list[str] = []
        symbols: list[Element] = []
        ability: list[str] = []
        for piece in pieces(re.sub(rf"^({_COST}) (?={_GROUND}\b)", r"\1, ", words), _BETWEEN):
            if cost := re.fullmatch(rf"(?:({_GROUND}) )?{_COST}", piece):
                grounds += filter(None, [cost[1]])
                costs.append(cost[2])
            elif ground := re.fullmatch(rf"({_GROUND})(?: card| terrain)?", piece):
                grounds.append(ground[1])
            elif legend := re.fullmatch(rf"{LEGEND}(?: on| of| for)?(?: (.+))?", piece):
                legends.append(legend[1])
            elif re.search(_ABILITY_WORDS, piece) and not element_words.is_quoted(piece):
                ability.append(piece)
            elif not NOTHING.fullmatch(piece):
                symbols += self._symbols(piece)
        effects = notation.effects("; ".join(ability), self._element)
        if len(grounds) != 1:
            raise ValueError("A card has one terrain: foothills, peaks or ridges. Or say caravan.")
        if len(costs) > 1 or not (costs or usual_cost is not None):
            raise ValueError("A card has one printed cost. Write it as 'cost 2'.")
        if len(legends) > 1 or not all(legends):
            raise ValueError("A legend counts one element. Write it as 'legend on companion'.")
        return notation.assembled_card(
            name=name,
            cost=number_in(costs[0]) if usual_cost is None or costs else usual_cost,
            terrain=element_words.element_named(grounds[0]),
            symbols=symbols,
            legend=self._element(legends[0]) if legends else None,
            ability=effects,
        )

    def _symbols(self, words: str) -> list[Element]:
        try:
            return self.elements(words)
        except ValueError as error:
            raise ValueError(f"{error} {notation.WHAT_IT_GAVE}") from None

    def _song(self, line: str) -> Song:
        name, points, symbols = self._worth(line, "a song as '4 points, lantern'")
        return Song(name or "Song", points, symbols)

    def _journal(self, line: str) -> Journal:
        example = "a journal as '2 peaks, companion, 4 points'"
        notation.refuse_choice(_name_and_words(line)[1])
        name, points, needs = self._worth(line, example)
        if not needs:
            raise ValueError(f"What does it need? Write {example}.")
        typed = Journal(name, needs, points)
        return replace(typed, name=name or typed.text)

    def _window(self, line: str) -> Window:
        words = tidied(line).rstrip(".")
        if found := re.fullmatch(rf"({NUMBER})(?: cheers?)?{notation.PER}(.+)", words):
            return Window(self._element(found[2]), notation.window_cheers(number_in(found[1])))
        raise ValueError("Write a window as '2 cheers per peak'.")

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

    def _worth(self, line: str, example: str) -> tuple[str, int, tuple[Element, ...]]:
        name, words = _name_and_words(line)
        points = re.findall(_POINTS, words)
        if len(points) != 1:
            raise ValueError(f"How many points is it worth? Write {example}.")
        listed = ",".join(pieces(re.sub(_POINTS, ",", words), _BETWEEN))
        return name, number_in(points[0]), tuple(self.elements(listed))

    def _element(self, words: str) -> Element:
        name = element_words.element_named(words, self._usual)
        if name in self._usual or element_words.is_quoted(words):
            return name
        for one in element_words.possible_singulars(name):
            if one in self._usual or re.search(rf"\b{re.escape(one)}\b", self._context):
                name = one
                break
        else:
            name = element_words.likely_singular(name)
        if name not in self._usual:
            self.own_patches[name] = None
        return name


def _name_and_words(line: str) -> tuple[str, str]:
    """Split a line at its last colon. Brackets hold a count, or a note that is dropped."""
    plain = re.sub(_HEADINGS, r"\1 ", line, flags=re.IGNORECASE)

    def bracket(found: re.Match[str]) -> str:
        note = tidied(found[1])
        if count := re.fullmatch(rf"[x\N{{MULTIPLICATION SIGN}}]? ?({NUMBER})x?", note):
            return f" x{count[1]}"
        matters = rf"\d|{_CONDITIONS}|{_ABILITY_WORDS}|\b(?:{'|'.join(element_words.PUBLISHED)})"
        if re.search(matters, note) and not re.search(r"\b(?:gave|gives)\b", plain.lower()):
            raise ValueError(
                f"Brackets hold notes, so {found[0]} would not count. Write it without them. "
                + notation.WHAT_IT_GAVE
            )
        return ","

    name, _, words = re.sub(r"\(([^()]*)\)(?!\s*:)", bracket, plain).rpartition(":")
    return " ".join(name.split()), " ".join(tidied(words).split())
