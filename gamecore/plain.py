"""Immutable values as plain JSON data and back, checked against their type annotations."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from gamecore.rules import Event

_LARGEST = 2**63
_NAMES = {bool: "true or false", int: "a whole number", float: "a number", str: "text"}


def to_plain(value: Any) -> Any:
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return float(value)
    if isinstance(value, Event):
        return value.spelled_out()
    kind: type = type(value)
    if _has_fields(kind):
        return {name: to_plain(getattr(value, name)) for name in _hints(kind)}
    return [to_plain(item) for item in value]


def from_plain(data: Any, kind: Any, where: str) -> Any:
    """`where` names the data in messages, as in "start.hands[0]"."""
    origin, options = get_origin(kind), get_args(kind)
    if origin in (UnionType, Union):
        if data is None and NoneType in options:
            return None
        (only,) = (option for option in options if option is not NoneType)
        return from_plain(data, only, where)
    if origin is Literal:
        _require(data in options, where, f"one of {', '.join(options)}")
        return data
    if origin is tuple:
        _require(isinstance(data, list), where, "a list")
        return tuple(from_plain(item, options[0], f"{where}[{at}]") for at, item in enumerate(data))
    if kind in _NAMES:
        is_right_type = type(data) is kind or (kind is float and type(data) is int)
        _require(is_right_type and (kind is str or abs(data) < _LARGEST), where, _NAMES[kind])
        return data
    _require(isinstance(data, dict), where, "an object")
    if kind is Event:
        rest = {name: part for name, part in data.items() if name != "text"}
        text = from_plain(data.get("text"), str, f"{where}.text")
        data = {**rest, "template": text.replace("{", "{{").replace("}", "}}"), "values": []}
    return _with_fields(data, kind, where)


def _with_fields(data: dict[str, Any], kind: type, where: str) -> Any:
    hints = _hints(kind)
    for name in data:
        if name not in hints:
            raise ValueError(f"{where} has an unknown field {name[:40]!r}.")
    for name in hints:
        if name not in data and name not in _with_defaults(kind):
            raise ValueError(f"{where} lacks its {name}.")
    return kind(
        **{name: from_plain(part, hints[name], f"{where}.{name}") for name, part in data.items()}
    )


def _require(is_fine: bool, where: str, wanted: str) -> None:
    if not is_fine:
        raise ValueError(f"{where} should be {wanted}.")


def _has_fields(kind: type) -> bool:
    return is_dataclass(kind) or hasattr(kind, "_fields")


@cache
def _hints(kind: type) -> dict[str, Any]:
    worked_out = (
        [field.name for field in fields(kind) if not field.init] if is_dataclass(kind) else []
    )
    return {name: hint for name, hint in get_type_hints(kind).items() if name not in worked_out}


@cache
def _with_defaults(kind: type) -> frozenset[str]:
    """A file may leave these out, which is how one from before a field was added still opens."""
    own = fields(kind) if is_dataclass(kind) else ()
    return frozenset(field.name for field in own if field.default is not MISSING)
