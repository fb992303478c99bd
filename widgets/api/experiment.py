"""`experiment`: a series of games that runs in the page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from gamecore.checks import checked_list, checked_number, plain_arguments
from gamecore.experiments.simulation import Match
from gamecore.experiments.user_code import bot_name
from gamecore.positions.house_rules import amended
from gamecore.rules.game import Bot, State
from widgets.whatif import experiment_report
from widgets.whatif.experiment import Experiment


@plain_arguments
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
    change: the mean score, or what `measure` says of the final state. They are added to any house
    rules that `new_game` has.
    """
    if by not in ("bot", "seat"):
        raise ValueError(f"An experiment counts wins by 'bot' or by 'seat', not by {by!r}.")
    match = Match(new_game, checked_list(bots, "bots"), seed, measure)
    games = checked_number(games, "games", least=1)
    if house_rules in (None, {}):
        if measure:
            raise ValueError("A measure is compared with and without house rules. Give those too.")
        names = list(map(bot_name, match.bots))
        return Experiment([match], games, partial(experiment_report.of_wins, bots=names, by=by))
    own_rules = match.deal(0).house_rules
    rules = amended(own_rules, house_rules)
    changed = replace(match, new_game=partial(new_game, house_rules=asdict(rules)))
    if changed.deal(0).house_rules != rules:
        raise ValueError("new_game ignores its house_rules. Pass them on to the game.")
    name = getattr(measure, "__name__", "")
    what = f"the mean of {name.replace('_', ' ')}" if name.isidentifier() else "the measure"
    read = partial(
        experiment_report.of_house_rules,
        what=what if measure else "the mean score",
        before_name="usual" if own_rules == type(own_rules)() else "original",
    )
    return Experiment([match, changed], games, read)
