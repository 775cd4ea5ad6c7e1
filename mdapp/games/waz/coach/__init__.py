"""The coach of Waz Baraz, which knows the round's clues and its own seat's private answers."""

from random import Random
from statistics import fmean, stdev

from mdapp.core.bots import Observation
from mdapp.core.coach import NOT_THE_BEST, Coach, Fault, Praise, Verdict
from mdapp.core.events import Event, seen_by
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.games.waz.bots import advise
from mdapp.games.waz.bots.memory import ClueMemory, MemoryDuration, recall_clues
from mdapp.games.waz.bots.players import PROFILES, choose_move, is_worth_simulating, simulated_worth
from mdapp.games.waz.bots.sets import expected_information, witch_sets
from mdapp.games.waz.coach.information import card_bits, earns_question
from mdapp.games.waz.rules.circle import RIGHT_GUESS_POINTS, reaches_start
from mdapp.games.waz.rules.events import Guessed, RoundBegan
from mdapp.games.waz.rules.moves import Ask, Guess, PlayCard
from mdapp.games.waz.rules.state import RoundPhase, View

TRIED_BEFORE = phrase("WazCoach", "Somebody had already tried this guess.")
WITCH_RULED_OUT = phrase("WazCoach", "A clue had already ruled out one of these witches.")
AGAINST_A_CLUE = phrase("WazCoach", "These witches didn't fit all the clues.")
WILD_GUESS = phrase("WazCoach", "It was too early to guess. There were still %n possible guesses.")
FATAL_GUESS = phrase("WazCoach", "A wrong guess here would let the Master win.")
COULD_BE_SURE = phrase("WazCoach", "It was time to guess. Only one set of witches fitted the clues.")
FATAL_CARD = phrase("WazCoach", "This card reaches Start, so the Master wins.")
DULL_CARD = phrase("WazCoach", "This card couldn't tell you much that was new.")
WEAKER_CARD = phrase("WazCoach", "Another card would have told you more.")
NO_QUESTION = phrase("WazCoach", "An extra question would have told you something new.")
DULL_QUESTION = phrase("WazCoach", "This question couldn't tell you much that was new.")

SURE_GUESS = phrase("WazCoach", "Only these witches fit all the clues.")
SHARP_CARD = phrase("WazCoach", "Whatever the cauldron answers, this card tells you the most.")
USEFUL_CARD = phrase("WazCoach", "Whatever the cauldron answers, this card tells you a lot.")
QUESTION_CARD = phrase("WazCoach", "This card lands on Start, so you get an extra question.")
SHARP_QUESTION = phrase("WazCoach", "This question tells you the most.")

# The loss of each kind of mistake. One on which the game hangs counts double.
_DULL, _NEEDLESS_POINT, _WILD, _RULED_OUT, _MISSED_GUESS = 1.0, 1.5, 2.0, 3.0, 4.0
_DECISIVE = 2
_LITTLE, _MUCH_MORE = 0.4, 0.45  # bits that a clue is expected to tell
_FAIR_GAMBLE = 5  # candidates among which a rival may well guess, before somebody else does
_SURE_MERIT = 2.0  # more than any card's, which is in bits
# A hint looks ahead with random rivals. A move must lose to the better one by far more than that noise.
_LOOKS, _DEVIATIONS = 8, 4


class WazCoach(Coach[View]):
    def __init__(self) -> None:
        self._round: list[Event] = []

    def see(self, event: Event) -> None:
        if isinstance(event, RoundBegan):
            self._round.clear()
        self._round.append(event)

    def judge(self, view: View, move: Move, *, is_little_one: bool) -> Verdict:
        if view.phase in (RoundPhase.DEAL, RoundPhase.CHOOSE):
            return None
        memory = recall_clues(tuple(self._round), witch_sets(view.options.secrets), MemoryDuration(), "")
        match move:
            case Guess():
                verdict = self._judge_guess(view, memory, move)
            case PlayCard():
                verdict = _judge_card(view, memory, move)
            case Ask():
                verdict = _judge_question(view, memory, move)
            case _:
                verdict = _judge_end_of_turn(view, memory)
        if is_little_one and isinstance(verdict, Fault):
            sight = Observation(view.turn, view, seen_by(None, self._round), is_open=True)
            if advise(sight, Level.EXPERT, 0).move == move:
                return None
        return verdict

    def _judge_guess(self, view: View, memory: ClueMemory, guess: Guess) -> Verdict:
        count, stakes = memory.candidates.bit_count(), _DECISIVE if view.is_wrong_guess_fatal else 1
        if not witch_sets(view.options.secrets).bit_of_set(guess.witches) & memory.candidates:
            return Fault(stakes * _RULED_OUT, self._why_ruled_out(view, memory, guess), _hint(view, memory))
        if count == 1:
            return Praise(_SURE_MERIT + 1 / (1 + memory.turns), SURE_GUESS)
        is_fair = count <= _FAIR_GAMBLE and not (view.team or view.is_wrong_guess_fatal)
        if is_fair or view.is_last_chance or isinstance(better := _hint(view, memory), Guess):
            return None
        reason = FATAL_GUESS if view.is_wrong_guess_fatal else WILD_GUESS.fill(count)
        return _if_confirmed(view, memory, guess, Fault(stakes * _WILD - 1 / count, reason, better))

    def _why_ruled_out(self, view: View, memory: ClueMemory, guess: Guess) -> Phrase:
        if any(isinstance(each, Guessed) and set(each.witches) == set(guess.witches) for each in self._round):
            return TRIED_BEFORE
        masks = witch_sets(view.options.secrets).mask_by_witch
        is_each_possible = all(masks[witch] & memory.candidates for witch in guess.witches)
        return AGAINST_A_CLUE if is_each_possible else WITCH_RULED_OUT


def _judge_card(view: View, memory: ClueMemory, move: PlayCard) -> Verdict:
    card, at = move.card, view.marker_at
    is_sure = view.can_guess and memory.candidates.bit_count() == 1
    # A little one's WAZ is scored first, and may win.
    if view.is_card_fatal(card) and not (view.turn in view.little_ones and view.would_win(view.turn, 1)):
        better = _hint(view, memory)
        if isinstance(better, PlayCard) and view.is_card_fatal(better.card):
            return None
        fault = Fault(_DECISIVE * _MISSED_GUESS, FATAL_CARD, better)
        return fault if is_sure or view.team else _if_confirmed(view, memory, move, fault)
    if is_sure:  # the guess can still follow the card, so only a point for the Master is a real loss
        is_costly = reaches_start(at, card) and view.turn not in view.little_ones
        return Fault(_NEEDLESS_POINT if is_costly else NOT_THE_BEST, COULD_BE_SURE, _hint(view, memory))
    # A card that tells more is no better if it costs a point that this one doesn't.
    cards = {each for each in view.hands[view.turn] if reaches_start(at, each) <= reaches_start(at, card)}
    bits = {each: card_bits(view, memory.candidates, each) for each in sorted(cards)}
    best = max(bits, key=bits.__getitem__)
    if (gap := bits[best] - bits[card]) < _MUCH_MORE:
        merit = bits[card] - fmean(bits.values())
        praise = QUESTION_CARD if earns_question(view, card) else USEFUL_CARD if gap else SHARP_CARD
        return Praise(merit, praise) if round(merit, 6) > 0 else None
    if (hint := _hint(view, memory)) == move:
        return None
    is_hint_sharp = isinstance(hint, PlayCard) and bits.get(hint.card, 0) - bits[card] >= _MUCH_MORE
    better = hint if is_hint_sharp else PlayCard(card=best)
    if bits[card] > _LITTLE:
        return Fault(NOT_THE_BEST, WEAKER_CARD, better)
    return _if_confirmed(view, memory, move, Fault(_DULL + gap / 4, DULL_CARD, better))


def _judge_question(view: View, memory: ClueMemory, ask: Ask) -> Verdict:
    sets = witch_sets(view.options.secrets)
    best = sets.most_informative_witch(memory.candidates)
    most, bits = (
        expected_information(memory.candidates, sets.mask_by_witch[witch]) if witch else 0
        for witch in (best, ask.witch)
    )
    if most - bits < _MUCH_MORE:
        return Praise(bits / 2, SHARP_QUESTION) if bits == most > _MUCH_MORE else None
    loss = _DULL + (most - bits) / 4 if bits <= _LITTLE else NOT_THE_BEST
    return Fault(loss, DULL_QUESTION if ask.witch else NO_QUESTION, Ask(witch=best))


def _judge_end_of_turn(view: View, memory: ClueMemory) -> Verdict:
    """The table ends a turn by itself, so it counts only where it leaves a sure guess to a rival."""
    if memory.candidates.bit_count() > 1 or not view.can_guess:
        return None
    has_rivals = not view.team and view.next_player != view.turn
    loss = _MISSED_GUESS * (_DECISIVE if view.would_win(view.turn, RIGHT_GUESS_POINTS) else 1)
    return Fault(loss if has_rivals else NOT_THE_BEST, COULD_BE_SURE, _hint(view, memory))


def _hint(view: View, memory: ClueMemory) -> Move:
    """Return the expert's move, or a guess in place of a card that loses the game for certain."""
    move = choose_move(view, memory, PROFILES[Level.EXPERT], Random(0))
    if isinstance(move, PlayCard) and view.is_card_fatal(move.card) and view.can_guess:
        return Guess(witches=witch_sets(view.options.secrets).sets_in_mask(memory.candidates)[0])
    return move


def _if_confirmed(view: View, memory: ClueMemory, move: Move, fault: Fault) -> Fault | None:
    """Return a fault unless looking ahead, as a hint does, might choose that very move."""
    if not is_worth_simulating(view, memory.candidates.bit_count()):
        return fault
    gains = []
    for look in range(_LOOKS):
        worth = simulated_worth(view, memory, Random(look))
        gains.append(worth(fault.better) - worth(move))
        if gains[-1] <= 0:
            return None
    return fault if fmean(gains) > _DEVIATIONS * stdev(gains) else None
