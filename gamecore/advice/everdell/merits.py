"""What can be said for one play of Everdell against another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gamecore.advice.adviser import Hope, Merit, Play
from gamecore.advice.everdell import best_turn
from gamecore.advice.everdell.greedy import NEW_JOURNAL, Outlook
from gamecore.rules.everdell.clock import ROUNDS, turns_left
from gamecore.rules.everdell.components import WINDOW_COLOURS, Card, Journal, several
from gamecore.rules.everdell.costs import can_pay, travel_cost
from gamecore.rules.everdell.game import State, View
from gamecore.rules.everdell.inn import open_windows, window_cheers
from gamecore.rules.everdell.journey import REST_JOURNALS, arrive, rested
from gamecore.rules.everdell.moves import Discard, Pick, Rest, Travel
from gamecore.rules.everdell.scoring import LEGEND_POINTS, legend_counts, scores
from gamecore.rules.everdell.songs_and_journals import songs_for
from gamecore.rules.everdell.traveler import Traveler, unmet
from gamecore.rules.seats import with_seat
from gamecore.rules.statements import listing, quantity

CARD_KEPT = 0.4
"""In points, as all worths here."""


class Result(NamedTuple):
    """What is certain after a play. A card that is only picked counts as if it were next."""

    traveler: Traveler
    surcharges: int
    journals_drawn: int


def result_of(view: View, play: Play) -> Result:
    assert view.seat is not None
    now, rules, surcharges, draws = view.travelers[view.seat], view.house_rules, 0, 0
    if _is_pick(play):
        play = (*play, Travel(play[0].card))
    for move in play:
        match move:
            case Pick(card):
                now = now.but(plan=(*now.plan, card))
            case Discard(journal):
                now = best_turn.without_journal(now, journal, rules)
            case Travel(card):
                surcharges += travel_cost(now.visited, card, rules) - card.cost
                draws += arrive(now, card, rules).journals_due
                now = best_turn.step(now, card, rules)
            case Rest():
                now, draws = rested(now, rules), draws + REST_JOURNALS
    return Result(now, surcharges, min(draws, len(view.bag)))


def legend_points(view: View, traveler: Traveler) -> int:
    """If the game ended now, with this traveler in the view's seat."""
    assert view.seat is not None
    return scores(_seated(view, traveler))[view.seat].from_source("legends")


def _seated(view: View, traveler: Traveler) -> View:
    assert view.seat is not None
    return view.but(travelers=with_seat(view.travelers, view.seat, traveler))


def _is_pick(play: Play) -> bool:
    return len(play) == 1 and isinstance(play[0], Pick)


def merits(view: View, play: Play, other: Play) -> Iterator[Merit]:
    own, rival, outlook = result_of(view, play), result_of(view, other), Outlook(view)
    is_pick = _is_pick(play) or _is_pick(other)
    yield from _points_and_cheers(outlook, own.traveler, rival.traveler, is_pick)
    yield from _campfires(outlook, own, rival, is_pick)
    yield from _windows(outlook, own.traveler, rival.traveler)
    yield from _journals(outlook, own, rival)
    yield from _legends(outlook, own.traveler, rival.traveler)
    if _is_pick(play) and _is_pick(other):
        yield from _within_reach(outlook, play[0].card, other[0].card)
    elif turns_left(view) and not is_pick:
        kept = [card for card in own.traveler.plan if card not in rival.traveler.plan]
        if kept:
            words = f"keeps {listing(kept)} for a later turn"
            yield Merit("cards kept", words, len(kept), 0, CARD_KEPT * len(kept))


def _points_and_cheers(
    outlook: Outlook, own: Traveler, rival: Traveler, is_pick: bool
) -> Iterator[Merit]:
    me, when = outlook.me, "as the next card" if is_pick else "now"
    more, fewer = own.points - me.points, rival.points - me.points
    if more > fewer:
        words = f"scores {quantity(more, 'point')} {when}{_not(fewer)}"
        yield Merit("points", words, more, fewer, more - fewer, "abilities")
    more, fewer = own.cheers - me.cheers, rival.cheers - me.cheers
    if more > fewer:
        words = f"gives {quantity(more, 'cheer')} {when}{_not(fewer)}"
        if songs_for(own.cheers) > songs_for(rival.cheers) and outlook.view.song_deck:
            words += ", which earns a song"
        yield Merit("cheers", words, more, fewer, outlook.cheer * (more - fewer), "songs")


def _not(fewer: int) -> str:
    return f", not {fewer}" if fewer else ""


def _campfires(outlook: Outlook, own: Result, rival: Result, is_pick: bool) -> Iterator[Merit]:
    more, fewer = own.traveler.campfires, rival.traveler.campfires
    if more > fewer and turns_left(outlook.view):
        words = f"leaves {quantity(more, 'campfire')} lit, not {fewer}"
        if is_pick:
            words = f"saves {quantity(more - fewer, 'campfire')} as the next card"
        if own.surcharges < rival.surcharges and own.traveler.visited != outlook.me.visited:
            changes = "fewer changes" if own.surcharges else "no change"
            words += f", with {changes} of terrain to pay for"
        yield Merit("campfires", words, more, fewer, outlook.campfire * (more - fewer))


def _within_reach(outlook: Outlook, card: Card, other: Card) -> Iterator[Merit]:
    me, rules = outlook.me, outlook.view.house_rules
    if can_pay(me, card, rules) and not can_pay(me, other, rules):
        words = f"can be paid for this turn, with {quantity(me.campfires, 'campfire')} lit"
        yield Merit("within reach", words, 1, 0, 1 if turns_left(outlook.view) else 100)


def _windows(outlook: Outlook, own: Traveler, rival: Traveler) -> Iterator[Merit]:
    view = outlook.view
    for at, (colour, window) in enumerate(zip(WINDOW_COLOURS, view.windows, strict=True)):
        inns = sum(at < len(open_windows(view, inn)) for inn in range(view.round, ROUNDS + 1))
        more, fewer = (inns * window_cheers(each.elements(), window) for each in (own, rival))
        if more > fewer:
            where = "at the last Inn" if inns == 1 else f"over {inns} Inns"
            words = f"earns {quantity(more - fewer, 'more cheer')} {where}, "
            words += f"from the {colour} window ({window})"
            worth = outlook.cheer * (more - fewer)
            yield Merit(f"{colour} window", words, more, fewer, worth, "songs")


def _journals(outlook: Outlook, own: Result, rival: Result) -> Iterator[Merit]:
    mine, theirs, rules = own.traveler, rival.traveler, outlook.view.house_rules
    for journal in mine.completed:
        if journal not in theirs.completed:
            words = f"completes the journal {journal}, for {quantity(journal.points, 'point')}"
            worth = journal.points - outlook.journal(theirs, journal)
            yield Merit(f"completes {journal}", words, journal.points, 0, worth, "journals")
    for journal in mine.journals:
        missing = unmet(mine.goal_elements(rules), journal)
        needs = listing(several(number, need) for need, number in Counter(missing).items())
        worth = outlook.journal(mine, journal)
        if journal not in theirs.journals + theirs.completed:
            words = f"keeps the journal {journal}, which needs {needs} "
            words += f"for {quantity(journal.points, 'point')}"
            yield Merit(f"keeps {journal}", words, len(missing), 0, worth, "journals")
            continue
        before = len(unmet(theirs.goal_elements(rules), journal))
        if len(missing) < before and turns_left(outlook.view):
            words = f"brings the journal {journal} nearer, with {needs} still to find"
            worth -= outlook.journal(theirs, journal)
            yield Merit(f"nears {journal}", words, len(missing), before, worth, "journals")
    more, fewer = own.journals_drawn, rival.journals_drawn
    if more > fewer:
        words = "draws a new journal" if more == 1 else f"draws {more} new journals{_not(fewer)}"
        yield Merit("journals drawn", words, more, fewer, NEW_JOURNAL * (more - fewer))


def _legends(outlook: Outlook, own: Traveler, rival: Traveler) -> Iterator[Merit]:
    view, seat = outlook.view, outlook.seat
    for card in dict.fromkeys(own.visited):
        if card.legend is None:
            continue
        more, left = legend_counts(_seated(view, own), seat, card.legend)
        fewer, _ = legend_counts(_seated(view, rival), seat, card.legend)
        standing = f"{several(more, card.legend)} against {left} on the left"
        worth = outlook.legend(own, card)
        if card not in rival.visited:
            words = f"brings the legend {card}: {LEGEND_POINTS} points at the end for keeping up, "
            words += f"and it stands at {standing}"
        else:
            words = f"helps the legend {card}, which then stands at {standing}"
            worth -= outlook.legend(rival, card)
        if worth > 0:
            yield Merit(f"legend {card}", words, more, fewer, worth, "legends")


def hopes(view: View) -> list[Hope]:
    assert view.seat is not None
    seat, me = view.seat, view.travelers[view.seat]

    def wins_fame(states: Sequence[State]) -> bool:
        after_inn = next((state for state in states if state.round > view.round), states[-1])
        return after_inn.travelers[seat].fame > me.fame

    def completing(journal: Journal) -> Hope:
        return Hope(
            f"gets the journal {journal} done",
            journal.points,
            lambda states: journal in states[-1].travelers[seat].completed,
        )

    inn = "last" if view.round == ROUNDS else "next"
    fame = Hope(f"wins fame at the {inn} Inn", view.house_rules.fame_points, wins_fame)
    # While journals are being chosen, one that is given up is never done. That is no news.
    return [fame] if view.must_discard else [fame, *map(completing, me.journals)]
