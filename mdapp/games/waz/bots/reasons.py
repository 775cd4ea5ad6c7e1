"""Why a move is good, in a sentence."""

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.games.waz.bots.sets import imbalance, sets_of
from mdapp.games.waz.rules.circle import landing
from mdapp.games.waz.rules.moves import Ask, Guess, Play
from mdapp.games.waz.rules.state import View

ANY_MOVE = phrase("Waz", "Why not try this one?")
CHOOSE = phrase("Waz", "Witches picked by chance are the hardest to guess.")
ASK = phrase("Waz", "Yes or no, her answer helps you most, and only you will see it.")
NO_QUESTION = phrase("Waz", "You have heard enough to know the witches already.")
CERTAIN = phrase("Waz", "Only these witches fit every answer so far.")
DARE = phrase("Waz", "It could be others, but these fit every answer so far. Be brave!")
WAIT = phrase("Waz", "It could still be too many others, and a wrong guess helps the Master.")
QUESTION = phrase("Waz", "It lands on Start, so you get an extra question, just for you.")
TELLING = phrase("Waz", "WAZ or silence, this card will tell you the most.")
SLY = phrase("Waz", "Another card would tell more, but it would help the others too.")
MARK_TIME = phrase("Waz", "No card can tell you anything new, and this one does the least harm.")


def explain(view: View, candidates: int, move: Move) -> Phrase:
    count = candidates.bit_count()
    match move:
        case Ask(witch=witch):
            return NO_QUESTION if witch is None else ASK
        case Guess():
            return CERTAIN if count == 1 else DARE
        case Play(card=card):
            return _explain_card(view, candidates, card)
    return WAIT


def _explain_card(view: View, candidates: int, card: int) -> Phrase:
    waz, count = sets_of(view.options.secrets).waz[view.marker_at], candidates.bit_count()
    if landing(view.marker_at, card) == 0:
        return QUESTION
    best = min(imbalance(candidates, waz[other]) for other in view.hands[view.turn])
    if best == count:
        return MARK_TIME
    return SLY if imbalance(candidates, waz[card]) > best else TELLING
