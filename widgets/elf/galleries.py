"""An edition of Elf, laid out to be checked against the real box."""

from dataclasses import replace
from functools import partial

from gamecore.editions.elf.edition import Edition
from gamecore.rules.elf.components import Card, Goal
from gamecore.rules.statements import listing, quantity
from widgets.drawing.palette import FAINT_INK, PANEL
from widgets.drawing.shapes import Box, Group, Path, Scene, Shape, Text, rounded
from widgets.editions.gallery import Shelf, shelf
from widgets.elf import art
from widgets.elf.map import empty_table, map_scene
from widgets.elf.side_panel import goal_cards_scene


def galleries(edition: Edition) -> list[Shelf]:
    size = f"{edition.width:g} by {edition.height:g} mm"
    scale = min(min(112 / card.length, 112 / card.width) for card in edition.cards)
    tokens = [(f"Slot {number}", stars) for number, stars in enumerate(edition.slots, 1)]
    tokens += [("Gingerbread", stars) for stars in edition.gingerbread]
    return [
        Shelf(f"Board: {size}", 1, lambda _: map_scene(empty_table(edition))),
        shelf("path cards", edition.cards, partial(_card, scale), 8, 2),
        shelf("goal cards", edition.goals, _goal, 6, 2),
        shelf("slots and tokens", tokens, _token, 8, 3),
    ]


def _card(scale: float, card: Card) -> Scene:
    """A path card drawn upright, with its name and size."""
    size = f"{card.length:g} long, {card.width:g} wide"
    upright = Group(art.path_card(card), -card.offset, card.length / 2, -90)
    shapes: list[Shape] = [
        Path(rounded(0, 0, 120, 160, 6), PANEL),
        Group([upright], 60, 62, scale=scale),
        Text(60, 132, card.name, 13, bold=True, room=116),
        Text(60, 149, size, 12, FAINT_INK, room=116),
    ]
    arrow = "a corner" if card.arrow.corner else "an edge"
    return Scene(f"{card.name}: {size}, in mm, with {arrow} arrow.", Box(0, 0, 120, 160), shapes)


def _goal(goal: Goal) -> Scene:
    return replace(goal_cards_scene({"Goal card": goal}), label=f"A goal card: {listing(goal)}.")


def _token(token: tuple[str, int]) -> Scene:
    name, stars = token
    shapes: list[Shape] = [
        Path(rounded(0, 0, 110, 100, 6), PANEL),
        *([Group(art.GINGERBREAD, 55, 26)] if name == "Gingerbread" else []),
        *art.stars(stars, 55, 60, 11),
        Text(55, 87, name, 13, bold=True),
    ]
    return Scene(f"{name}: {quantity(stars, 'star')}.", Box(0, 0, 110, 100), shapes)
