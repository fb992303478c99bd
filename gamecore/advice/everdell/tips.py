"""What a review of Everdell says about next time."""

from gamecore.rules.everdell.clock import ROUNDS
from gamecore.rules.everdell.game import State
from gamecore.rules.everdell.scoring import LEGEND_POINTS
from gamecore.rules.everdell.songs_and_journals import CHEERS_LOOP

TIPS = {
    "campfires": "Make your campfires last. Stay on one terrain, and rest before they run out.",
    "windows": "Look at the windows before you choose. What they count gives cheers at the Inns.",
    "abilities": "Before you choose a card, count what it would score with the symbols you have.",
    "fame": "Before each Inn, compare your cheers with your neighbour's. A tie is enough for fame.",
    "songs": f"Collect cheers, from cards and from windows. Every {CHEERS_LOOP} earn a song.",
    "journals": "Keep your journals in mind, and choose the cards that they still need.",
    "journals drawn": "Do not be afraid to rest. It relights campfires, and draws a journal.",
    "legends": f"A legend is worth {LEGEND_POINTS} points. Visit one, and collect what it counts.",
}


def when(state: State) -> str:
    if state.phase == "journals":
        return "the set-up"
    return f"turn {state.round_turn} of round {state.round}"


def missed(end: State, seat: int) -> dict[str, int]:
    """Fame that was not won, journals that were left open, and legends that fell short."""
    traveler, legends = end.travelers[seat], end.scores()[seat].from_source("legends")
    return {
        "fame": max(ROUNDS * end.house_rules.fame_points - traveler.fame, 0),
        "journals": sum(journal.points for journal in traveler.journals),
        "legends": LEGEND_POINTS * sum(bool(card.legend) for card in traveler.visited) - legends,
    }
