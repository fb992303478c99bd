"""The elements in an edition's tables. Any name can be a patch, so typing slips need checks.

What is counted must be shown on some card or song. What is shown but never counted must not look
like a misspelling of something else, or like two patches without their comma.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial

from gamecore.checks import did_you_mean
from gamecore.editions.everdell import element_words, notation
from gamecore.editions.everdell.element_words import PUBLISHED, possible_singulars
from gamecore.editions.sheets.rows import Row, Sheet
from gamecore.rules.everdell.components import Effect, Element

MOST_ELEMENTS = 10
"""In one cell."""
MOST_EFFECTS = 4
MOST_PATCHES = 30

_COUNTING_COLUMNS = {
    "cards": ("ability", "legend"),
    "journals": ("needs",),
    "windows": ("element",),
}


class PatchNames:
    def __init__(self, sheets: Mapping[str, Sheet]) -> None:
        showing = sheets["cards"], sheets["songs"]
        self._knows_all = not any(sheet.problems for sheet in showing)
        self._odd = frozenset(_odd_names(showing, sheets))
        self._shown: dict[Row, tuple[Element, ...]] = {
            row: row.read("symbols", self._elements, (), is_list=True)
            for sheet in showing
            for row in sheet.rows
        }
        self._knows_all &= all(row.is_sound for row in self._shown)
        self._counted: set[Element] = set()
        self._known = dict.fromkeys(PUBLISHED)
        everywhere = {symbol for symbols in self._shown.values() for symbol in symbols}
        for row, symbols in self._shown.items():
            for symbol in symbols:
                if symbol in self._known or everywhere & set(possible_singulars(symbol)):
                    continue
                if len(self._known) >= len(PUBLISHED) + MOST_PATCHES:
                    row.fault("symbols", f"A box has at most {MOST_PATCHES} patches of your own.")
                else:
                    self._known[symbol] = None

    def symbols(self, row: Row) -> tuple[Element, ...]:
        return tuple(map(self._usual, self._shown[row]))

    def needs(self, row: Row) -> tuple[Element, ...]:
        def parse(text: str) -> tuple[Element, ...]:
            notation.refuse_choice(text)
            if needs := self._elements(text):
                return tuple(map(self._counting, needs))
            raise ValueError("It is empty. Write what it needs, as in: 2 peaks, companion")

        return row.read("needs", parse, (), is_list=True)

    def one(self, row: Row, column: str, is_needed: bool = True) -> Element | None:
        def parse(text: str) -> Element | None:
            found = self._elements(text)
            if len(found) > 1 or (is_needed and not found):
                raise ValueError("Write one element here, such as peaks or companion.")
            return self._counting(found[0]) if found else None

        return row.read(column, parse, None, is_list=True)

    def ability(self, row: Row) -> tuple[Effect, ...]:
        def parse(text: str) -> tuple[Effect, ...]:
            return tuple(
                replace(effect, per=self._counting(effect.per)) if effect.per else effect
                for effect in _effects(text, self._odd)
            )

        return row.read("ability", parse, (), is_list=True)

    def check_symbols(self) -> None:
        """Report symbols that look misspelt. Call this once every table has been read."""
        trusted = [own for own in self._known if own in self._counted or own in PUBLISHED]
        guesses = {own: self._guess(own, trusted) for own in self._known if own not in trusted}
        for row in self._shown:
            for symbol in filter(guesses.get, self.symbols(row)):
                row.fault("symbols", f"Nothing counts a patch called {symbol!r}.{guesses[symbol]}")

    def _guess(self, patch: Element, trusted: list[Element]) -> str:
        words = patch.split()
        if len(words) > 1 and all(self._usual(word) in self._known for word in words):
            return f" Did you mean {', '.join(words)!r}?"
        return did_you_mean(patch, trusted, 0.8)

    def _elements(self, text: str) -> tuple[Element, ...]:
        return _elements(text, self._odd)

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


def _odd_names(showing: Iterable[Sheet], sheets: Mapping[str, Sheet]) -> Iterator[Element]:
    """Names such as "wild rose", refused alone, that are meant: they are shown and counted."""

    def listed(rows: Iterable[Row], columns: Iterable[str]) -> set[str]:
        texts = (row.text(column) for row in rows for column in columns)
        parts = (
            part.strip(" .")
            for text in texts
            for part in re.split(r"[,;+]| and | per | for each | for every ", text.lower())
        )
        return {re.sub(r"^\d+ ?x? ", "", part) for part in parts}

    shown = listed((row for sheet in showing for row in sheet.rows), ["symbols"])
    counted = set[str]().union(
        *(listed(sheets[table].rows, columns) for table, columns in _COUNTING_COLUMNS.items())
    )
    counted_forms = {form for name in counted for form in (name, *possible_singulars(name))}
    for name in shown:
        if forms := counted_forms & {name, *possible_singulars(name)}:
            try:
                element_words.elements(name)
            except ValueError:
                yield name
                yield from (one for one in counted if forms & {one, *possible_singulars(one)})


@lru_cache(maxsize=256)
def _elements(text: str, odd: frozenset[Element]) -> tuple[Element, ...]:
    found = element_words.elements(text, odd)
    if len(found) > MOST_ELEMENTS:
        raise ValueError(f"That is {len(found)} elements. Write at most {MOST_ELEMENTS}.")
    return found


@lru_cache(maxsize=256)
def _effects(text: str, odd: frozenset[Element]) -> tuple[Effect, ...]:
    found = notation.effects(text, partial(element_words.element_named, own=odd))
    if len(found) > MOST_EFFECTS:
        raise ValueError(f"That is {len(found)} effects. Write at most {MOST_EFFECTS}.")
    return found
