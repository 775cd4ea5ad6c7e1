"""The sentences that explain why a suggested move is good."""

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.games.waz.bots.sets import split_imbalance, witch_sets
from mdapp.games.waz.rules.circle import landing_space
from mdapp.games.waz.rules.moves import Ask, Guess, PlayCard
from mdapp.games.waz.rules.state import View

ANY_MOVE = phrase("Waz", "Why not try this one?")
CHOOSE = phrase("Waz", "Witches picked by chance are the hardest to guess.")
ASK = phrase("Waz", "Yes or no, her answer helps you most, and only you will see it.")
NO_QUESTION = phrase("Waz", "You have heard enough to know the witches already.")
CERTAIN = phrase("Waz", "Only these witches fit every answer so far.")
RISKY_GUESS = phrase("Waz", "It could be others, but these fit every answer so far. Be brave!")
WAIT = phrase("Waz", "It could still be too many others, and a wrong guess helps the Master.")
QUESTION = phrase("Waz", "It lands on Start, so you get an extra question, just for you.")
MOST_INFORMATIVE = phrase("Waz", "WAZ or silence, this card will tell you the most.")
HELPS_RIVALS_LESS = phrase("Waz", "Another card would tell more, but it would help the others too.")
LEAST_HARM = phrase("Waz", "No card can tell you anything new, and this one does the least harm.")


def explain_move(view: View, candidates: int, move: Move) -> Phrase:
    count = candidates.bit_count()
    match move:
        case Ask(witch=witch):
            return NO_QUESTION if witch is None else ASK
        case Guess():
            return CERTAIN if count == 1 else RISKY_GUESS
        case PlayCard(card=card):
            return _explain_card_choice(view, candidates, card)
    return WAIT


def _explain_card_choice(view: View, candidates: int, card: int) -> Phrase:
    waz, count = witch_sets(view.options.secrets).waz_masks[view.marker_at], candidates.bit_count()
    if landing_space(view.marker_at, card) == 0:
        return QUESTION
    best = min(split_imbalance(candidates, waz[other]) for other in view.hands[view.turn])
    if best == count:
        return LEAST_HARM
    return HELPS_RIVALS_LESS if split_imbalance(candidates, waz[card]) > best else MOST_INFORMATIVE
