"""Keeping a game: download, upload, autosave, the recent games and the offer to resume one."""

from collections.abc import Callable, Sequence
from datetime import datetime
from html import escape
from itertools import islice

from gamecore import bots
from gamecore.games import game_type_of
from gamecore.rules.game import Bot
from gamecore.saving.game_file import MOST_BYTES, PERSON
from gamecore.saving.history import open_game
from widgets.page import markup
from widgets.page.panel import Panel
from widgets.page.storage import game_store
from widgets.page.surface import Message, Surface, button
from widgets.playing.autosave import Autosave, KeptGame
from widgets.playing.class_code import code_word
from widgets.playing.session import Session

OFFERED, LISTED = 3, 5
"""The most games in the offer, and in the list until older ones are asked for."""

BOTS: dict[str, Bot] = {name: getattr(bots, name) for name in bots.__all__}
_OTHER_BOT = "other bot"
_BAR = f"""
<div class="jl-buttons">
  {{fold}}
  {button("Download this game", "download")}
  <label class="jl-upload">Open a saved game
    <input type="file" accept=".json" data-most-bytes="{MOST_BYTES}"></label>
  <span>A saved game holds every branch, and everyone's secrets.</span>
</div>
{{recent}}
<div aria-live="polite">{{notice}}</div>
"""


class SaveControls:
    """`resume` is called with each game that is opened."""

    def __init__(
        self, panel: Panel, session: Session, is_lab: bool, resume: Callable[[Session], None]
    ) -> None:
        self._session, self._is_lab, self._resume = session, is_lab, resume
        self._game = game_type_of(session.state).name
        self._own_bots = {at: bot for at, bot in session.bots.items() if bot not in BOTS.values()}
        self.store = game_store(panel.guarded(self._draw))
        self._played = Autosave(self.store, self._game, is_lab=False)
        self._tried = Autosave(self.store, self._game, is_lab=True)
        self._saved = dict.fromkeys((self._played, self._tried), self._progress())
        self.offer = Surface("{offer}", panel.guarded(self._respond))
        self.bar = Surface(_BAR, panel.guarded(self._respond))
        # A position that was set up on purpose has no events, and is no place for an old game.
        self._is_offering = not session.history.links() and bool(session.state.events)
        self._is_listing = self._lists_all = False
        self._draw()

    def watch(self, session: Session) -> None:
        """Save the old game, and follow the new one from now on."""
        self.autosave()
        self._session = session
        for autosave in self._saved:
            autosave.start_new()
            self._saved[autosave] = self._progress()
        self._is_offering = self._is_listing = False
        self.bar.show(notice="")
        self._draw()

    def set_lab(self, is_lab: bool) -> None:
        """What is tried in the lab is kept apart, so the real game stays where it was left."""
        if is_lab != self._is_lab:
            self.autosave()
            self._is_lab = is_lab
            self._saved[self._tried] = self._progress()

    def offer_kept_games(self) -> None:
        """A reload follows the page's link again, and its player may be halfway through."""
        self._is_offering = True
        self._draw()

    def note_move(self) -> None:
        """Playing the game on the table answers the offer of another."""
        if self._is_offering and self._is_begun():
            self._is_offering = False
            self._draw()

    def autosave(self) -> None:
        if self._progress() != self._saved[self._autosave] and self._is_begun():
            self._save()

    @property
    def _autosave(self) -> Autosave:
        return self._tried if self._is_lab else self._played

    def _is_begun(self) -> bool:
        """A bot's opening move alone does not make a fresh deal worth keeping."""
        history, seated = self._session.history, self._session.bots
        if self._is_lab or not self._session.people:
            return bool(history.links())
        return any(history.state_at(place).to_move not in seated for place, _ in history.links())

    def _save(self) -> None:
        try:
            self._autosave.write(self._content().decode())
            self._saved[self._autosave] = self._progress()
        except (OSError, ValueError) as error:
            self.bar.show(notice=markup.problem(f"This game is not being saved by itself. {error}"))

    def _progress(self) -> object:
        return len(self._session.history.links()), self._session.history.place

    def _content(self) -> bytes:
        names = {bot: name for name, bot in BOTS.items()}
        seated = self._session.bots
        seats = [
            names.get(seated[seat], _OTHER_BOT) if seat in seated else PERSON
            for seat in range(len(self._session.state.players))
        ]
        return self._session.history.to_bytes(seats, self._session.class_code)

    def _draw(self) -> None:
        self.offer.show(offer=self._offer() if self._is_offering else "")
        self.bar.show(
            fold=button("Recent games", "recent", pressed=self._is_listing),
            recent=self._list() if self._is_listing else "",
        )

    def _offer(self) -> str:
        newest = islice(self._autosave.others(), LISTED)
        unfinished = [game for game in newest if not game.is_over][:OFFERED]
        if not unfinished:
            return ""
        last, *older = unfinished
        choice = button("Resume it", f"resume:{last.name}", main=True)
        choice += button("Not now", "dismiss")
        return f'<div class="jl-aside">{_row(last, choice)}{_rows(older)}</div>'

    def _list(self) -> str:
        rows, has_more = "", False
        for autosave in self._saved:
            games = list(islice(autosave.others(), None if self._lists_all else LISTED + 1))
            if not self._lists_all and len(games) > LISTED:
                games, has_more = games[:LISTED], True
            rows += _rows(games)
        if not rows:
            return markup.aside("No other game has been kept here yet.")
        more = button("Older games", "older") if has_more else ""
        return f'<div class="jl-aside">{rows}{more}</div>'

    def _respond(self, message: Message) -> None:
        verb, _, name = str(message.get("action")).partition(":")
        try:
            if message["kind"] == "upload":
                self._open(message.get("content", b""), message["name"])
            elif verb == "download":
                file_name = f"{self._game}-{datetime.now():%Y-%m-%d-%H%M}.json"
                self.bar.send({"download": file_name}, [self._content()])
            elif verb == "resume":
                self._open(self._kept(name), "Your game")
            elif verb == "dismiss":
                self._is_offering = False
            elif verb == "recent":
                self._is_listing, self._lists_all = not self._is_listing, False
            elif verb == "older":
                self._lists_all = True
        except ValueError as error:
            self.bar.show(notice=markup.problem(f"{error} The game on the table is unchanged."))
        self._draw()

    def _kept(self, name: str) -> bytes:
        """Read afresh, because another table may have played on since the list was drawn."""
        entry = self.store.get(name) if name in self.store.names() else None
        if entry is None:
            raise ValueError("That game is no longer kept.")
        return entry.text.encode()

    def _open(self, content: bytes, name: str) -> None:
        history, seats, class_code = open_game(content, name)
        game = game_type_of(history.state).name
        if game != self._game:
            raise ValueError(f"{name} is a game of {game.capitalize()}. Open it at that table.")
        notice = f"{name} is open, and every move has been checked."
        seated = {seat: BOTS[who] for seat, who in enumerate(seats) if who in BOTS}
        for seat, who in enumerate(seats):
            if who != PERSON and who not in BOTS:
                seated[seat] = self._own_bots.get(seat, bots.greedy)
                stand_in = "this table's own bot" if seat in self._own_bots else "greedy"
                player = history.state.players[seat]
                notice += f" {player}'s bot cannot be saved, so {stand_in} plays its seat."
        session = Session(history, seated, class_code=code_word(class_code))
        self._resume(session)
        self.bar.show(notice=markup.aside(notice))
        text = content.decode(errors="replace")
        holders = [autosave for autosave in self._saved if autosave.take_up(text)]
        if not holders:
            self._save()


def _rows(games: Sequence[KeptGame]) -> str:
    return "".join(
        _row(game, button("Review" if game.is_over else "Resume", f"resume:{game.name}"))
        for game in games
    )


def _row(game: KeptGame, buttons: str) -> str:
    words = escape(game.description)
    return (
        f'<div class="jl-buttons jl-kept" role="group" aria-label="{words}">{words}{buttons}</div>'
    )
