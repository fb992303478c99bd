"""Other ways to play Everdell Journeys. `rulebook` says what each switch does."""

from dataclasses import dataclass

CAMPFIRES = 5


@dataclass(frozen=True)
class HouseRules:
    songs_only_score: bool = False
    legend_needs_more: bool = False
    campfires: int = CAMPFIRES
    terrain_surcharge: int = 1
    """The extra cost of a new terrain."""
    fame_points: int = 5


USUAL = HouseRules()
