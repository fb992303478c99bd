"""Why a play was made, in a sentence or two. The explainer judges it, from its player's view."""

import re
from collections.abc import Generator, Sequence
from typing import NamedTuple

from gamecore.advice.adviser import Merit, Play, mid_sentence
from gamecore.advice.comparison import Comparison, hinting
from gamecore.advice.explainer import Explanation, sentences
from gamecore.advice.review import Decision
from gamecore.games import game_type_of
from widgets.teaching.narration.story import Story

OPTIONS = 3
SAMPLES = 100
"""For each of two plays."""
LONGEST_REASON = 22
"""Words. A longer reason loses its second sentence, and then what is in brackets."""
MOST_CLOSE_CALLS = 2
"""Any more are given only to those who ask."""


class Reason(NamedTuple):
    lead: str
    words: str
    topic: str = ""
    """What it teaches. A reason with none is not worth giving unasked."""
    is_close: bool = False
    is_blame: bool = False
    """Whether it says that another play was better."""


def options(story: Story, decision: Decision) -> dict[Play, str]:
    """The play that was made, and the nearest rivals that read differently, in no telling order."""
    by_words: dict[str, Play] = {}
    for play in (decision.played, *_rivals(decision)):
        if len(by_words) < OPTIONS:
            by_words.setdefault(story.answer(decision.state, play, _title(decision, play)), play)
    return {by_words[words]: words for words in sorted(by_words)}


def effects(decision: Decision, play: Play) -> str:
    return game_type_of(decision.state).adviser.foresee(decision.view, play).effects


def reasoning(
    story: Story, decision: Decision, answer: Play | None = None, told: Sequence[Reason] = ()
) -> Generator[None, None, Reason]:
    """The play against the class's answer, or else against the best other that a hint finds.

    If that teaches nothing after the reasons that were `told`, a weaker play may show more.
    """
    if decision.view.unknown:
        return Reason("Why?", "Part of this position was left out, so we cannot judge the play.")
    if answer is not None and answer != decision.played:
        return _named(decision, _against_answer(*(yield from _weighed(decision, answer))))
    rivals = _rivals(decision)
    if not rivals:
        return Reason("Why?", "We found nothing else that was worth a look.")
    hint = yield from hinting(game_type_of(decision.state).adviser, decision.view)
    nearest = hint.moves if hint.moves in rivals else rivals[0]
    reason = yield from _against(story, decision, nearest)
    is_dull = reason.is_close or not is_news(reason, told)
    weaker = [play for play in rivals if play != nearest]
    if is_dull and weaker and not reason.is_blame:
        second = yield from _against(story, decision, weaker[-1])
        if not second.is_close and is_news(second, told):
            reason = second
    if any(reason.words == own.words for own in told):
        reason = reason._replace(words=f"As before, {mid_sentence(reason.words)}")
    return reason._replace(lead=f"You chose the same. {reason.lead}") if answer else reason


def is_news(reason: Reason, told: Sequence[Reason]) -> bool:
    """Whether it is worth giving unasked."""
    if reason.is_close and sum(own.is_close for own in told) >= MOST_CLOSE_CALLS:
        return False
    if reason.is_blame and any(own.lead == reason.lead for own in told):
        return False
    return reason.topic not in {"", *(own.topic for own in told)}


def _against(story: Story, decision: Decision, rival: Play) -> Generator[None, None, Reason]:
    instead = story.instead(decision.played, rival, _title(decision, rival))
    return _named(decision, _against_rival(instead, *(yield from _weighed(decision, rival))))


def _weighed(decision: Decision, rival: Play) -> Generator[None, None, tuple[Explanation, bool]]:
    """How the two differ, and whether the play that was made did better. Seed 0 chose the hint."""
    adviser, plays = game_type_of(decision.state).adviser, [decision.played, rival]
    comparison = Comparison(adviser, decision.view, plays, 2 * SAMPLES, seed=1)
    yield from comparison.work()
    best = comparison.rows()[0]
    assert best.explanation is not None, "A play that has a rival has an explanation"
    return best.explanation, best.moves == decision.played


def _against_rival(instead: str, why: Explanation, is_better: bool) -> Reason:
    is_close = _is_close(why)
    if not is_better and not is_close and why.reasons:
        return _reason(f"It was better to {instead}.", "That", why.reasons)._replace(is_blame=True)
    if merits := _merits(why, is_better):
        return _reason(f"Why not {instead}?", "This play", merits)._replace(is_close=is_close)
    return Reason(f"Why not {instead}?", "That would have done about as well.")


def _against_answer(why: Explanation, is_better: bool) -> Reason:
    made, yours = _merits(why, is_better), _merits(why, not is_better)
    if _is_close(why) or not why.reasons:
        sides = (("Yours", yours), ("This play", made))
        words = " ".join(sentences(side, merits[:1]) for side, merits in sides if merits)
        return Reason("Yours is about as good.", words or "The two do much the same.")
    if is_better:
        return _reason("This beats your answer.", "It", made)
    return _reason("Your answer is better!", "It", yours)


def _is_close(why: Explanation) -> bool:
    """So few samples seldom tell two chances to win apart, but often two final scores."""
    return why.is_close and not (why.margin and why.margin.low > 0)


def _merits(why: Explanation, of_better: bool) -> Sequence[Merit]:
    if of_better:
        return why.reasons
    return [why.price] if why.price else []


def _reason(lead: str, subject: str, merits: Sequence[Merit]) -> Reason:
    """The weightiest, and after an estimate something certain, which is easier to learn from."""
    said = [merits[0]]
    if not merits[0].is_certain:
        said += [merit for merit in merits if merit.is_certain][:1]
    if len(sentences(subject, said).split()) > LONGEST_REASON:
        said = said[:1]
    words = sentences(subject, said)
    if len(words.split()) > LONGEST_REASON:
        words = re.sub(r" \([^()]*\)\.$", ".", words)
    # An estimate with no source says that the play is better, and not why.
    is_telling = said[-1].is_certain or said[-1].source
    return Reason(lead, words, said[-1].topic if is_telling else "")


def _named(decision: Decision, reason: Reason) -> Reason:
    """Those who watch two players know them by name."""
    state = decision.state
    if len(state.players) != 2 or state.is_cooperative:
        return reason
    rival = state.players[1 if state.to_move == 0 else 0]
    return reason._replace(words=reason.words.replace("the rival", rival))


def _rivals(decision: Decision) -> list[Play]:
    """The likeliest first. A decision may be the start of a turn, which is then no rival."""
    plays = game_type_of(decision.state).adviser.plays(decision.view)
    return [play for play in plays if not decision.begins(play)]


def _title(decision: Decision, play: Play) -> str:
    return game_type_of(decision.state).adviser.foresee(decision.view, play).title
