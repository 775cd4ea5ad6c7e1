"""The rules class of Waz Baraz, which checks that each move fits the phase."""

from random import Random

from mdapp.core.errors import IllegalMoveError, IllegalSetupError
from mdapp.core.events import Events
from mdapp.core.outcome import Outcome
from mdapp.core.phrases import phrase
from mdapp.core.rules import Rules, check_seat_count
from mdapp.core.schema import Move
from mdapp.core.seats import Seats
from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.events import RoundBegan, RoundEnded, TurnEnded
from mdapp.games.waz.rules.moves import (
    SET_BY_LEVEL,
    Ask,
    Deal,
    EndTurn,
    Guess,
    Options,
    PickSecrets,
    PlayCard,
)
from mdapp.games.waz.rules.state import RoundPhase, State, View
from mdapp.games.waz.rules.turn import MoveApplier

WRONG_PHASE_MESSAGES = {
    RoundPhase.DEAL: phrase("Waz", "The cards have to be dealt first."),
    RoundPhase.CHOOSE: phrase("Waz", "The Master has to pick the secret witches first."),
    RoundPhase.PLAY: phrase("Waz", "Play a card first."),
    RoundPhase.ASK: phrase("Waz", "Your card is on Start. Ask about a witch, or skip the question."),
    RoundPhase.GUESS_OR_END: phrase("Waz", "You've played your card. Guess, or end your turn."),
}
MASTER_IS_LITTLE = phrase(
    "Waz", '"little_ones" can\'t include a permanent Master, because the Master plays no cards.'
)


class WazRules(Rules[Options, State, View]):
    options_type = Options
    move_types = (Deal, PickSecrets, Guess, PlayCard, Ask, EndTurn)

    def initial_state(self, seats: Seats, options: Options) -> State:
        options.check(seats, SET_BY_LEVEL)
        options, count = options.as_played(), len(seats)
        check_seat_count(seats, 2 if options.permanent_master else 3)
        little_ones = frozenset(at for at, seat in enumerate(seats) if seat.colour in options.little_ones)
        if options.permanent_master and 0 in little_ones:
            raise IllegalSetupError(MASTER_IS_LITTLE)
        players = tuple(range(options.permanent_master, count))
        owed = players * circle.TURNS_BEFORE_A_LITTLE_WIN if little_ones else ()
        scores = (options.head_start(count), *(0,) * (count - 1))
        return State(View(options, scores, hands=((),) * count, little_ones=little_ones, turns_owed=owed))

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        turn = MoveApplier(state)
        match state.view.phase, move:
            case RoundPhase.DEAL, Deal(marker=marker, hands=hands):
                turn.deal_cards(marker, hands)
            case RoundPhase.CHOOSE, PickSecrets(witches=witches):
                turn.set_secret_witches(witches)
            case RoundPhase.PLAY, PlayCard(card=card):
                turn.play_card(card)
            case RoundPhase.ASK, Ask(witch=witch):
                turn.ask_about_witch(witch)
            case RoundPhase.PLAY | RoundPhase.GUESS_OR_END, Guess(witches=witches):
                turn.guess_witches(witches)
            case RoundPhase.GUESS_OR_END, EndTurn(idea=idea):
                turn.end_turn(idea)
            case phase, _:
                raise IllegalMoveError(WRONG_PHASE_MESSAGES[phase])
        return State(turn.view, turn.secret_witches), tuple(turn.events)

    def to_move(self, state: State) -> int | None:
        return None if state.view.is_over else state.view.turn

    def outcome(self, state: State) -> Outcome:
        view = state.view
        if view.team:
            return Outcome.of_team(view.team, len(view.scores), has_won=bool(view.winners))
        return Outcome.ranked(view.winners, view.scores)

    def view(self, state: State, seat: int | None) -> View:
        return state.view

    def summary(self, state: State) -> dict[str, object]:
        view = state.view
        return {
            "scores": list(view.scores),
            "master": view.master,
            "marker": {"at": view.marker_at, "card": view.marker},
            "hands": [list(hand) for hand in view.hands],
            "waz": view.last_clue.waz if view.last_clue else None,
        }

    def chance_move(self, state: State, rng: Random) -> Move | None:
        if state.view.phase is not RoundPhase.DEAL:
            return None
        players = len(state.view.hands)
        size = state.view.options.cards_per_player(players)
        marker, *cards = rng.sample(circle.DECK, len(circle.DECK))
        hands = [tuple(sorted(cards[size * index : size * (index + 1)])) for index in range(players - 1)]
        return Deal(marker=marker, hands=((), *hands))

    def host_seats(self, state: State) -> tuple[int, ...]:
        return (0,) if state.view.options.permanent_master else ()

    def is_secret_turn(self, state: State) -> bool:
        return state.view.phase is RoundPhase.CHOOSE

    def opens_turn(self, move: Move) -> bool:
        return isinstance(move, PlayCard)

    def ends_turn(self, move: Move, events: Events) -> bool:
        return any(isinstance(event, TurnEnded | RoundBegan | RoundEnded) for event in events)

    def is_automatic(self, move: Move) -> bool:
        return isinstance(move, EndTurn)

    def can_undo(self, before: State, move: Move, events: Events) -> bool:
        return isinstance(move, PickSecrets) or (isinstance(move, Ask) and move.witch is None)

    def gives_secret_away(self, events: Events) -> bool:
        return any(isinstance(event, RoundEnded) for event in events)
