from gamecore import everdell
from gamecore.everdell import Discard, Rest, Travel, travel_cost
from tests.gamecore.everdell.journeys import FAR_OFF, card, game, go, inn, journal, onto, totals
from tests.tools.questions.asking import collector

QUESTIONS = []
asked = collector(QUESTIONS)
PEAKS, CARAVAN, PAW = card("peaks", 1), card(None, 1), card(symbols="companion")
PAW_SONG = everdell.song(points=3, symbols="companion")


@asked("May I look at my first hand before I choose my journals?", "Yes.", "first-journals")
def hand_first():
    return None not in everdell.new_game(2).view(0).travelers[0].hand


@asked(
    "May I travel one card and then rest?",
    "No. In a turn you travel or you rest, never both.",
    "journey",
)
def never_both():
    return go(game(plan=[PEAKS]), PEAKS).check(Rest()) is not None


@asked(
    "I could travel. May I rest anyway?",
    "Yes. You get a journal even if all your campfires are lit.",
    "rest",
)
def rest_at_will():
    return len(game(plan=[PEAKS]).play(Rest()).travelers[0].journals) == 1


@asked(
    "Must I visit my cards in the order that I picked them?",
    "No. You may reorder the unvisited ones at any time, even between two moves.",
    "rearrange",
)
def any_order():
    return go(game(plan=[PEAKS, CARAVAN, PAW]), PAW).check(Travel(CARAVAN)) is None


@asked(
    "My very first card is a caravan. Do I pay the extra campfire?",
    "No. You pay it later, when you first move onto a terrain.",
    "caravan",
    "ruling",
)
def first_caravan():
    return (travel_cost([], CARAVAN), travel_cost([CARAVAN], PEAKS)) == (1, 2)


@asked(
    "I am leaving two caravans in a row. Which terrain do I compare with?",
    "The last terrain behind them.",
    "caravan",
    "ruling",
)
def two_caravans():
    return travel_cost([PEAKS, CARAVAN, CARAVAN], PEAKS) == 1


@asked(
    "This card refreshes a campfire. Can that help to pay for it?",
    "No. You pay first, and the ability happens when you arrive. You may spend that campfire on "
    "the next card.",
    "ability",
)
def pay_first():
    spring = card(None, 2, ability="refresh 1")
    return game(plan=[spring], campfires=1).check(Travel(spring)) is not None


@asked(
    "Does a card count its own symbols for its ability?",
    "Yes. The card that you stand on counts. The cards ahead do not.",
    "counting",
)
def counts_itself():
    return onto(card(symbols="companion", ability="1 point per companion")).points == 1


@asked(
    "Does the symbol on my song count for a journal or a legend?",
    "Yes, as it does for abilities and windows.",
    "counting",
    "ruling",
)
def songs_count():
    return bool(onto(PEAKS, songs=[PAW_SONG], journals=[journal("peaks, companion")]).completed)


@asked(
    "Can one wild patch be two different patches on one journal?",
    "No. It fills one need of each journal, though it can serve several journals.",
    "wild-patch",
    "ruling",
)
def one_wild():
    return not onto(card(symbols="wild"), journals=[journal("berry, feather")]).completed


@asked(
    "Can a wild patch stand for a terrain or a caravan?",
    "No, only for a patch.",
    "wild-patch",
    "ruling",
)
def only_patches():
    return onto(card(symbols="wild", ability="1 point per ridges; 1 point per caravan")).points == 0


@asked(
    "I drew a fourth journal, and I already have all that it needs. Must I discard?",
    "Yes, first. If you keep the new one, it then completes.",
    "journal-limit",
    "ruling",
)
def discard_first():
    state = game(visited=[PEAKS], journals=FAR_OFF, bag=[journal("peaks")]).play(Rest())
    return not state.travelers[0].completed and bool(
        state.play(Discard(FAR_OFF[0])).travelers[0].completed
    )


@asked(
    "Do I lose the cards that I have not visited when the round ends?",
    "No. Your plan stays. Only your hand is discarded.",
    "rearrange",
    "ruling",
)
def plan_stays():
    return inn(plan=[PEAKS]).travelers[0].plan == (PEAKS,)


@asked(
    "I earned a song at the Inn. Does its symbol count for the next window?",
    "Not at this visit to the Inn. It counts from then on.",
    "song",
)
def new_song():
    return inn(round=2, visited=[PEAKS], cheers=9, song_deck=[PAW_SONG]).travelers[0].cheers == 11


@asked("My left neighbour and I have the same cheers. Do I get fame?", "Yes: 5 points.", "fame")
def level_fame():
    return inn({"cheers": 4}, cheers=4).travelers[0].points == 5


@asked(
    "My legend counts berries, and neither of us has any. Does it score?",
    "Yes. As many is enough, even zero against zero.",
    "legend",
    "ruling",
)
def zero_legend():
    return totals(game(visited=[card(legend="berry")]))[0] == 10


@asked(
    "We have the same score. Who wins?",
    "Whoever has more cheers; then more completed journals; then more lit campfires. After that, "
    "you both do.",
    "tie-break",
)
def tie():
    return game({"cheers": 1, "campfires": 0}).winners() == (1,)
