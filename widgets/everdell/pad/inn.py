"""The score pad's pages for one Inn: the cheers so far, each open window, and what to do."""

from html import escape

from gamecore.rules.everdell import inn
from gamecore.rules.everdell.clock import ROUNDS
from gamecore.rules.everdell.components import WINDOW_COLOURS, Window
from gamecore.rules.everdell.game import State
from gamecore.rules.everdell.songs_and_journals import CHEERS_LOOP, songs_for
from gamecore.rules.everdell.traveler import Traveler
from gamecore.rules.statements import Statement, quantity
from widgets.everdell.pad.party import Party, card_with
from widgets.pad.common_pages import paragraph
from widgets.pad.controls import Caption, Choice, Control, Counter, Page
from widgets.pad.sheet import Sheet
from widgets.page import markup

_WORTHS = {cheers: quantity(cheers, "cheer") for cheers in (1, 2, 3)}
_MOST_MATCHES = 99
_LOOP = Statement("song", "The cheers track has {spaces} spaces.", "ruling", spaces=CHEERS_LOOP)
_LAST_REFRESH = Statement("new-round", "You refresh after the last Inn too.", "ruling")
_RIVAL = Statement("rival", "The rival is on everyone's left.", "variant")


def inn_section(round: int) -> str:
    return f"Inn {round}"


def cheers_counter(name: str, label: str, cheers: int) -> Counter:
    note = f"{quantity(songs_for(cheers), 'song')}, {_tankard(cheers)}"
    return Counter(name, label, cheers, (1, CHEERS_LOOP), note=note)


class Inn:
    """What was counted at one Inn, and what the rules make of it.

    Cheers and matches never fall, so every count starts where the `last` Inn left it.
    """

    def __init__(self, sheet: Sheet, party: Party, round: int, last: "Inn | None") -> None:
        self.round, self._party, self._key = round, party, f"inn-{round}"
        self._has_last = last is not None
        self._cheers = {
            who: sheet.number(f"{self._key}/cheers/{who}", last.after[who].cheers if last else 0)
            for who in party.travelers
        }
        self._worths: dict[str, int | None] = dict(last._worths) if last else {}
        self._matches: dict[tuple[str, str], int] = dict(last._matches) if last else {}
        self._carried = set(self._worths)
        windows = tuple(Window(colour, 0) for colour in WINDOW_COLOURS)
        for window in inn.open_windows(party.bare_table().but(windows=windows), round):
            self._read_window(sheet, window.element)
        self._state = self._visit()
        everyone = filter(None, (*self._state.travelers, self._state.rival))
        self.after: dict[str, Traveler] = dict(zip(party.travelers, everyone, strict=True))
        """All came with no points and no lit campfire, so those that they have are their gains."""

    def _read_window(self, sheet: Sheet, colour: str) -> None:
        worth = sheet.choice(f"{self._key}/{colour}/worth", _WORTHS)
        self._worths[colour] = worth or self._worths.get(colour)
        for who in self._party.travelers:
            name, start = f"{self._key}/{colour}/{who}", self._matches.get((colour, who), 0)
            self._matches[colour, who] = sheet.number(name, start, _MOST_MATCHES)

    def _visit(self) -> State:
        windows = tuple(Window(_symbol(colour), n or 0) for colour, n in self._worths.items())
        travelers = []
        for who, cheers in self._cheers.items():
            symbols = [_symbol(c) for c in self._worths for _ in range(self._matches[c, who])]
            travelers.append(Traveler(visited=(card_with(*symbols),), cheers=cheers, campfires=0))
        before = self._party.state(travelers).but(round=self.round, windows=windows)
        *_, last = inn.visit(before)
        assert isinstance(last.state, State)
        return last.state

    def pages(self) -> list[Page]:
        return [self._cheers_page(), *map(self._window_page, self._worths), self._result_page()]

    def _cheers_page(self) -> Page:
        if self._has_last:
            text = "These are the cheers from the last Inn. Add any that were won on the road."
        else:
            text = (
                f"Tap +{CHEERS_LOOP} for each song, then + up to the space that the tankard is on."
            )
        counters = [
            cheers_counter(f"{self._key}/cheers/{who}", name, self._cheers[who])
            for who, name in self._party.travelers.items()
        ]
        section, title = inn_section(self.round), "Cheers before the windows"
        return Page(f"{self._key}/cheers", section, title, section, paragraph(text), counters)

    def _window_page(self, colour: str) -> Page:
        key, worth = f"{self._key}/{colour}", self._worths[colour]
        text = "Add the new matches" if colour in self._carried else "Count its matches"
        text += " on visited cards and on songs. A wild patch counts as any patch."
        question = "How many cheers does it give for a match?"
        controls: list[Control] = [Choice(f"{key}/worth", question, worth, _WORTHS), Caption(text)]
        for who, name in self._party.travelers.items():
            matches = self._matches[colour, who]
            controls.append(Counter(f"{key}/{who}", name, matches, most=_MOST_MATCHES))
        section, window = inn_section(self.round), f"{colour} window"
        return Page(key, section, f"The {window}", window, controls=controls)

    def _result_page(self) -> Page:
        html = "".join(map(self._orders, self._party.travelers))
        ours = [_LOOP]
        if self.round == ROUNDS:
            ours.append(_LAST_REFRESH)
        if self._party.has_rival:
            ours.append(_RIVAL)
        html += markup.small_print("Click a name for the reasons.")
        html += "".join(f"<small>{markup.cited(said)}</small>" for said in ours)
        section = inn_section(self.round)
        return Page(f"{self._key}/result", section, "Now do this", "result", html, is_result=True)

    def _orders(self, who: str) -> str:
        """What one traveler does with the pieces on the table. It opens into the reasons."""
        name, before, after = self._party.travelers[who], self._cheers[who], self.after[who]
        songs = songs_for(after.cheers) - songs_for(before)
        verb = "Put" if after.cheers > before else "Leave"
        orders = [f"{verb} the tankard {_tankard(after.cheers)}."]
        if songs:
            orders.append(f"Take {quantity(songs, 'song')}.")
        if after.points:
            orders.append(f"Score {quantity(after.points, 'point')} for fame.")
        if after.campfires:
            orders.append(f"Refresh {quantity(after.campfires, 'campfire')}.")
        standing = f"<b>{escape(name)}</b> has {quantity(after.cheers, 'cheer')}."
        summary = f"<summary>{standing} {' '.join(orders)}</summary>"
        reasons = markup.bullets(self._reasons(who, songs))
        return f'<details data-name="{self._key}/{who}">{summary}{reasons}</details>'

    def _reasons(self, who: str, songs: int) -> list[Statement]:
        name, events = self._party.travelers[who], self._state.events
        own = [event for event in events if event.values.get("player") == name]
        text = "The tankard does not come round to the start, so there is no new song."
        if songs:
            text = "On the way from {before} to {after:cheer}, the tankard comes round to the "
            text += "start. That earns {songs:song}."
        before, after = self._cheers[who], self.after[who].cheers
        reasons: list[Statement] = [event for event in own if event.rule == "cheers-windows"]
        reasons.append(Statement("song", text, before=before, after=after, songs=songs))
        reasons += [event for event in own if event.rule == "fame"]
        return reasons + [event for event in events if name in event.values.get("players", ())]


def _symbol(colour: str) -> str:
    """The pad never asks which element a window shows, so it goes by the window's colour."""
    return f"{colour}-window symbol"


def _tankard(cheers: int) -> str:
    space = cheers % CHEERS_LOOP
    return f"on space {space}" if space else "on the start"
