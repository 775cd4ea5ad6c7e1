"""The sentences that explain why a suggested move is good."""

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.games.waz.bots.sets import split_imbalance, witch_sets
from mdapp.games.waz.rules.circle import landing_space
from mdapp.games.waz.rules.moves import Ask, Guess, PlayCard
from mdapp.games.waz.rules.state import View

ANY_MOVE = phrase("Waz", "Why not try this move?")
CHOOSE = phrase("Waz", "Random witches are the hardest to guess.")
ASK = phrase("Waz", "This question tells you the most, and only you see the answer.")
NO_QUESTION = phrase("Waz", "You have enough clues to know the secret witches.")
CERTAIN = phrase("Waz", "Only these witches fit all the clues.")
RISKY_GUESS = phrase("Waz", "These witches fit all the clues, but so do other witches. Take a chance!")
WAIT = phrase("Waz", "You need more clues. A wrong guess helps the Master.")
QUESTION = phrase("Waz", "This card lands on Start, so you get an extra question.")
MOST_INFORMATIVE = phrase("Waz", "Whatever the cauldron answers, this card tells you the most.")
HELPS_RIVALS_LESS = phrase("Waz", "Another card would tell you more, but it would help your rivals too.")
LEAST_HARM = phrase("Waz", "No card tells you anything new. This card is the safest.")
OPEN_QUESTION = phrase("Waz", "This card lands on Start, so the team gets an extra question.")
ASK_OPENLY = phrase("Waz", "This question tells the team the most.")
PLANS_AHEAD = phrase(
    "Waz", "Another card would tell you more now, but playing this card will help you later."
)
LAST_CHANCE = phrase("Waz", "Every card would let the Master win. Guess now!")
YOUR_GUESS = phrase("Waz", "Let the next player guess first.")

# For a little one.
SIMPLY_SURE = phrase("Waz", "It must be these witches!")
SIMPLY_BRAVE = phrase("Waz", "Last chance! Be brave!")
SIMPLY_KNOWN = phrase("Waz", "We know enough!")
SIMPLY_CURIOUS = phrase("Waz", "Let's find out more!")
SIMPLY_ONWARD = phrase("Waz", "Let's keep going!")
SIMPLY_UNSURE = phrase("Waz", "We're not sure yet.")


def explain_simply(view: View, candidates: int, move: Move) -> Phrase:
    """Return a reason of a few words, which a child of five can follow."""
    sets = witch_sets(view.options.secrets)
    match move:
        case Ask(witch=witch):
            return SIMPLY_KNOWN if witch is None else SIMPLY_CURIOUS
        case Guess():
            return SIMPLY_SURE if candidates.bit_count() == 1 else SIMPLY_BRAVE
        case PlayCard(card=card):
            return (
                SIMPLY_CURIOUS if sets.card_information(candidates, view.marker_at, card) else SIMPLY_ONWARD
            )
    return SIMPLY_UNSURE


def explain_move(view: View, candidates: int, move: Move) -> Phrase:
    count = candidates.bit_count()
    match move:
        case Ask(witch=witch):
            return NO_QUESTION if witch is None else ASK_OPENLY if view.team else ASK
        case Guess():
            gamble = LAST_CHANCE if view.team and view.is_last_chance else RISKY_GUESS
            return CERTAIN if count == 1 else gamble
        case PlayCard(card=card):
            return _explain_card_choice(view, candidates, card)
    return WAIT


def _explain_card_choice(view: View, candidates: int, card: int) -> Phrase:
    waz, count = witch_sets(view.options.secrets).waz_masks[view.marker_at], candidates.bit_count()
    if landing_space(view.marker_at, card) == 0:
        return OPEN_QUESTION if view.team else QUESTION
    best = min(split_imbalance(candidates, waz[other]) for other in view.hands[view.turn])
    if best == count:
        return LEAST_HARM
    if split_imbalance(candidates, waz[card]) > best:
        return PLANS_AHEAD if view.team else HELPS_RIVALS_LESS
    return MOST_INFORMATIVE
