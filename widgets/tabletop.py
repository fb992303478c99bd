"""The table that both games are played on: the frame round a game's own board."""

import asyncio
from collections.abc import Callable
from html import escape

from gamecore.game import Move, View
from gamecore.rules import Refusal
from widgets import stills, words
from widgets.board import Board, Game
from widgets.panel import Panel
from widgets.session import Session
from widgets.shapes import Scene
from widgets.surface import Message, Surface, button

BOT_PAUSE = 0.6
"""Seconds before each of a bot's moves, so that people can follow them."""

_FRAME = """
<div class="jl-table %s">
  <div class="jl-top">{status}{tools}</div>
  {main}
  <div class="jl-beside">{side}</div>
  <div class="jl-near">{result}{hand}{buttons}</div>
  <div class="jl-caption" aria-live="polite"><p class="jl-tip"></p>{note}</div>
  <div class="jl-logbook" role="log" aria-label="What has happened" tabindex="0">{log}</div>
  {scores}
</div>
"""
_REGIONS = {
    **dict.fromkeys(("main", "side", "hand"), Scene),
    **dict.fromkeys(("status", "tools", "result", "buttons", "note", "log", "scores"), str),
}


class Tabletop:
    """`on_change` hears of each new position or viewer, and of each refused move."""

    def __init__(
        self,
        panel: Panel,
        game: Game,
        session: Session,
        on_change: Callable[[Refusal | None], None],
        board: Board[View] | None = None,
    ) -> None:
        """A lesson brings its own `board`, and gets a small table without the log."""
        self.session = session
        self.surface = Surface(
            _FRAME % ("jl-small" if board else ""), _REGIONS, panel.guarded(self.respond)
        )
        self._game = game
        self._board = board or game.board()
        self._is_small = board is not None
        self._on_change = on_change
        self._play_bot = panel.guarded(self._play_bot_now)
        self._timer: asyncio.TimerHandle | None = None
        self._is_paused = False
        self._notice = ""
        self._shown = session.state
        self.surface.keys_used = [*self._board.keys, "u"]

    def start(self) -> None:
        self._changed()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def play(self, move: Move) -> None:
        if refusal := self.session.state.check(move):
            self._notice = words.refused(refusal)
            self._draw()
            self._on_change(refusal)
        else:
            self.session.history.play(move)
            self._changed()

    def respond(self, message: Message) -> None:
        session = self.session
        if session.state is not self._shown:  # Someone has carried on in Python.
            self._changed(words.aside("The game was changed from a cell. This is how it stands."))
            return
        action = "undo" if message.get("key") == "u" else message.get("action")
        if action == "undo":
            self._undo()
        elif action == "redo":
            session.redo()
            self._changed()
        elif action == "uncover":
            session.uncover()
            self._changed()
        elif action == "open-hands":
            session.open_hands = not session.open_hands
            self._changed()
        elif action == "pause":
            self._is_paused = not self._is_paused
            self._changed()
        elif (sight := session.sight()).may_act:
            self._notice = ""
            move = self._board.respond(sight.view, message)
            if move is None:
                self._draw()
            else:
                self.play(move)

    def still(self) -> stills.Rows:
        main, side, hand = self._board.scenes(self.session.sight())
        return [[main, side] if side else [main], [stills.strip(hand)] if hand else []]

    def _undo(self) -> None:
        if not self.session.history.can_undo:
            return
        revealed = self.session.undo()
        self._is_paused = self.session.is_bots_turn
        notice = "Taken back."
        if revealed:
            notice += (
                f" Careful: that had shown something hidden, and you now know it. {revealed[0]}"
            )
        self._changed(words.aside(notice))

    def _changed(self, notice: str = "") -> None:
        self.stop()
        self._board.settle()
        self._notice = notice
        self._shown = self.session.state
        with self.surface.hold_sync():
            self._draw()
            if not self._is_small:
                self._draw_record()
        self._on_change(None)
        if self.session.is_bots_turn and not self._is_paused:
            self._schedule_bot()

    def _schedule_bot(self) -> None:
        try:
            self._timer = asyncio.get_running_loop().call_later(BOT_PAUSE, self._play_bot)
        except RuntimeError:  # No event loop, so no browser to wait for.
            while self.session.is_bots_turn:
                self.session.history.play(self.session.bot_move())
            self._changed()

    def _play_bot_now(self) -> None:
        if self.session.is_bots_turn:
            self.session.history.play(self.session.bot_move())
        self._changed()

    def _draw(self) -> None:
        session, sight = self.session, self.session.sight()
        view = sight.view
        happened = " ".join(map(words.told, view.events))
        buttons = self._board.buttons(sight) if view.to_move is not None else ""
        if session.is_covered:
            name = view.players[view.to_move]
            buttons = button(f"I am {name}: show my cards", "uncover", main=True)
        if self._is_small:
            buttons += button("Undo", "undo", enabled=session.history.can_undo)
        self.surface.show(
            **self._board.scenes(sight)._asdict(),
            status=self._status(view),
            buttons=buttons,
            note=self._notice
            or self._board.note(view)
            or (f'<p class="jl-aside">{happened}</p>' if session.history.can_undo else ""),
        )

    def _draw_record(self) -> None:
        """What changes with the position, and not with a card in the air."""
        session, sight = self.session, self.session.sight()
        players = sight.view.players
        scores = [view.scores()[seat] for seat, view in enumerate(sight.seats)]
        table = words.score_table(players, scores, self._game.sources)
        is_over = sight.view.to_move is None
        so_far = words.folded("Scores so far, as far as you can see", table)
        keys = words.folded("Playing by keyboard", f"{self._board.key_help} U takes a move back.")
        tools = [
            button("Undo", "undo", enabled=session.history.can_undo),
            button("Redo", "redo", enabled=session.history.can_redo),
            button("Open hands", "open-hands", pressed=session.open_hands),
            button("Pause bots", "pause", pressed=self._is_paused) if session.bots else "",
        ]
        self.surface.show(
            tools="".join(tools),
            log=_log(session.story()),
            result=table if is_over else "",
            scores="" if is_over else so_far + keys,
        )

    def _status(self, view: View) -> str:
        if view.to_move is None:
            winners = tuple(view.players[seat] for seat in self.session.state.winners())
            return f"<b>Game over.</b> {escape(words.winning(winners))}"
        name = f"<b>{escape(view.players[view.to_move])}</b>"
        if self.session.is_covered:
            return f"Pass the screen to {name}."
        if self.session.is_bots_turn:
            return f"{name} is paused." if self._is_paused else f"{name} is playing."
        return f"{name}: {escape(self._board.task(view))}"


def _log(story: list[View]) -> str:
    lines = []
    starts_turn = False
    for view, before in zip(story, [story[0], *story], strict=False):
        for event in view.events:
            lines.append(f"<p{' class=jl-new-turn' if starts_turn else ''}>{words.told(event)}</p>")
            starts_turn = False
        starts_turn = starts_turn or view is before or view.turn != before.turn
    return "".join(lines)
