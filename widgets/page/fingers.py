"""Instructions that suit a touch screen too. The style sheets choose which words are shown."""

import re

_FOR_A_MOUSE = re.compile(r"\b(?:[Cc]lick|Point at)\b")


def with_taps(html: str) -> str:
    """Where there is no mouse, "click" and "Point at" then read as "tap"."""

    def both(found: re.Match[str]) -> str:
        tap = "Tap" if found[0][0].isupper() else "tap"
        return f'<span data-finger="{tap}"><span>{found[0]}</span></span>'

    return _FOR_A_MOUSE.sub(both, html)
