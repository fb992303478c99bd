"""Frozen dataclasses, made quickly. A comparison of plays makes millions of them."""

from collections.abc import Callable
from dataclasses import fields
from functools import wraps
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

Value = TypeVar("Value")
_blank, _set = object.__new__, object.__setattr__
_components: "WeakValueDictionary[object, object]" = WeakValueDictionary()


def changed(value: Value, **changes: Any) -> Value:
    """As `dataclasses.replace`, but it checks nothing, and keeps what `lazy` has worked out.

    Not for a `Component`: the copy would be unequal to its twins.
    """
    copy = _blank(type(value))
    _set(copy, "__dict__", value.__dict__ | changes)
    return copy


def with_changes(value: Value, changes: dict[str, Any]) -> Value:
    """The same, for a caller that has the dictionary: unpacking it would take as long again."""
    copy = _blank(type(value))
    _set(copy, "__dict__", value.__dict__ | changes)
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


class _OneOfEach(type):
    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        new = super().__call__(*args, **kwargs)
        return _components.setdefault(new.__reduce__(), new)


class Component(metaclass=_OneOfEach):
    """Equal components are one object. So, with `eq=False`, they compare by value at no cost."""

    name: str

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        own = fields(self)  # type: ignore[arg-type]
        return type(self), tuple(getattr(self, field.name) for field in own)

    def __str__(self) -> str:
        return self.name
