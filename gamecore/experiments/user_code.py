"""Speaking of the functions that a caller wrote: a bot's name, and the line where one failed."""

import linecache
import traceback

from gamecore.checks import shown
from gamecore.rules.game import Bot


def bot_name(bot: Bot) -> str:
    name = getattr(getattr(bot, "func", bot), "__name__", "<unnamed>")
    return "your bot" if name.startswith("<") else name


def checked_bot(bot: Bot) -> Bot:
    if not callable(bot):
        raise ValueError(f"A bot is a function such as bots.greedy, not {shown(bot)}.")
    return bot


def raised(error: Exception) -> str:
    """The end of a sentence about a function that was called where `error` was caught.

    It cites the last line that ran in that function's own module or notebook, and so none in a
    library that it called. A traceback does not cross from a worker, and a page shows none.
    """
    what = f"raised {type(error).__name__}: {str(error).removesuffix('.')}"
    _, *called = traceback.walk_tb(error.__traceback__)
    if not called:
        return f"{what}."
    modules = [frame.f_globals.get("__name__") for frame, _ in called]
    own = [place for place, module in zip(called, modules, strict=True) if module == modules[0]]
    frame, number = own[-1]
    where = f"line {number} of {frame.f_code.co_name}"
    source = linecache.getline(frame.f_code.co_filename, number).strip()
    return f"{what} ({where}: {source})." if source else f"{what} ({where})."
