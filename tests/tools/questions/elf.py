from gamecore import elf
from tests.gamecore.elf.boards import (
    CORNER,
    LEFTS,
    PLACES,
    S0,
    S1,
    S2,
    S3,
    disc,
    end,
    game,
    lay,
    on_arrow,
    totals,
)
from tests.tools.questions.asking import collector

QUESTIONS = []
asked = collector(QUESTIONS)
PARK = "Central Park"
FLOES = (disc("Near", "floe", 50, 120), disc("Far", "floe", 500, 300))


@asked(
    "My birthday is 2 January and yours is 10 December. Who starts?",
    "You do. Count across the new year: 8 days beats 15.",
    "first-player",
    "ruling",
)
def new_year():
    return elf.new_game(2, birthdays=["10 December", "2 January"]).to_move == 1


@asked("I like none of my cards. May I pass?", "No. You must lay at least one.", "play-cards")
def no_passing():
    return game().check(elf.EndTurn()) is not None


@asked(
    "I laid three cards. Do I draw three?", "No. You draw two, however many you laid.", "end-turn"
)
def draw_two():
    return len(end(lay(game(), S0, S1, S2)).hands[0]) == 2


@asked(
    "The arrow is on an edge. May I angle my card just a little?",
    "No. The line starts on the arrow's tip and heads exactly its way.",
    "edge-join",
    "ruling",
)
def no_fudging():
    state = lay(game(), S0)
    return state.check(on_arrow(state, S1, 2)) is not None


@asked(
    "At a corner arrow, must my line start on the arrow?",
    "No. Any part of your card may touch the arrow, as long as it does not overlap that card.",
    "corner-join",
    "ruling",
)
def any_part():
    return lay(game(hand=[CORNER, S0]), CORNER).check(elf.Place(S0, 70, 130, 180)) is None


@asked(
    "May a card hang off the board?", "Yes. The path may leave the board altogether.", "off-board"
)
def off_the_board():
    state = game(path=[elf.Place(CORNER, -500, -500, 0)])
    return state.check(on_arrow(state, S0)) is None


@asked(
    "May I lay my card on top of the path?",
    "Yes, on older cards. Stay off the card that you are joining.",
    "crossing",
)
def on_top():
    state = lay(game(hand=[S0, S1, *LEFTS[:3]]), S0, *LEFTS[:3])
    return state.check(on_arrow(state, S1)) is None


@asked(
    "Only the edge of my card touches the token. Does that count?",
    "Yes. Any contact is a visit, even if the line misses.",
    "visit",
)
def grazing():
    return lay(game(disc(PARK, "location", 30, 125)), S0).visited == (PARK,)


@asked(
    "One card touches two locations. Which gets the better slot?",
    "The one that is nearer to where the card's line starts.",
    "visit",
    "ruling",
)
def two_at_once():
    state = game(disc(PARK, "location", 50, 100), disc(PLACES[0], "location", 20, 100))
    return lay(state, S0).visited == (PLACES[0], PARK)


@asked(
    "Someone else's card reached my goal. Do I still score it?",
    "Yes. So does everyone who has it on their goal card.",
    "goal-card",
)
def anyones_card():
    goals = [PLACES[:3], [*PLACES[:2], PARK]]
    return totals(lay(game(disc(PARK, "location", 30, 100), goals=goals), S0)) == [0, 3]


@asked("What is the seventh location worth?", "Nothing. There are only six slots.", "visit")
def seventh():
    return elf.position(visited=PLACES, goals=[PLACES[4:]]).scores()[0].lines[2].points == 0


@asked("May I lay the card that syrup just gave me?", "Yes, at once, or you may keep it.", "syrup")
def syrup_at_once():
    state = lay(game(disc("Jar", "syrup", 30, 100), hand=[S0], pile=[S1, S2]), S0)
    return state.check(on_arrow(state, S1)) is None


@asked(
    "My last card touched a floe. May the next player jump?",
    "No. The offer ends with your turn. If the next player's own card touches the floe, they may "
    "jump after that.",
    "ice-floe",
    "ruling",
)
def next_player():
    return end(lay(game(*FLOES), S0)).check(elf.Place(S3, 510, 300, 0)) is not None


@asked(
    "Someone has jumped the floes. May I jump too?",
    "No. There is one jump for the whole table.",
    "ice-floe",
    "ruling",
)
def one_jump():
    return lay(game(*FLOES, jumped=[1]), S0).check(elf.Place(S1, 510, 300, 0)) is not None


@asked(
    "The pile has run out. Is the game over?",
    "Not yet. It ends when the cards in everyone's hands have been laid too.",
    "game-end",
)
def empty_pile():
    return end(lay(game(pile=[]), S0)).to_move == 1


@asked(
    "My card touches the snow globe and a location. Does the location count?",
    "Yes. Everything under the last card counts, and then the game ends.",
    "game-end",
    "ruling",
)
def last_card():
    state = lay(game(disc("New York", "globe", 20, 100), disc(PARK, "location", 60, 100)), S0)
    return (state.to_move, state.visited) == (None, (PARK,))


@asked("We have the same score. Who wins?", "You both do.", "scoring", "ruling")
def tie():
    return elf.position(gingerbread=[[2], [1, 1]]).winners() == (0, 1)
