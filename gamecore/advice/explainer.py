"""Why one play is better than another: what is certain, and what playouts show to be likely."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from gamecore.advice import estimates
from gamecore.advice.adviser import Merit, Play
from gamecore.advice.playouts import Ending
from gamecore.advice.search import Search
from gamecore.rules.statements import quantity

MOST_REASONS = 3
MINOR = 0.25
"""A reason that is worth less than this share of the first is left out."""
CAUTION = 1.35
"""Times the 95% interval. Many things are measured, and one would often stand out by luck."""
LEAST_POINTS, LEAST_CHANCE = 0.6, 0.15


@dataclass(frozen=True)
class Explanation:
    better: str
    worse: str
    """The titles of the two plays."""
    reasons: tuple[Merit, ...]
    """For the better play, the weightiest first."""
    price: Merit | None
    """The most that can be said for the other play."""
    is_close: bool

    def for_better(self) -> str:
        """To follow the title of the better play."""
        if not self.reasons:
            return f"We found little to choose between this and “{self.worse}”."
        text = sentences(f"Compared with “{self.worse}”, it", self.reasons)
        return self._rounded_off(text, "The price: the other play")

    def for_worse(self) -> str:
        """To follow the title of the other play."""
        if not self.reasons:
            return f"We found little to choose between this and “{self.better}”."
        return self._rounded_off(sentences(f"“{self.better}”", self.reasons), "But this play")

    def _rounded_off(self, text: str, other_play: str) -> str:
        if self.price:
            text += " " + sentences(other_play, [self.price])
        return f"{text} The two are too close to call." if self.is_close else text


def sentences(subject: str, merits: Sequence[Merit]) -> str:
    """One for each merit, as most have a comma. The first estimate says where it is from."""
    first_estimate = next((merit for merit in merits if not merit.is_certain), None)
    said = []
    for number, merit in enumerate(merits):
        start = (subject, "It also", "And it")[min(number, 2)]
        basis = ", judging by trial games" if merit is first_estimate else ""
        said.append(f"{start} {merit.words}{basis}.")
    return " ".join(said)


def explain(search: Search, better: Play, worse: Play) -> Explanation:
    """From the samples that both plays have met. With none, it says only what is certain."""
    pairs = list(zip(search.endings[better], search.endings[worse], strict=False))
    reasons = _merits(search, better, worse, pairs) or list(_overall(pairs))
    weighty = [merit for merit in reasons if merit.worth >= MINOR * reasons[0].worth]
    prices = _merits(search, worse, better, [(other, own) for own, other in pairs])
    return Explanation(
        better=search.adviser.foresee(search.view, better).title,
        worse=search.adviser.foresee(search.view, worse).title,
        reasons=tuple(weighty[:MOST_REASONS]),
        price=prices[0] if prices else None,
        is_close=is_close(pairs),
    )


def is_close(pairs: Sequence[tuple[Ending, Ending]]) -> bool:
    """Both plays met the same samples, so the test is on their difference in each sample."""
    if len(pairs) < estimates.FEWEST_TO_CALL:
        return bool(pairs)
    return estimates.mean([own.win - other.win for own, other in pairs]).low <= 0


def _merits(
    search: Search, play: Play, other: Play, pairs: Sequence[tuple[Ending, Ending]]
) -> list[Merit]:
    """The weightiest first. A certain cause comes before the likely gain that it leads to."""
    likely = [*_likely_points(search, pairs), *_likely_hopes(search, pairs)]
    gains = {merit.source: merit.worth for merit in likely if merit.source}
    certain = [
        merit._replace(worth=max(merit.worth, gains.get(merit.source, 0)))
        for merit in search.adviser.merits(search.view, play, other)
    ]
    said = {(merit.source, round(merit.own - merit.other)) for merit in certain}
    news = [merit for merit in likely if (merit.source, round(merit.worth)) not in said]
    return sorted([*certain, *news], key=lambda merit: -merit.worth)


def _clear_gain(values: Sequence[tuple[float, float]], least: float) -> tuple[float, float] | None:
    """The two means, if the first is higher by at least so much, and not just by luck."""
    if len(values) < estimates.FEWEST_TO_CALL:
        return None
    gain = estimates.mean([own - other for own, other in values])
    if gain.value < max(least, CAUTION * (gain.value - gain.low)):
        return None
    return fmean(own for own, _ in values), fmean(other for _, other in values)


def _likely_points(search: Search, pairs: Sequence[tuple[Ending, Ending]]) -> Iterator[Merit]:
    rivals = "the rival" if len(search.view.players) == 2 else "each rival"
    for source, name in search.adviser.sources.items():
        ours = [(own.ours.get(source, 0), other.ours.get(source, 0)) for own, other in pairs]
        if means := _clear_gain(ours, LEAST_POINTS):
            gain = means[0] - means[1]
            words = f"ends the game with about {quantity(round(gain), 'more point')} from {name}"
            yield Merit(f"our {source}", words, *means, gain, source, is_certain=False)
        theirs = [(other.theirs.get(source, 0), own.theirs.get(source, 0)) for own, other in pairs]
        if means := _clear_gain(theirs, LEAST_POINTS):
            gain = means[0] - means[1]
            words = f"costs {rivals} about {quantity(round(gain), 'point')} from {name}"
            yield Merit(f"their {source}", words, means[1], means[0], gain, is_certain=False)


def _likely_hopes(search: Search, pairs: Sequence[tuple[Ending, Ending]]) -> Iterator[Merit]:
    for at, hope in enumerate(search.hopes):
        values = [(own.hopes[at], other.hopes[at]) for own, other in pairs]
        if means := _clear_gain(values, LEAST_CHANCE):
            often, seldom = (round(10 * mean) for mean in means)
            words = f"{hope.words} about {quantity(often, 'time')} in 10, not {seldom}"
            worth = hope.worth * (means[0] - means[1])
            yield Merit(hope.words, words, *means, worth, is_certain=False)


def _overall(pairs: Sequence[tuple[Ending, Ending]]) -> Iterator[Merit]:
    """For a play that gains a little in many ways, and clearly in none."""
    if means := _clear_gain([(own.lead, other.lead) for own, other in pairs], LEAST_POINTS):
        gain = means[0] - means[1]
        words = f"ends the game about {quantity(round(gain), 'point')} better off"
        yield Merit("lead", words, *means, gain, is_certain=False)
    elif pairs and not is_close(pairs):
        own, other = (fmean(end.win for end in ends) for ends in zip(*pairs, strict=True))
        words = f"wins about {100 * own:.0f} times in 100, not {100 * other:.0f}"
        yield Merit("wins", words, own, other, own - other, is_certain=False)
