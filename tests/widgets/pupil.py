"""Someone at a coached table, who reads all that the coach says."""

from re import findall

from tests.widgets.hands import click, read


def offered(surface):
    """The actions of the buttons that can be pressed."""
    return findall(r'data-action="([^"]*)"(?! aria-disabled)', surface.buttons_html)


def said(surface):
    return " ".join(read(surface.status_html).split())


def read_on(surface):
    """Click Next for as long as it is offered. Returns all that was said on the way."""
    heard = [said(surface)]
    while "next" in offered(surface):
        click(surface, "next")
        heard.append(said(surface))
    return heard
