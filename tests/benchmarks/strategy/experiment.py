"""A bot that follows every idea plays the same bot that ignores one, from both seats of a deal."""

from statistics import fmean

from gamecore import elf, everdell
from gamecore.advice import estimates
from gamecore.rules.game import win_shares
from tests.benchmarks.strategy import elf_bot, everdell_bot
from tests.support import play_out
from widgets.teaching.ideas import Worth

BOTS = {
    "elf": (elf.new_game, elf_bot.ElfBot, elf_bot.IDEAS),
    "everdell": (everdell.new_game, everdell_bot.EverdellBot, everdell_bot.IDEAS),
}
SEEDS = range(1000, 1500)
"""The ideas were found, and the bots were written, on seeds below 250."""


def one_game(game, idea, seed, seat):
    """The share of the win, and the lead in points, of the bot in `seat`, which follows `idea`."""
    new_game, bot, _ = BOTS[game]
    bots = {seat: bot(), 1 - seat: bot(ignores=idea)}
    end = play_out(new_game(2, seed=seed), lambda view, rng: bots[view.seat](view, rng))
    scores = end.scores()
    return win_shares(end)[seat], scores[seat].total - scores[1 - seat].total


def measure(game, idea, seeds):
    """The two games of a deal share their luck, so the interval counts them as one sample."""
    wins, leads = [], []
    for seed in seeds:
        pair = [one_game(game, idea, seed, seat) for seat in (0, 1)]
        wins.append(100 * fmean(win for win, _ in pair))
        leads.append(fmean(lead for _, lead in pair))
    figures = (*estimates.mean(wins), fmean(leads))
    return Worth(game, idea, 2 * len(seeds), *(round(figure, 1) for figure in figures))
