"""Reading and clicking a widget without a browser. Only this file knows how that is done."""

import re
from html import unescape

_BUTTON = re.compile(r'<button[^>]*data-action="([^"]*)"[^>]*>([^<]*)</button>')
_FIELD = r'<span>{}</span><(?:input|select)[^>]*data-field="([^"]*)"'


def _within(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from _within(child)


def _own_markup(widget):
    """The texts that a widget shares with the browser. A `_base` is an older copy of one."""
    keys = (key for key in widget.keys if not key.startswith("_") and not key.endswith("_base"))
    return "\n".join(text for key in keys if isinstance(text := getattr(widget, key), str))


def _send(widget, message, *buffers):
    widget._handle_custom_msg(message, list(buffers))  # Where ipywidgets takes a message in.


def markup(shown):
    return unescape("\n".join(map(_own_markup, _within(shown))))


def asides(shown):
    """The notes under a picture, and the hints."""
    return " ".join(re.findall(r'class="jl-aside">(.*?)</p>', markup(shown)))


def says_right(shown):
    return 'class="jl-right"' in markup(shown)


def _clicks(shown):
    for widget in _within(shown):
        for action, label in _BUTTON.findall(_own_markup(widget)):
            message = {"kind": "action", "action": unescape(action)}
            yield unescape(label), lambda to=widget, message=message: _send(to, message)


def offers(shown, label):
    return label in dict(_clicks(shown))


def click(shown, label):
    dict(_clicks(shown))[label]()


class _Field:
    def __init__(self, form, name):
        self._form, self._name = form, name

    @property
    def value(self):
        return self._form.typed.get(self._name, "")

    @value.setter
    def value(self, text):
        _send(self._form, {"kind": "typed", "fields": {self._name: text}})


def control(shown, label):
    """The box or menu with this label."""
    for widget in _within(shown):
        if found := re.search(_FIELD.format(label), _own_markup(widget)):
            return _Field(widget, found[1])
    raise LookupError(f"No field is labelled {label!r}.")


def unfold(shown, title):
    click(shown, next(label for label, _ in _clicks(shown) if label.startswith(title)))


def upload(shown, label, path):
    chooser = next(widget for widget in _within(shown) if label in _own_markup(widget))
    _send(chooser, {"kind": "upload", "name": path.name}, memoryview(path.read_bytes()))
