"""`demo`: a narrated game."""

from typing import Any

from gamecore import History
from gamecore.checks import checked_seed, named, plain_arguments, shown
from widgets.api.games import GAMES
from widgets.teaching.narration.narrator import Narrator


@plain_arguments
def demo(game: str | History[Any], seed: int | None = None) -> Narrator:
    """A game told turn by turn: "elf", "everdell", or the History of one that was played.

    A name gives our bundled game. With a `seed`, bots play another.
    """
    seed = checked_seed(seed)
    games = {name: (entry.game, entry.story) for name, entry in GAMES.items()}
    if isinstance(game, History):
        if seed is not None:
            raise ValueError("A History has been played already, so leave the seed out.")
        return Narrator(games, game, None)
    if not isinstance(game, str):
        raise ValueError(f'demo takes "elf", "everdell" or a History, not {shown(game)}.')
    story = named(game, GAMES, "game").story
    history = story.bundled() if seed is None else History(story.new_game(seed))
    return Narrator(games, history, seed)
