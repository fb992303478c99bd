"""Elements as people write them, and what may be the name of a patch of their own."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias
from unicodedata import category, normalize

from gamecore.checks import checked_number, did_you_mean
from gamecore.rules.everdell.components import (
    CARAVAN,
    LEGEND,
    TERRAINS,
    WAYSTONES,
    WILD,
    Element,
    is_patch,
    singular,
)

Elements: TypeAlias = str | Iterable[str] | Mapping[str, int]
"""Text such as "2 peaks, companion", a list, or a count for each element."""

MOST_OF_ONE = 99
MOST_WORDS = 3
PUBLISHED = (*TERRAINS, *WAYSTONES, WILD, "companion")
NOTHING = re.compile(
    r"[-\N{EN DASH}\N{EM DASH}]*|none|nothing|n/a|no (?:symbols?|patch(?:es)?|ability|effects?)"
)
_SPELLINGS = {
    **{name: name for name in (*PUBLISHED, "feather", "lantern", "berry")},
    **{singular(terrain): terrain for terrain in TERRAINS},
    **{f"{name}s": name for name in (*WAYSTONES, WILD, "companion", "feather", "lantern")},
    **dict.fromkeys(("wildcard", "wildcards", "wild card", "wild cards"), WILD),
    **dict.fromkeys(("foot hill", "foot hills", "foot-hill", "foot-hills"), "foothills"),
    "berries": "berry",
}
_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBER_WORDS = {"a": 1, "an": 1, **{word: at for at, word in enumerate(_COUNTING.split())}}
NUMBER = rf"(?:[0-9]{{1,2}}(?![0-9])|(?:{'|'.join(_NUMBER_WORDS)})(?![\w'-]))"
_GAME_WORDS = """ability abilities campfire card cheer cost draw element fame hand icon inn journal
    journey legendary location neighbor neighbour opponent patch patches plan player point pt vp
    refresh rest rival round score song symbol tankard terrain traveler traveller turn waystone
    window discard gain gave give lose move pay swap steal take copy skip play visit visited
    unvisited completed lit unlit type kind set pair"""
_OTHER_WORDS = """about adjacent after again ahead all also and another any anything are at
    before behind both but by different double each either else etc every everything except extra
    few fewer first for from half has have if in is it last least less many max maximum maybe min
    minimum more most my next no none nor not nothing of on once only or other own per plus previous
    same second several some than that the their them then these they third this those thrice times
    to triple twice unique up when with without x you your yes true false null nan tbd todo unknown
    thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty hundred
    dozen couple ii iii iv"""
_RESERVED = {
    *(word + ending for word in _GAME_WORDS.split() for ending in ("", "s")),
    *_OTHER_WORDS.split(),
    *_NUMBER_WORDS,
    *(word for word, element in _SPELLINGS.items() if element in PUBLISHED),
}
_QUOTED = r'patch "(?:[^"]|"")+"'
_WORDING = re.compile(
    r"(?:(?:an?|the|each|every|your|of your|visited) )*(?P<name>.+?)"
    r"(?: (?P<noun>patch|patche|symbol|icon|card|terrain|waystone|location)s?)?"
    r"(?: (?:(?:that )?you(?: have|'ve)? visited|(?:that )?you have|visited))?"
    r"(?: (?:in|on) (?:your|the) journey)?(?: so far)?"
)
_TIMES = r"[x\N{MULTIPLICATION SIGN}*]"
_COUNTED = (
    re.compile(rf"(?P<count>{NUMBER}) ?(?:x |[\N{{MULTIPLICATION SIGN}}*] ?)?(?P<name>.+)"),
    re.compile(rf"{_TIMES}(?P<count>{NUMBER}) (?P<name>.+)"),
    re.compile(rf"(?P<name>.+?) ?[(\[]{_TIMES}? ?(?P<count>{NUMBER}){_TIMES}?[)\]]"),
    re.compile(rf"(?P<name>.+?)(?: x| ?[\N{{MULTIPLICATION SIGN}}*:=]| ) ?(?P<count>{NUMBER})x?"),
)
_BETWEEN = r"[,;+&/|\n\N{BULLET}\N{MIDDLE DOT}\N{IDEOGRAPHIC COMMA}]|\. |(?<!\S)(?:and|plus) "
_LONGEST_PIECE = 200


def tidied(text: str) -> str:
    """In lower case, with plain letters, quotes and spaces. Lines stay lines."""
    plain = re.sub(
        "[\N{LEFT DOUBLE QUOTATION MARK}\N{RIGHT DOUBLE QUOTATION MARK}]",
        '"',
        normalize("NFKC", text).lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"),
    )
    return "\n".join(" ".join(line.split()) for line in plain.splitlines()).strip()


def pieces(text: str, between: str) -> list[str]:
    """Split at a pattern, but not inside a quoted patch."""
    found, start = [], 0
    for mark in re.finditer(rf"{_QUOTED}|(?P<between>{between})", text):
        if mark["between"]:
            found.append(text[start : mark.start()])
            start = mark.end()
    return [piece.strip() for piece in (*found, text[start:]) if piece.strip()]


def number_in(word: str) -> int:
    return _NUMBER_WORDS[word] if word in _NUMBER_WORDS else int(word)


def is_quoted(text: str) -> bool:
    return re.fullmatch(_QUOTED, text) is not None


def quoted(element: Element) -> str:
    """The wording that makes any name a patch."""
    return 'patch "{}"'.format(element.replace('"', '""'))


@lru_cache(maxsize=256)
def spelt(element: Element) -> str:
    """Text that `elements` reads as exactly this element."""
    try:
        return element if elements(element) == (element,) else quoted(element)
    except ValueError:
        return quoted(element)


def element_named(text: object, own: Collection[Element] = ()) -> Element:
    """One element. `own` are patches that are known already, whatever their names."""
    words = " ".join(tidied(text).split()) if isinstance(text, str) else ""
    if not words or len(words) > _LONGEST_PIECE:
        raise ValueError(f"An element is a name such as 'peaks' or 'companion', not {text!r:.80}.")
    if is_quoted(words):
        name = words.removeprefix("patch ")[1:-1].replace('""', '"')
        return _SPELLINGS.get(name, name)
    if words in _SPELLINGS or words in own:
        return _SPELLINGS.get(words, words)
    found = _WORDING.fullmatch(words.strip(".\"' "))
    name, noun = (found["name"], found["noun"]) if found else (words, None)
    element = _SPELLINGS.get(name, name)
    # A card may show two of a patch, so "companion cards" need not be as many as companions.
    is_other_thing = is_patch(element) and noun in ("card", "terrain", "waystone", "location")
    if not is_other_thing and (name in _SPELLINGS or name in own or _can_be_a_patch(name)):
        return element
    guess = did_you_mean(name, PUBLISHED, 0.8) if " " not in name else ""
    raise ValueError(
        f"There is no element called {words!r}.{guess} Write foothills, peaks, ridges, caravan, "
        "legend or one patch, such as companion, wild or pine cone. "
        f"If a patch really has this name, write: {quoted(words)}."
    )


@lru_cache(maxsize=256)
def _can_be_a_patch(name: str) -> bool:
    """A few words, of which none is a word of the game, a number or the glue of a phrase."""
    words = re.sub(r"(?<=\S) of (?:the )?(?=\S)", " ", name, count=1).split()
    known = [word for word in words if word in _SPELLINGS]
    return (
        len(words) <= MOST_WORDS
        and len(known) < min(2, len(words))
        and all(map(_is_plain_word, words))
        and not did_you_mean(name, ("companion", "foothills", CARAVAN, LEGEND), 0.82)
    )


def _is_plain_word(word: str) -> bool:
    parts = re.split(r"[-']", word.removesuffix("'s"))
    is_spelt = all(part and all(category(letter)[0] in "LM" for letter in part) for part in parts)
    is_taken = parts[-1] in _RESERVED or (len(parts) > 1 and parts[0] in PUBLISHED)
    return is_spelt and not is_taken


def elements(given: Elements, own: Collection[Element] = ()) -> tuple[Element, ...]:
    return tuple(element_named(words, own) for words in one_by_one(given, own))


def one_by_one(given: Elements, own: Collection[Element] = ()) -> list[str]:
    """The words for each element, as often as it is counted."""
    if isinstance(given, Mapping):
        return [
            words
            for name, count in given.items()
            for words in one_by_one([name], own)
            * checked_number(count, f"The number of {name}", MOST_OF_ONE)
        ]
    is_list = isinstance(given, Iterable) and not isinstance(given, str)
    texts = list(given) if is_list else [given]
    found: list[str] = []
    for text in texts:
        if not isinstance(text, str):
            raise ValueError(f"Give elements as text, such as '2 peaks, companion', not {text!r}.")
        if not NOTHING.fullmatch(words := tidied(text).rstrip(".")):
            for piece in pieces(words, _BETWEEN):
                found += _counted(piece, own)
    return found


def _counted(piece: str, own: Collection[Element]) -> list[str]:
    if piece in own or is_quoted(piece) or len(piece) > _LONGEST_PIECE:
        return [piece]
    # Without commas, only counts and the words that we know can tell where an element ends.
    one = rf"(?:{NUMBER} )?(?:{'|'.join(_SPELLINGS)})(?: patch(?:es)?)?(?!\S)"
    if re.fullmatch(rf"{one}(?: {one})+", piece):
        return [words for part in re.findall(one, piece) for words in _counted(part, own)]
    if re.fullmatch(r"[0-9]{1,2} [^\d\"]+(?: [0-9]{1,2} [^\d\"]+)+", piece):
        return [words for part in re.split(r" (?=\d)", piece) for words in _counted(part, own)]
    for pattern in _COUNTED:
        if found := pattern.fullmatch(piece):
            element_named(found["name"], own)  # Or nonsense would pass when its count is 0.
            return [found["name"]] * number_in(found["count"])
    return [piece]


def possible_singulars(word: str) -> list[str]:
    """What a patch may be called, if this is its plural."""
    endings = (("ies", "y"), ("ves", "f"), ("es", ""), ("s", ""))
    stems = ((word.removesuffix(many), one) for many, one in endings if word.endswith(many))
    return [stem + one for stem, one in stems if stem + one]


def likely_singular(patch: Element) -> Element:
    """For a patch that is typed alone, with no box or other lines to show its singular."""
    for many, one in (
        (r"(\b\w|cook|pix|brown|magp)ies$", r"\1ie"),
        (r"ies$", "y"),
        (r"(lea|loa|ol|el|hoo|scar)ves$", r"\1f"),
        (r"(ch|sh|x|ss|ato)es$", r"\1"),
        (r"(\w\w[^sui])s$", r"\1"),
    ):
        if re.search(many, patch):
            return re.sub(many, one, patch)
    return patch
