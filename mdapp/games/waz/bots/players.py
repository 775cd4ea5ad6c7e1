"""Two ways to choose a card and the moment to guess: by rule of thumb, and by looking ahead."""

from dataclasses import dataclass
from random import Random

from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.games.waz.bots.imagining import BOLDNESS, ImaginedRound
from mdapp.games.waz.bots.memory import Memory, Span
from mdapp.games.waz.bots.sets import imbalance, sets_of
from mdapp.games.waz.rules.circle import SPACES, WRONG_GUESS_POINTS
from mdapp.games.waz.rules.moves import End, Guess, Play
from mdapp.games.waz.rules.state import Phase, View

_FEW = 30  # candidates: with more, looking ahead finds nothing better than halving them
_ROUNDS = 60  # imagined for each move
_OWN_BOLDNESS = 4
_TELLING = 0.002  # the chance of winning that the most telling card is worth, other things being level
_GOOD_GRACE = 0.01  # the chance that a guess must gain if, being wrong, it would end everybody's game


@dataclass(frozen=True)
class Style:
    """`blur` is the error in judging how telling a card is. A player guesses among `boldness`
    candidates, and one more for every `patience` turns that the round has lasted."""

    span: Span
    blur: float
    boldness: int
    patience: int
    looks_ahead: bool = False


STYLES = {
    Level.EASY: Style(Span(2, 4), blur=0.6, boldness=4, patience=2),
    Level.MEDIUM: Style(Span(4, 7), blur=0.3, boldness=2, patience=5),
    Level.HARD: Style(Span(8, 30), blur=0.05, boldness=5, patience=8),
    Level.EXPERT: Style(Span(), blur=0, boldness=5, patience=10, looks_ahead=True),
}


def choose(view: View, memory: Memory, style: Style, rng: Random) -> Move:
    """A card, a guess or the end of the turn."""
    count = memory.candidates.bit_count()
    guess = Guess(witches=rng.choice(sets_of(view.options.secrets).listed(memory.candidates)))
    is_last_gasp = _is_last_gasp(view)
    if style.looks_ahead and (count <= _FEW or is_last_gasp):
        return _look_ahead(view, memory, guess, rng)
    if view.can_guess and count == 1:
        return guess
    if view.phase is Phase.PLAY and style.looks_ahead:
        return Play(card=_worthy_cards(view, memory)[0])
    if view.phase is Phase.PLAY:
        return Play(
            card=min(_cards(view), key=lambda card: _dullness(view, memory, card) + rng.gauss(0, style.blur))
        )
    return guess if count <= style.boldness + memory.turns // style.patience and not is_last_gasp else End()


def _is_last_gasp(view: View) -> bool:
    """Whether a wrong guess would win the Master the game."""
    return view.lacks(view.master) <= WRONG_GUESS_POINTS


def _cards(view: View) -> list[int]:
    return sorted(set(view.hands[view.turn]))


def _worthy_cards(view: View, memory: Memory) -> list[int]:
    """The most telling first. None asks just what a landing on the start would, and pays its lap too."""
    sets, at, cards = sets_of(view.options.secrets), view.marker_at, _cards(view)
    if (exact := SPACES - at) in cards:
        asked = memory.candidates & sets.waz[at][exact]
        cards = [card for card in cards if card <= exact or memory.candidates & sets.waz[at][card] != asked]
    return sorted(cards, key=lambda card: -sets.worth(memory.candidates, at, card))


def _dullness(view: View, memory: Memory, card: int) -> float:
    """0 for a card that halves the candidates, and 1 for one whose answer is known."""
    yes = sets_of(view.options.secrets).waz[view.marker_at][card]
    return imbalance(memory.candidates, yes) / memory.candidates.bit_count()


def _look_ahead(view: View, memory: Memory, guess: Guess, rng: Random) -> Move:
    """The move with the best chance of winning the game, over the same supposed sets and rivals."""
    sets = sets_of(view.options.secrets)
    secrets = [sets.only(witches) for witches in sets.listed(memory.candidates)]
    if view.can_guess and len(secrets) == 1:
        return guess
    secrets = secrets * (_ROUNDS // len(secrets)) or rng.sample(secrets, _ROUNDS)
    tempers = [
        [_OWN_BOLDNESS if seat == view.turn else rng.choice(BOLDNESS) for seat in range(len(view.hands))]
        for _ in secrets
    ]

    def worth(move: Move) -> float:
        rounds = (ImaginedRound(view, memory, *case) for case in zip(secrets, tempers, strict=True))
        chance = sum(_after(move, each)[view.turn] for each in rounds) / len(secrets)
        if isinstance(move, Play):
            chance *= 1 + _TELLING * sets.worth(memory.candidates, view.marker_at, move.card)
        if isinstance(move, Guess) and _is_last_gasp(view):
            chance -= _GOOD_GRACE
        return round(chance, 9)

    moves: list[Move] = [End()]
    if view.phase is Phase.PLAY:
        moves = [Play(card=card) for card in _worthy_cards(view, memory)]
    return max([*moves, guess] if view.can_guess else moves, key=worth)


def _after(move: Move, imagined: ImaginedRound) -> list[float]:
    match move:
        case Play():
            imagined.play(move.card)
        case Guess():
            imagined.guess()
        case End():
            imagined.end()
    return imagined.finish()
