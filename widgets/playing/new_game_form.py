"""The form for a new game: who plays, with which deal and which house rules."""

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets

from gamecore import bots
from gamecore.experiments.simulation import bot_name
from gamecore.positions.house_rules import number_labels
from gamecore.rules.game import Bot, State
from widgets.page import markup
from widgets.page.panel import Panel, control_row
from widgets.playing.board import Game
from widgets.playing.class_code import code_word, seed_of

_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eva", "Finn")
_EMPTY = "empty seat"
_HOUSE_RULES = "<b>House rules</b>: other ways to read the rules, and other numbers to try."


class NewGameForm(ipywidgets.Accordion):  # type: ignore[misc]
    def __init__(
        self,
        panel: Panel,
        game: Game,
        state: Any,
        seated_bots: Mapping[int, Bot],
        start: Callable[[State, dict[int, Bot], str], None],
    ) -> None:
        super().__init__([ipywidgets.VBox()], titles=["New game: players, bots and house rules"])
        self._game, self._start = game, start
        self._panel, self._state, self._seated_bots = panel, state, seated_bots
        # Dozens of controls would slow the first table down, so they are built on opening.
        self.observe(panel.guarded(self._build), "selected_index")

    def _build(self, _change: object) -> None:
        panel, state, seated_bots = self._panel, self._state, self._seated_bots
        game, (body,) = self._game, self.children
        if body.children:
            return
        self._players: dict[str, Bot | None] = {"person": None}
        for bot in (bots.novice, bots.greedy, bots.planner, *seated_bots.values()):
            self._players[_title(bot)] = bot
        spare = (name for name in _NAMES if name not in state.players)
        self.seats = []
        for seat in range(game.player_counts[-1]):
            if seat < len(state.players):
                fields = self._seat(seat, state.players[seat], _title(seated_bots.get(seat)))
            else:
                fields = self._seat(seat, next(spare), _EMPTY)
            self.seats.append(fields)
        rules, fitted = state.house_rules, {"width": "auto"}
        self.switches = {
            name: ipywidgets.Checkbox(getattr(rules, name), description=text, indent=False)
            for rule in game.rules
            for name, text in rule.switches.items()
        }
        self.numbers = {
            name: ipywidgets.Text(_written(getattr(rules, name)), description=label, layout=fitted)
            for name, label in number_labels(rules).items()
        }
        self.choices = {
            keyword: ipywidgets.Dropdown(
                options=list(options.items()), description=label, layout=fitted
            )
            for keyword, label, options, _ in game.choices
        }
        for keyword, menu in self.choices.items():
            menu.value = getattr(state, keyword) or menu.value
            menu.observe(panel.guarded(self._chosen), "value")
        self.seed = ipywidgets.Text(
            description="Class code", placeholder="the same code, the same deal"
        )
        self.deal = ipywidgets.Button(description="Deal a new game", button_style="primary")
        self.deal.on_click(panel.guarded(lambda _: self._deal()))
        self.message = ipywidgets.HTML()
        body.children = [
            control_row(*self.choices.values()),
            *(control_row(*fields) for fields in self.seats),
            ipywidgets.HTML(_HOUSE_RULES),
            *self.switches.values(),
            control_row(*self.numbers.values()),
            control_row(self.seed, self.deal),
            self.message,
        ]

    def _seat(self, seat: int, name: str, who: str) -> list[Any]:
        options, narrow = [*self._players, _EMPTY], {"width": "160px"}
        fields = [
            ipywidgets.Text(name, description=f"Seat {seat + 1}", layout={"width": "210px"}),
            ipywidgets.Dropdown(options=options, value=who, description="is", layout=narrow),
        ]
        if self._game.seat_field:
            label = self._game.seat_field[1]
            fields.append(ipywidgets.Text(description=label, placeholder="optional, like 14 March"))
        return fields

    def _chosen(self, change: Mapping[str, object]) -> None:
        if any(change["new"] == choice.for_one for choice in self._game.choices):
            for _, who, *_ in self.seats[1:]:
                who.value = _EMPTY

    def _deal(self) -> None:
        taken = [[field.value for field in row] for row in self.seats if row[1].value != _EMPTY]
        code = code_word(self.seed.value)
        try:
            state = self._game.deal(
                [row[0] for row in taken],
                seed=seed_of(code),
                edition=self._state.edition,
                house_rules=self._house_rules(),
                **self._extras(taken),
            )
        except ValueError as error:
            self.message.value = markup.problem(f"{error} The game on the table is unchanged.")
            return
        self.message.value = ""
        self.selected_index = None
        players = [self._players[row[1]] for row in taken]
        self._start(state, {seat: bot for seat, bot in enumerate(players) if bot}, code)

    def _house_rules(self) -> dict[str, object]:
        rules = {name: box.value for name, box in self.switches.items()}
        for name, box in self.numbers.items():
            if isinstance(getattr(self._state.house_rules, name), tuple):
                parts = box.value.replace(",", " ").split()
                rules[name] = [_whole(part, box.description) for part in parts]
            else:
                rules[name] = _whole(box.value, box.description)
        return rules

    def _extras(self, taken: list[list[str]]) -> dict[str, object]:
        extras = {keyword: menu.value for keyword, menu in self.choices.items()}
        if self._game.seat_field:
            extras[self._game.seat_field[0]] = [row[2].strip() or None for row in taken]
        return extras


def _title(bot: Bot | None) -> str:
    return f"{bot_name(bot).removesuffix(' bot')} bot" if bot else "person"


def _written(value: int | tuple[int, ...]) -> str:
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _whole(text: str, label: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ValueError(f"{label}: type a whole number, not {text!r}.") from None
