"""Frozen dataclasses, made quickly. A comparison of plays makes millions of them.

No rule is in here. To read the rules, know only that `state.but(turn=3)` is a copy with a change.
"""

from collections.abc import Callable
from dataclasses import FrozenInstanceError, fields
from functools import lru_cache, partial, wraps
from typing import Any, Generic, Self, TypeVar, cast
from weakref import WeakValueDictionary

Result = TypeVar("Result")
set_frozen = object.__setattr__
made_once = lru_cache(maxsize=4096)
"""For a function that makes the same few values over and over, such as a common event."""
_components: "WeakValueDictionary[object, object]" = WeakValueDictionary()


class Value:
    """The base of every dataclass that is marked `quick`."""

    __slots__ = ()

    def but(self, **changes: Any) -> Self:
        """As `dataclasses.replace`, but `__post_init__` does not run again."""
        raise NotImplementedError("`quick` writes this method.")

    def __setattr__(self, name: str, _: object) -> None:
        raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **arguments(self)), ()


def arguments(value: Any) -> dict[str, Any]:
    """The keywords that would make a dataclass again."""
    return {field.name: getattr(value, field.name) for field in fields(value) if field.init}


class lazy(Generic[Result]):
    """As `functools.cached_property`, for what is frozen, and without Python 3.11's lock."""

    def __init__(self, work_out: Callable[[Any], Result]) -> None:
        self.work_out, self.__doc__ = work_out, work_out.__doc__

    def __get__(self, owner: object, _: object = None) -> Result:
        if owner is None:
            return self  # type: ignore[return-value]
        set_frozen(owner, self.work_out.__name__, result := self.work_out(owner))
        return result


# A frozen dataclass sets each field through a call. These methods set them directly, on an object
# that belongs to an unfrozen subclass until it is whole.
_METHODS = """
def __init__(self, {parameters}):
    set_class(self, Unfrozen)
    {given}
    self.__class__ = Frozen
    {post_init}

def but(old, {changes}):
    self = Unfrozen()
    {copied}
    self.__class__ = Frozen
    return self
"""
_LAZY = """
work_out_{name}, keep_{name} = old_body["{name}"].work_out, Frozen._{name}.__set__

@property
def {name}(self):
    known = self._{name}
    if known is None:
        keep_{name}(self, known := work_out_{name}(self))
    return known
"""

AnyValue = TypeVar("AnyValue", bound=Value)


def quick(kind: type[AnyValue]) -> type[AnyValue]:
    """Remake a frozen dataclass with slots, which Python reads several times as fast."""
    old_body, own = vars(kind), fields(cast(Any, kind))
    names = [field.name for field in own]
    lazies = [name for name, part in old_body.items() if isinstance(part, lazy)]
    dropped = {*names, "__dict__", "__weakref__", "__setattr__", "__delattr__"}
    body = {name: part for name, part in old_body.items() if name not in dropped}
    slots = [*old_body.get("__annotations__", ()), *(f"_{name}" for name in lazies)]
    frozen = type(kind.__name__, kind.__bases__, {**body, "__slots__": slots})
    thawing = {"__slots__": (), "__setattr__": set_frozen, "__delattr__": object.__delattr__}
    unfrozen = type("Unfrozen", (frozen,), thawing | {"__init__": object.__init__})

    in_order = [field.name for field in own if field.init and not field.kw_only]
    by_name = [field.name for field in own if field.init and field.kw_only]
    unknown = [f"self._{name} = None" for name in lazies]
    source = _METHODS.format(
        parameters=", ".join([*in_order, *["*"] * bool(by_name), *by_name]),
        given="; ".join([f"self.{name} = {name}" for name in in_order + by_name] + unknown),
        post_init="self.__post_init__()" * hasattr(kind, "__post_init__"),
        changes=", ".join(f"{name}=..." for name in names),
        copied="; ".join([f"self.{n} = old.{n} if {n} is ... else {n}" for n in names] + unknown),
    )
    made: dict[str, Any] = {
        "Frozen": frozen,
        "Unfrozen": unfrozen,
        "set_class": vars(object)["__class__"].__set__,
        "old_body": old_body,
    }
    exec(source + "".join(_LAZY.format(name=name) for name in lazies), made)
    slow, init = old_body["__init__"], made["__init__"]
    init.__defaults__, init.__kwdefaults__ = slow.__defaults__, slow.__kwdefaults__
    wraps(slow)(init)
    for name in ("__init__", "but", *lazies):
        setattr(frozen, name, made[name])
    return frozen


class _OneOfEach(type):
    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        new = super().__call__(*args, **kwargs)
        return _components.setdefault(new.__reduce__(), new)


class Component(metaclass=_OneOfEach):
    """Equal components are one object. So, with `eq=False`, they compare by value at no cost."""

    name: str

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return type(self), tuple(arguments(self).values())

    def __str__(self) -> str:
        return self.name
