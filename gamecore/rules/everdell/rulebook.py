"""The rules of Everdell Journeys in words. Messages, lessons and the rules page all quote these."""

from gamecore.rules.statements import Rule

RULES = (
    Rule(
        "setup",
        "Setting up",
        "Put the round marker on 1. Shuffle the songs and the journey cards into a face-down "
        "deck each, and put the journals in the bag. Turn up one random cheers window of each "
        "colour: blue, green and red. Everyone takes a traveler and five lit campfires, and "
        "starts with no points and a tankard on the start of the cheers track.",
        "The windows lie in the order blue, green, red. The player on your left is the next seat.",
    ),
    Rule(
        "first-journals",
        "Your first journals",
        "Draw three journals from the bag, keep two, and return the third. In the closed draft, "
        "you may look at your first hand before you decide.",
        "Everyone draws before anyone returns one. Active and completed journals are open for "
        "all to see.",
    ),
    Rule(
        "deal",
        "The deal",
        "There are three rounds. At the start of each, everyone is dealt a secret hand of eight "
        "cards.",
        "If the deck has too few, shuffle the discards into it.",
    ),
    Rule(
        "plan",
        "Picking a card",
        "In each turn, everyone picks one card from their hand at the same time, and lays it "
        "face down at the end of their plan. It is best to lay the plan out in three rows of "
        "five.",
        "On one screen, the seats pick in order, and the picks stay hidden until the last is made.",
    ),
    Rule(
        "pass",
        "Passing",
        "Hand the rest of your cards to the player on your left. Then everyone turns their pick "
        "face up.",
    ),
    Rule(
        "journey",
        "Travel or rest",
        "Next, everyone at the same time either travels or rests. You cannot do both in one "
        "turn, and if you cannot travel, you have to rest.",
        "A real table does not wait. On one screen we go in order from the first seat, which "
        "decides who draws a journal or a song first.",
    ),
    Rule(
        "travel-cost",
        "Paying to travel",
        "To move onto a card, put out as many lit campfires as the number printed on it.",
    ),
    Rule(
        "terrain-change",
        "Changing terrain",
        "The terrains are foothills, peaks and ridges. Pay one extra campfire when the new "
        "card's terrain is not the one that you are leaving, and for the very first card of your "
        "journey.",
    ),
    Rule(
        "caravan",
        "Caravans",
        "A caravan has no terrain, and you never pay the extra campfire to move onto one. When "
        "you leave it, use the terrain of the card before the caravan.",
        "Even as your first card, a caravan costs just its printed number. Look back past as "
        "many caravans as there are. If there is no terrain behind them, pay the extra campfire.",
    ),
    Rule(
        "travel-on",
        "Travelling on",
        "You may move over as many cards in one turn as you can pay for. Campfires that you have "
        "just refreshed can be spent at once.",
    ),
    Rule(
        "rearrange",
        "Reordering your plan",
        "You may put the cards that you have not visited into any order at any time, even "
        "between two moves.",
        "So your next card can be any unvisited one, and such cards stay in your plan from one "
        "round to the next.",
    ),
    Rule(
        "ability",
        "Abilities",
        "When you arrive on a card, its ability happens. It may give points, refresh campfires, "
        "move your tankard, or draw a journal. Most give points for each of some element.",
        "Count everything for the card as you arrive, before any of its effects. Draw journals "
        "last, one by one; an empty bag gives none. You never have more than five campfires lit.",
    ),
    Rule(
        "counting",
        "Counting elements",
        "Terrains, patches and waystones are all elements. Count them on the card where you "
        "stand and on the cards behind you, and never on the cards ahead. Abilities and windows "
        "also count the symbols on your songs.",
        "The symbols on your songs count for journals and legends too.",
        {"songs_only_score": "Song symbols count only for abilities and windows."},
    ),
    Rule(
        "wild-patch",
        "Wild patches",
        "A wild patch counts as any patch.",
        "Each time that a patch is counted, the wild counts once. In one journal it fills only "
        "one need. It never stands for a terrain or a waystone.",
    ),
    Rule(
        "rest",
        "Resting",
        "To rest, lay your traveler on its side, refresh up to three campfires, and draw a "
        "journal.",
        "You refresh as many as you can. An empty bag gives no journal.",
    ),
    Rule(
        "journal-limit",
        "Three journals at most",
        "You may have three active journals. If you draw a fourth, discard any one of the four, "
        "face up. It does not return to the bag.",
        "You discard first, even if you already have all that the new journal asks for.",
    ),
    Rule(
        "journal-complete",
        "Completing a journal",
        "A journal shows elements to visit. When you have them, turn it over: it is no longer "
        "active, and it scores at the end. You do not draw another for it.",
        "It completes the moment that you have its elements, even as you draw it. Elements are "
        "not spent, so one can count for many journals.",
    ),
    Rule(
        "round-end",
        "The end of a round",
        "After the fifth turn, discard the three cards left in each hand, face up. Then score "
        "the Inn.",
    ),
    Rule(
        "cheers-windows",
        "Cheers windows",
        "Score the first window in round 1, the first two in round 2, and all three in round 3. "
        "Each of your elements that matches a window gives the cheers that it shows, from 1 to 3.",
        "Players score, and draw their songs, in order from the first seat.",
    ),
    Rule(
        "song",
        "Songs",
        "The cheers track is a loop. Whenever your tankard gets round to the start, at the Inn "
        "or while travelling, lay the top song face up above your journey, and go on moving. "
        "Each song stands for 10 cheers and scores points at the end, and many show a symbol. A "
        "song that you earn at the Inn does not add its symbol to the windows of that visit.",
        "The loop has ten spaces. The 10 cheers of a new song count straight away, also for "
        "fame. If the songs have run out, you keep the cheers all the same.",
    ),
    Rule(
        "fame",
        "Fame",
        "After the windows, compare all your cheers with those of the player on your left. If "
        "you have at least as many, score 5 points. If not, refresh one campfire.",
        "Everyone scores their windows before anyone compares.",
    ),
    Rule(
        "new-round",
        "The next round",
        "Move the round marker on, and everyone refreshes one campfire. After the third visit to "
        "the Inn, the game is over.",
        "You refresh after round 3 as well. It matters only for the last tie-break.",
    ),
    Rule(
        "legend",
        "Legends",
        "At the end, a legend card that you have visited scores 10 points if you have at least "
        "as many of its element as the player on your left.",
        "The guide's rule says that equal is enough, though its last example asks for more. We "
        "follow the rule. Zero against zero is equal.",
        {"legend_needs_more": "A legend needs more of its element than the left neighbour has."},
    ),
    Rule(
        "scoring",
        "Scoring",
        "At the end, add the points of your songs, your completed journals and your fulfilled "
        "legends to your score. Most points wins.",
    ),
    Rule(
        "tie-break",
        "Ties",
        "A tie goes to the most cheers, counting songs; then to the most completed journals; "
        "then to the most lit campfires. If all are level, the win is shared.",
    ),
    Rule(
        "open-draft",
        "The open draft",
        "The game has an open draft, but we do not have its rules, so these are ours. Choose "
        "your first journals before any card shows. Start each round with a row of six cards, "
        "face up. On your turn, take one into your plan, fill the row again, and then travel or "
        "rest. When everyone has had five turns, discard the row and score the Inn. Each round "
        "starts one seat further to the left.",
        basis="variant",
    ),
    Rule(
        "rival",
        "The rival",
        "Our solo and co-op games use our open draft, and a rival. When everyone has had a turn, "
        "except for a round's last, the rival takes the card that has lain longest in the row, "
        "and visits it for free, with no ability. Fill the row again. At the Inn it scores the "
        "windows after the players, and earns songs as they do. It has no seat, points, "
        "campfires or journals. For fame and legends, it is on everyone's left.",
        basis="variant",
    ),
    Rule(
        "solo",
        "Solo",
        "The game has a solo mode, but these rules for it are ours. You win if you reach the "
        "target score of your level: easy, medium or hard.",
        basis="variant",
    ),
    Rule(
        "co-op",
        "Co-op",
        "The game has a co-op mode, but these rules for it are ours. Two to six players all win "
        "if their mean score, not rounded, reaches the target of their level.",
        basis="variant",
    ),
)
