"""The elements in an edition's tables. Any word can be a patch, so typing slips need two checks.

What is counted must be shown on some card or song. What is shown but never counted must not look
like a misspelling of something else.
"""

from dataclasses import replace
from functools import lru_cache

from gamecore.checks import did_you_mean
from gamecore.editions.everdell import notation
from gamecore.editions.everdell.notation import possible_singulars
from gamecore.editions.sheets.cells import plain
from gamecore.editions.sheets.rows import Row, Sheet
from gamecore.rules.everdell.components import TERRAINS, WAYSTONES, WILD, Effect, Element

MOST_ELEMENTS = 10
"""In one cell."""
MOST_EFFECTS = 4
MOST_PATCHES = 30

_PUBLISHED = (*TERRAINS, *WAYSTONES, WILD, "companion")
_NOTHING = ("-", "\N{EN DASH}", "\N{EM DASH}", "none", "n/a")


class PatchNames:
    def __init__(self, *showing: Sheet) -> None:
        self._knows_all = not any(sheet.problems for sheet in showing)
        self._shown: dict[Row, tuple[Element, ...]] = {
            row: row.read("symbols", _elements, ()) for sheet in showing for row in sheet.rows
        }
        self._counted: set[Element] = set()
        self._known = dict.fromkeys(_PUBLISHED)
        everywhere = {symbol for symbols in self._shown.values() for symbol in symbols}
        for row, symbols in self._shown.items():
            for symbol in symbols:
                if symbol in self._known or everywhere & set(possible_singulars(symbol)):
                    continue
                if len(self._known) >= len(_PUBLISHED) + MOST_PATCHES:
                    row.fault("symbols", f"A box has at most {MOST_PATCHES} patches of your own.")
                else:
                    self._known[symbol] = None

    def symbols(self, row: Row) -> tuple[Element, ...]:
        return tuple(map(self._usual, self._shown[row]))

    def needs(self, row: Row) -> tuple[Element, ...]:
        def parse(text: str) -> tuple[Element, ...]:
            if needs := _elements(text):
                return tuple(map(self._counting, needs))
            raise ValueError("It is empty. Write what it needs, as in: 2 peaks, companion")

        return row.read("needs", parse, ())

    def one(self, row: Row, column: str, is_needed: bool = True) -> Element | None:
        def parse(text: str) -> Element | None:
            found = _elements(text)
            if len(found) > 1 or (is_needed and not found):
                raise ValueError("Write one element here, such as peaks or companion.")
            return self._counting(found[0]) if found else None

        return row.read(column, parse, None)

    def ability(self, row: Row) -> tuple[Effect, ...]:
        def parse(text: str) -> tuple[Effect, ...]:
            return tuple(
                replace(effect, per=self._counting(effect.per)) if effect.per else effect
                for effect in _effects(text)
            )

        return row.read("ability", parse, ())

    def check_symbols(self) -> None:
        """Report symbols that look misspelt. Call this once every table has been read."""
        trusted = [own for own in self._known if own in self._counted or own in _PUBLISHED]
        guesses = {
            own: did_you_mean(own, trusted, 0.8) for own in self._known if own not in trusted
        }
        for row in self._shown:
            for symbol in filter(guesses.get, self.symbols(row)):
                row.fault("symbols", f"Nothing counts a patch called {symbol!r}.{guesses[symbol]}")

    def _usual(self, element: Element) -> Element:
        """The known name of a patch, whether it is written in the singular or the plural."""
        if element in self._known:
            return element
        alike = (
            own
            for own in self._known
            if own in possible_singulars(element) or element in possible_singulars(own)
        )
        return next(alike, element)

    def _counting(self, element: Element) -> Element:
        element = self._usual(element)
        if self._knows_all and element not in self._known:
            guess = did_you_mean(element, self._known) or f" They show {', '.join(self._known)}."
            raise ValueError(f"No card or song shows {element!r}.{guess}")
        self._counted.add(element)
        return element


@lru_cache(maxsize=256)
def _elements(text: str) -> tuple[Element, ...]:
    found = () if text.lower() in _NOTHING else notation.elements(plain(text))
    if len(found) > MOST_ELEMENTS:
        raise ValueError(f"That is {len(found)} elements. Write at most {MOST_ELEMENTS}.")
    return found


@lru_cache(maxsize=256)
def _effects(text: str) -> tuple[Effect, ...]:
    found = () if text.lower() in _NOTHING else notation.effects(plain(text))
    if len(found) > MOST_EFFECTS:
        raise ValueError(f"That is {len(found)} effects. Write at most {MOST_EFFECTS}.")
    return found
