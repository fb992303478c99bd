"""A simple player of Elf. It heads for one target, and can be told to ignore one idea."""

from dataclasses import dataclass
from math import dist
from statistics import fmean

from gamecore.elf import EndTurn
from gamecore.rules.elf.geometry import direction
from gamecore.rules.elf.scoring import GLOBE_POINTS, location_stars, slot_stars

IDEAS = {
    "own goals": ("heads for the locations on its goal card", "heads for any location"),
    "long turn": ("lays more cards when its target is in reach", "lays one card a turn"),
    "save cards": ("lays one card when its target is out of reach", "lays its whole hand"),
    "gingerbread": ("heads for gingerbread too", "takes it only by chance"),
    "finish": ("takes a globe that is in reach, unless it is behind", "collects everything first"),
    "nearest": ("heads for its nearest location", "takes them in the card's order"),
    "avoid": ("keeps off locations that are not on its card", "does not care"),
    "keep long cards": ("waits with a short card", "does not care"),
    "no corner": ("leaves no corner arrow while it waits", "does not care"),
    "no gift": ("leaves no gingerbread in the other's reach", "does not care"),
    "syrup": ("swerves for syrup", "does not care"),
    "stall": ("keeps away from New York when it would lose", "goes there when nothing is left"),
}
"""What a bot does that follows each idea, and one that ignores it."""
REACH = 0.7
"""The share of a hand's length that it can cover, with its bends."""

# What a placement gains or loses, in millimetres nearer to the target.
PRIZE = 1000
OTHER_LOCATION = 500
GIFT = 100
SYRUP = 60
CORNER = 20
NEXT_CARD = 30
"""A path counts as ending this far ahead of its arrow, so that its heading matters."""


@dataclass(frozen=True)
class ElfBot:
    ignores: str | None = None

    def follows(self, idea):
        assert idea in IDEAS, idea
        return idea != self.ignores

    def __call__(self, view, rng):
        hand = view.hands[view.seat]
        if not hand:
            return EndTurn()
        target = self.target(view)
        is_in_reach = can_reach(target, view.arrow, hand)
        if view.laid and not self.lays_another(is_in_reach):
            return EndTurn()
        places = view.placements(*hand)
        return max(places, key=lambda place: self.worth(view, place, target, is_in_reach))

    def lays_another(self, is_in_reach):
        if is_in_reach:
            return self.follows("long turn")
        return not self.follows("save cards")

    def target(self, view):
        (globe,) = view.edition.all_of("globe")
        can_finish = can_reach(globe, view.arrow, view.hands[view.seat])
        if self.follows("finish") and can_finish and lead(view) >= 0:
            return globe
        goals = [view.edition.feature(name) for name in goals_left(view)]
        if not self.follows("own goals"):
            goals = list(filter(view.is_in_play, view.edition.all_of("location")))
        if not self.follows("nearest"):
            goals = goals[:1]
        tokens = view.edition.all_of("gingerbread") if self.follows("gingerbread") else ()
        wanted = [*goals, *filter(view.is_in_play, tokens)]
        if not wanted and self.follows("stall") and lead(view) + GLOBE_POINTS < 0:
            wanted = view.edition.all_of("floe")[:1]  # It lies far from New York.
        x, y, *_ = view.arrow
        return min(wanted, key=lambda feature: feature.distance_to(x, y), default=globe)

    def worth(self, view, place, target, is_in_reach):
        x, y, angle, is_corner = place.arrow
        along_x, along_y = direction(angle)
        worth = -dist((x + NEXT_CARD * along_x, y + NEXT_CARD * along_y), target.discs[0][:2])
        for feature in view.touched_by(place):
            if feature is target or feature.name in view.goals[view.seat]:
                worth += PRIZE
            elif feature.kind == "location" and self.follows("avoid"):
                worth -= OTHER_LOCATION
            elif feature.kind == "syrup" and self.follows("syrup"):
                worth += SYRUP
        if not is_in_reach and self.follows("keep long cards"):
            worth -= place.card.length
        if not is_in_reach and is_corner and self.follows("no corner"):
            worth -= CORNER
        if not is_in_reach and self.follows("no gift") and leaves_a_gift(view, place):
            worth -= GIFT
        return worth


def can_reach(feature, arrow, hand):
    return feature.distance_to(arrow.x, arrow.y) <= REACH * sum(card.length for card in hand)


def leaves_a_gift(view, place):
    """Whether the other player could then reach gingerbread."""
    tokens = filter(view.is_in_play, view.edition.all_of("gingerbread"))
    return any(can_reach(token, place.arrow, view.hands[1 - view.seat]) for token in tokens)


def goals_left(view):
    """The locations of the seat's goal card that can still score."""
    if not slot_stars(view, len(view.visited)):
        return []
    return [name for name in view.goals[view.seat] if name not in view.visited]


def lead(view):
    """Over the other player, taking an average goal card and average gingerbread."""

    def stars(goal):
        return sum(location_stars(view, name) for name in goal)

    mine, theirs = view.gingerbread[view.seat], view.gingerbread[1 - view.seat]
    own = stars(view.goals[view.seat]) + sum(mine)
    other = fmean(map(stars, view.unseen_goals())) + len(theirs) * fmean(view.edition.gingerbread)
    return own - other
