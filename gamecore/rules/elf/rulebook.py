"""The rules of Elf in words. Messages, lessons and the rules page all quote these."""

from gamecore.rules.statements import Rule

RULES = (
    Rule(
        "setup",
        "Setting up",
        "Stand Buddy at the North Pole. Put the seven location tokens on their spots and the New "
        "York City snow globe on the end space. Mix the gingerbread tokens and lay them face down "
        "on their spots. Shuffle the 60 path cards into a face-down pile. Everyone takes three "
        "path cards, face up, and one goal card, in secret.",
        "The three cards come unseen from the pile. Everyone may see every hand, and a hand may "
        "grow to any size.",
    ),
    Rule(
        "first-player",
        "Who starts",
        "Whoever has the birthday closest to 25 December goes first, and turns pass to the left.",
        "Count across the new year too, so 2 January is 8 days away. 29 February counts as "
        "1 March. In a tie the earlier seat starts, and so does the first seat when no birthdays "
        "are given. The player on your left is the next seat.",
    ),
    Rule(
        "goal-card",
        "Your goal card",
        "Your goal card names three different locations. It does not matter in which order Buddy "
        "visits them, or whose card takes him there.",
    ),
    Rule(
        "play-cards",
        "Laying cards",
        "On your turn, lay one card from your hand. Then lay more, if you wish.",
        "If you have no cards, your turn is skipped.",
    ),
    Rule(
        "end-turn",
        "Ending your turn",
        "When you stop, move Buddy to the newest card and draw two cards.",
        "If the pile has fewer, you draw what is left.",
    ),
    Rule(
        "first-card",
        "The first card",
        "The first card of the game puts its line on the arrow of the North Pole house, and leads "
        "away from the house.",
        "That arrow works like one on the edge of a card, and every card that joins it counts as "
        "leading away.",
    ),
    Rule(
        "edge-join",
        "Joining at an edge",
        "Line up the line on your card with the arrow on the card before it.",
        "The line begins at the very tip of the arrow and heads the same way, so there is just "
        "one way to lay each card. Cards are never turned over.",
    ),
    Rule(
        "corner-join",
        "Joining at a corner",
        "When the arrow is in a corner of its card, you may lay your card at any angle, as long "
        "as it touches the arrow and does not overlap that card.",
        "Any part of your card may be the part that touches. Two cards that only share an edge do "
        "not overlap.",
        {"corner_needs_line": "At a corner, the start of the line must be on the arrow's tip."},
    ),
    Rule("off-board", "Leaving the board", "The path is allowed to run off the board."),
    Rule("crossing", "Crossing the path", "A new card is allowed to lie on top of older ones."),
    Rule(
        "visit",
        "Visiting a location",
        "If a new card touches a location token at all, Buddy visits it. Move the token to the "
        "first free scoring slot from the left; the leftmost has three stars. With six slots, a "
        "seventh location is worth nothing. You may go on with your turn.",
        "Every part of the card counts, not just its line, and the visit happens as you lay it. "
        "Once a token is off the board, its spot does nothing. If one card touches two tokens, "
        "the one whose edge is closer to the start of the line goes first; if they are equally "
        "close, the one that the edition lists first.",
    ),
    Rule(
        "gingerbread",
        "Gingerbread",
        "If your card touches a gingerbread token, it is yours. Only you may look at its stars.",
    ),
    Rule(
        "syrup",
        "Syrup",
        "If your card is the first to touch a syrup jar or its spill, draw a card. You may lay it "
        "straight away or keep it.",
        "Each jar works once, and is spent even when there is no card left to draw.",
    ),
    Rule(
        "ice-floe",
        "The ice floes",
        "If your card touches one of the two floes, your next card may join the path as usual, "
        "or lie anywhere that touches the other floe. The jump can be used once in a game.",
        "There is one jump for the whole table. It is on offer for the very next card only, and "
        "the offer ends with your turn. The jumping card may point any way and lie on any card, "
        "and where it lands offers no jump back. Turning the offer down does not spend it, and "
        "neither does a card that would be legal without it.",
        {
            "floe_once_each": "Every player may jump the floes once.",
            "floe_passes_on": "If you end your turn on a floe, the next player may make the jump, "
            "and it counts as theirs.",
        },
    ),
    Rule(
        "game-end",
        "The end",
        "The game is over when a card touches the snow globe, or when every path card is laid.",
        "It ends straight away, but everything else that the last card touches still counts.",
    ),
    Rule(
        "snow-globe",
        "The snow globe",
        "If your card touches the snow globe, you take it. It is worth 2 points.",
    ),
    Rule(
        "scoring",
        "Scoring",
        "For each location on your goal card, score the stars of the slot that it is in, or 0 if "
        "Buddy never got there. Everyone with that location scores it. Then add the stars on "
        "your gingerbread, and the snow globe if you have it. Most points wins.",
        "Players who tie all win.",
    ),
)
