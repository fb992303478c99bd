"""Saved games. docs/saved-games.md describes the format."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

from gamecore.games import KINDS, Kind, kind_of
from gamecore.history import History
from gamecore.plain import from_plain, to_plain
from gamecore.rules import IllegalMove

FORMAT = "journey-lab-game"
VERSION = 1
MOST_BYTES = 5_000_000
MOST_MOVES = 10_000
LONGEST_LINE = 2_000
PERSON = "person"


class Saved(NamedTuple):
    history: History[Any]
    seats: tuple[str, ...]
    """Who played each seat: "person", or the name of a bot."""


def encode(history: History[Any], seats: Sequence[str] = ()) -> bytes:
    start, links = history.states()[0], history.links()
    kind = kind_of(start)
    _check_size([parent for parent, _ in links], "This game cannot be saved")
    document = {
        "format": FORMAT,
        "version": VERSION,
        "game": kind.name,
        "rules": kind.revision,
        "seats": list(seats or [PERSON] * len(start.players)),
        "start": to_plain(start),
        "moves": [
            {"after": at, "move": type(move).__name__, **to_plain(move)} for at, move in links
        ],
        "place": history.place,
    }
    content = json.dumps(document, separators=(",", ":")).encode()
    if len(content) > MOST_BYTES:
        raise ValueError(f"This game cannot be saved: it would take more than {_megabytes()}.")
    return content


def write(path: Path, content: bytes) -> None:
    """All or nothing: the old file is replaced only once the new one is whole on the disk."""
    draft = path.with_name(f".{path.name}.{token_hex(4)}")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def read(path: Path) -> Saved:
    with path.open("rb") as file:
        return decode(file.read(MOST_BYTES + 1), path.name)


def decode(content: bytes, name: str) -> Saved:
    document = _document(content, name)
    kind = _kind(document, name)
    moves = document.get("moves")
    if not isinstance(moves, list) or not all(isinstance(move, dict) for move in moves):
        raise ValueError(f"{name} is damaged: its list of moves is missing.")
    parents = [move.get("after") for move in moves]
    for place, parent in enumerate(parents, 1):
        if type(parent) is not int or not 0 <= parent < place:
            raise ValueError(f"{name} is damaged: move {place} does not follow an earlier one.")
    _check_size(parents, f"{name} is too large to open")
    try:
        history = _replayed(kind, _start(kind, document.get("start")), moves)
        history.go_to(document.get("place", len(moves)))
        seats = from_plain(document.get("seats", []), tuple[str, ...], "seats")
    except ValueError as error:
        raise ValueError(f"{name} is damaged: {error}") from None
    return Saved(history, seats[: len(history.state.players)])


def _document(content: bytes, name: str) -> dict[str, Any]:
    if len(content) > MOST_BYTES:
        raise ValueError(f"{name} is too large to open: a saved game has at most {_megabytes()}.")
    if not content.strip():
        raise ValueError(f"{name} is empty.")
    foreign = ValueError(f"{name} is not a game saved by Journey Lab.")
    try:
        document = json.loads(content)
    except RecursionError:
        raise ValueError(f"{name} is nested too deeply to be a saved game.") from None
    except ValueError as error:
        if FORMAT.encode() not in content[:200]:
            raise foreign from None
        raise ValueError(
            f"{name} is cut short or damaged: it is not whole JSON ({error})."
        ) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise foreign
    return document


def _kind(document: dict[str, Any], name: str) -> Kind:
    def require_known(key: str, ours: int, what: str) -> None:
        theirs = document.get(key)
        if type(theirs) is not int or theirs < 1:
            raise ValueError(f"{name} is damaged: it does not say which {what} it has.")
        if theirs > ours:
            raise ValueError(
                f"{name} is from a newer Journey Lab: it has {what} {theirs}, and this one knows "
                f"{ours}. Update to open it."
            )

    require_known("version", VERSION, "format version")
    for kind in KINDS:
        if document.get("game") == kind.name:
            require_known("rules", kind.revision, "rules revision")
            return kind
    raise ValueError(
        f"{name} is of a game that this Journey Lab does not have: {document.get('game')!r:.40}."
    )


def _check_size(parents: Sequence[int], problem: str) -> None:
    if len(parents) > MOST_MOVES:
        raise ValueError(f"{problem}: it has more than {MOST_MOVES:,} moves.")
    depths = [0]
    for parent in parents:
        depths.append(depths[parent] + 1)
    if max(depths) > LONGEST_LINE:
        raise ValueError(f"{problem}: one line of play has more than {LONGEST_LINE:,} moves.")


def _start(kind: Kind, data: object) -> Any:
    start = from_plain(data, kind.state, "start")
    try:
        is_possible = kind.rebuilt(start) == replace(start, events=())
    except (LookupError, StopIteration):
        is_possible = False
    if not is_possible:
        raise ValueError("its starting position could not happen in a game.")
    return start


def _replayed(kind: Kind, start: Any, moves: list[dict[str, Any]]) -> History[Any]:
    history = History(start)
    types = {move_type.__name__: move_type for move_type in kind.moves}
    for place, data in enumerate(moves, 1):
        details = {key: value for key, value in data.items() if key not in ("after", "move")}
        if str(data.get("move")) not in types:
            raise ValueError(f"move {place} is not one of {', '.join(types)}.")
        move = from_plain(details, types[data["move"]], f"move {place}")
        history.go_to(data["after"])
        try:
            history.play(move)
        except IllegalMove as refusal:
            raise ValueError(f"move {place} breaks the rule {refusal.rule}. {refusal}") from None
        if history.place != place:
            raise ValueError(f"move {place} repeats move {history.place}.")
    return history


def _megabytes() -> str:
    return f"{MOST_BYTES // 10**6} MB"
