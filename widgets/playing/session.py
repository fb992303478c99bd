"""A game in progress at one screen: who sits where, who may look, and what an undo takes back."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from inspect import signature
from typing import Any

from gamecore import History
from gamecore.advice.search import finished, planning
from gamecore.bots import planner
from gamecore.checks import checked_number, plain
from gamecore.experiments.user_code import bot_name, raised
from gamecore.games import game_type_of
from gamecore.rules.chance import stream
from gamecore.rules.game import Bot, Moment, Move, State
from gamecore.rules.statements import Event
from widgets.playing.board import Sight, sight_of


class Session:
    def __init__(
        self,
        history: History[Any],
        bots: Mapping[int, Bot],
        open_hands: bool = False,
        people: Sequence[int] | None = None,
        class_code: str = "",
    ) -> None:
        """Every seat without a bot is a person's, unless `people` names fewer: the rest wait."""
        self.history = history
        self.bots = bots
        self.open_hands = open_hands
        self.class_code = class_code
        self.people = people or [s for s in range(len(self.state.players)) if s not in bots]
        self._at_screen: int | None = None
        """Who has lifted the cover. It holds only for as long as that seat stays on show."""

    @property
    def state(self) -> State:
        state: State = self.history.state
        return state

    @property
    def is_bots_turn(self) -> bool:
        return self.state.to_move in self.bots

    @property
    def is_covered(self) -> bool:
        """Whether the person to move has yet to say that they have the screen."""
        return self.state.to_move in self.people and self.viewer is None

    @property
    def viewer(self) -> int | None:
        seat = self.state.to_move
        if len(self.people) == 1:
            return self.people[0]
        if seat in self.people and (
            seat == self._at_screen or self.open_hands or not _has_secrets(self.state, seat)
        ):
            return seat
        return None

    @property
    def shows_everything(self) -> bool:
        return self.open_hands or self.state.to_move is None

    @property
    def audience(self) -> object:
        """Whose secrets may show. What was drawn for one audience must go before the next."""
        return "everyone" if self.shows_everything else ("seat", self.viewer)

    def uncover(self) -> None:
        if self.is_covered:
            self._at_screen = self.state.to_move

    def cover(self) -> None:
        """Anyone may have the screen now, so the next secret waits for its owner to say so."""
        self._at_screen = None

    def cover_if_passed_on(self) -> None:
        if self.shows_everything or self.state.to_move != self._at_screen:
            self.cover()

    def sight(self) -> Sight[Any]:
        return sight_of(self.state, self.viewer, self.open_hands, frozenset(self.bots))

    def sight_of_moment(self, moment: Moment[Any]) -> Sight[Any]:
        """Everyone watches a move unfold, so a shared screen shows no one's secrets."""
        seat = self.people[0] if len(self.people) == 1 else None
        sight = sight_of(moment.state, seat, self.open_hands, frozenset(self.bots))
        return replace(sight, focus=moment.seat, is_watching=True)

    def bot_move(self) -> Move:
        return finished(self.bot_thinking())

    def bot_thinking(self) -> Generator[None, None, Move]:
        """The bot's move, as long work. Only the planner can pause: any other runs in one go."""
        seat = self.state.to_move
        assert seat is not None
        # Seeded by the move's number, so that a bot answers the same way after an undo.
        rng = stream(len(self.history.moves()), "table bots")
        bot, view = self.bots[seat], self.state.view(seat)
        try:
            if not _is_planner(bot):
                return bot(view, rng)
            playouts = plain(signature(bot).parameters["playouts"].default)
            budget = checked_number(playouts, "playouts", least=1)
            return (yield from planning(game_type_of(view).adviser, view, budget, rng))
        except Exception as error:
            problem = f"The bot {bot_name(bot)}, in seat {seat + 1}, {raised(error)}"
            raise ValueError(problem) from error

    def undo(self) -> list[Event]:
        """Go back to a person's last decision. Returns the undone events that showed a secret."""
        revealed: list[Event] = []
        while self.history.can_undo:
            revealed[:0] = [event for event in self.state.view(None).events if event.reveals]
            self.history.undo()
            if self._is_stopping_place():
                break
        return revealed

    def redo(self) -> None:
        while self.history.can_redo:
            self.history.redo()
            if self._is_stopping_place():
                break

    def _is_stopping_place(self) -> bool:
        return not (self.is_bots_turn and self.people)


def _is_planner(bot: Bot) -> bool:
    if isinstance(bot, partial):
        return bot.func is planner and not bot.args and bot.keywords.keys() <= {"playouts"}
    return bot is planner


def _has_secrets(state: State, seat: int | None) -> bool:
    """Whether a seat knows anything that a spectator does not."""
    own: Any = state.view(seat)
    return bool(replace(own, seat=None) != state.view(None))
