"""Keeping a game: download, upload, autosave, and the offer to resume."""

from collections.abc import Callable
from datetime import datetime
from html import escape
from pathlib import Path

from gamecore import bots
from gamecore.games import game_type_of
from gamecore.rules.game import Bot
from gamecore.rules.statements import listing, quantity
from gamecore.saving.game_file import MOST_BYTES, PERSON
from gamecore.saving.history import Saved, open_game
from widgets.page import markup
from widgets.page.panel import Panel
from widgets.page.surface import Message, Surface, button
from widgets.playing.autosave import Autosave
from widgets.playing.session import Session

_BOTS: dict[str, Bot] = {name: getattr(bots, name) for name in bots.__all__}
_OTHER_BOT = "other bot"
_BAR = f"""
<div class="jl-buttons">
  {button("Download this game", "download")}
  <label class="jl-upload">Open a saved game
    <input type="file" accept=".json" data-most-bytes="{MOST_BYTES}"></label>
  <span>A saved game holds every branch, and everyone's secrets.</span>
</div>
<div aria-live="polite">{{notice}}</div>
"""


class SaveControls:
    """`resume` is called with each game that is opened."""

    def __init__(self, panel: Panel, session: Session, resume: Callable[[Session], None]) -> None:
        self._session, self._resume = session, resume
        self._game = game_type_of(session.state).name
        self._autosave = Autosave(self._game)
        self._saved: object = self._progress()
        self.offer = Surface("{offer}", panel.guarded(self._respond))
        self.bar = Surface(_BAR, panel.guarded(self._respond))
        # A position that was set up on purpose has no events, and is no place for an old game.
        is_new_game = not session.history.links() and bool(session.state.events)
        self._offered: tuple[Path, Saved] | None = None
        if is_new_game:
            self._offer_latest()

    def _offer_latest(self) -> None:
        self._offered = self._autosave.latest()
        if self._offered:
            path, (history, _) = self._offered
            when = datetime.fromtimestamp(path.stat().st_mtime).strftime("%d %B, %H:%M")
            moves = quantity(len(history.moves()), "move")
            players = listing(history.state.players)
            text = escape(f"Unfinished, from {when}: {players}, after {moves}.")
            choice = button("Resume it", "resume", main=True) + button("Not now", "dismiss")
            self.offer.show(offer=f'<div class="jl-aside jl-buttons">{text}{choice}</div>')

    def watch(self, session: Session) -> None:
        """Save the old game, and follow the new one from now on."""
        self.autosave()
        self._session = session
        self._saved = self._progress()
        self._autosave.start_new()
        self.offer.show(offer="")
        self.bar.show(notice="")

    def autosave(self) -> None:
        if self._progress() == self._saved:
            return
        try:
            self._autosave.write(self._content())
            self._saved = self._progress()
        except (OSError, ValueError) as error:
            self.bar.show(notice=markup.problem(f"This game is not being saved by itself. {error}"))

    def _progress(self) -> object:
        return len(self._session.history.links()), self._session.history.place

    def _content(self) -> bytes:
        names = {bot: name for name, bot in _BOTS.items()}
        seated = self._session.bots
        seats = [
            names.get(seated[seat], _OTHER_BOT) if seat in seated else PERSON
            for seat in range(len(self._session.state.players))
        ]
        return self._session.history.to_bytes(seats)

    def _respond(self, message: Message) -> None:
        try:
            if message["kind"] == "upload":
                self._open(open_game(message.get("content", b""), message["name"]), message["name"])
            elif message.get("action") == "download":
                name = f"{self._game}-{datetime.now():%Y-%m-%d-%H%M}.json"
                self.bar.send({"download": name}, [self._content()])
            elif message.get("action") == "resume" and self._offered:
                path, saved = self._offered
                was_begun = self._session.history.can_undo
                self._open(saved, "Your game")
                self._autosave.path = path
                if was_begun:  # The game that has just made way can be brought back.
                    self._offer_latest()
            elif message.get("action") == "dismiss":
                self.offer.show(offer="")
        except ValueError as error:
            self.bar.show(notice=markup.problem(f"{error} The game on the table is unchanged."))

    def _open(self, saved: Saved, name: str) -> None:
        game = game_type_of(saved.history.state).name
        if game != self._game:
            raise ValueError(f"{name} is a game of {game.capitalize()}. Open it at that table.")
        seated = {
            seat: _BOTS.get(who, bots.greedy)
            for seat, who in enumerate(saved.seats)
            if who != PERSON
        }
        self._resume(Session(saved.history, seated))
        notice = f"{name} is open, and every move has been checked."
        if set(saved.seats) - {PERSON, *_BOTS}:
            notice += " A bot of your own cannot be saved, so greedy plays its seat."
        self.bar.show(notice=markup.aside(notice))
