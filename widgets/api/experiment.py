"""`experiment`: a series of games that runs in the page."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from gamecore.checks import checked_list, checked_number
from gamecore.experiments.simulation import Match
from gamecore.rules.game import Bot, State
from widgets.whatif import experiment_report
from widgets.whatif.experiment import Experiment


def experiment(
    new_game: Callable[..., State],
    bots: Sequence[Bot],
    *,
    games: int = 100,
    seed: int = 0,
    by: str = "bot",
    house_rules: Mapping[str, object] | None = None,
    measure: Callable[[Any], float] | None = None,
) -> Experiment:
    """Who wins more, `by` "bot" or by "seat"? The games are those that `simulate` would play.

    With `house_rules`, each deal is played with them and without, and the question is what they
    change: the mean score, or what `measure` says of the final state.
    """
    if by not in ("bot", "seat"):
        raise ValueError(f"An experiment counts wins by 'bot' or by 'seat', not by {by!r}.")
    if measure and not house_rules:
        raise ValueError("A measure is compared with and without house rules. Give those too.")
    deals, read = [new_game], partial(experiment_report.of_wins, by=by)
    if house_rules:
        deals.append(partial(new_game, house_rules=house_rules))
        name = getattr(measure, "__name__", "")
        what = f"the mean of {name.replace('_', ' ')}" if name.isidentifier() else "the measure"
        read = partial(experiment_report.of_house_rules, what=what if measure else "the mean score")
    matches = [Match(deal, checked_list(bots, "bots"), seed, measure) for deal in deals]
    return Experiment(matches, checked_number(games, "games", least=1), read)
