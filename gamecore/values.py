"""Frozen dataclasses, made quickly. A comparison of plays makes millions of them."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any, Generic, TypeVar

Value = TypeVar("Value")


def changed(value: Value, **changes: Any) -> Value:
    """As `dataclasses.replace`, but it checks nothing, and keeps what `lazy` has worked out."""
    copy = object.__new__(type(value))
    object.__setattr__(copy, "__dict__", value.__dict__ | changes)
    return copy


def quick_init(kind: type[Value]) -> type[Value]:
    """Give a frozen dataclass an `__init__` that fills its dictionary, which is twice as fast."""
    slow: Any = kind.__init__
    own = fields(kind)  # type: ignore[arg-type]
    named = [field.name for field in own if field.kw_only]
    parameters = [field.name for field in own if not field.kw_only] + ["*"] * bool(named) + named
    body = "".join(f"; own[{field.name!r}] = {field.name}" for field in own)
    made: dict[str, Any] = {}
    exec(f"def __init__(self, {', '.join(parameters)}): own = self.__dict__{body}", made)
    quick = made["__init__"]
    quick.__defaults__, quick.__kwdefaults__ = slow.__defaults__, slow.__kwdefaults__
    kind.__init__ = wraps(slow)(quick)  # type: ignore[method-assign]
    return kind


class lazy(Generic[Value]):
    """As `functools.cached_property`, without the lock that Python 3.11 takes every time."""

    def __init__(self, work_out: Callable[[Any], Value]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, owner: object, _: object = None) -> Value:
        if owner is None:
            return self  # type: ignore[return-value]
        value = owner.__dict__[self._name] = self._work_out(owner)
        return value


class Named:
    """For a component, with `eq=False`. It compares by value, but the name usually settles it."""

    name: str

    def __eq__(self, other: Any) -> bool:
        if type(other) is not type(self) or other.name != self.name:
            return False
        own = fields(other)  # type: ignore[arg-type]
        return all(getattr(self, field.name) == getattr(other, field.name) for field in own)

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name
