"""Which move is due when in Waz Baraz."""

from random import Random

from mdapp.core.errors import IllegalMoveError
from mdapp.core.events import Events
from mdapp.core.outcome import Outcome
from mdapp.core.phrases import phrase
from mdapp.core.rules import Rules, check_seat_count
from mdapp.core.schema import Move
from mdapp.core.seats import Seats
from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.events import RoundBegan, RoundEnded, TurnEnded
from mdapp.games.waz.rules.moves import Ask, Choose, Deal, End, Guess, Options, Play
from mdapp.games.waz.rules.state import Phase, State, View
from mdapp.games.waz.rules.turn import Turn

DUE = {
    Phase.DEAL: phrase("Waz", "The cards must be dealt first."),
    Phase.CHOOSE: phrase("Waz", "The Master must choose the witches first."),
    Phase.PLAY: phrase("Waz", "A card must be played first."),
    Phase.ASK: phrase("Waz", "The card lies on the start: ask about a witch, or decline."),
    Phase.LAST_WORD: phrase("Waz", "The card has been played: guess, or end the turn."),
}


class WazRules(Rules[Options, State, View]):
    options_type = Options
    move_types = (Deal, Choose, Guess, Play, Ask, End)

    def start(self, seats: Seats, options: Options) -> State:
        check_seat_count(seats, 2 if options.permanent_master else 3)
        return State(View(options, scores=(0,) * len(seats), hands=((),) * len(seats)))

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        turn = Turn(state)
        match state.view.phase, move:
            case Phase.DEAL, Deal(marker=marker, hands=hands):
                turn.deal(marker, hands)
            case Phase.CHOOSE, Choose(witches=witches):
                turn.choose(witches)
            case Phase.PLAY, Play(card=card):
                turn.play(card)
            case Phase.ASK, Ask(witch=witch):
                turn.ask(witch)
            case Phase.PLAY | Phase.LAST_WORD, Guess(witches=witches):
                turn.guess(witches)
            case Phase.LAST_WORD, End():
                turn.end()
            case phase, _:
                raise IllegalMoveError(DUE[phase])
        return State(turn.view, turn.chosen), tuple(turn.events)

    def to_move(self, state: State) -> int | None:
        return None if state.view.winners else state.view.turn

    def outcome(self, state: State) -> Outcome:
        return Outcome.ranked(state.view.winners, state.view.scores)

    def view(self, state: State, seat: int | None) -> View:
        return state.view

    def summary(self, state: State) -> dict[str, object]:
        view = state.view
        return {
            "scores": list(view.scores),
            "master": view.master,
            "marker": {"at": view.marker_at, "card": view.marker},
            "hands": [list(hand) for hand in view.hands],
            "waz": view.answer.waz if view.answer else None,
        }

    def chance(self, state: State, rng: Random) -> Move | None:
        if state.view.phase is not Phase.DEAL:
            return None
        players = len(state.view.hands)
        size = state.view.options.cards_each(players)
        marker, *cards = rng.sample(circle.DECK, len(circle.DECK))
        hands = [tuple(sorted(cards[size * index : size * (index + 1)])) for index in range(players - 1)]
        return Deal(marker=marker, hands=((), *hands))

    def hosts(self, state: State) -> tuple[int, ...]:
        return (0,) if state.view.options.permanent_master else ()

    def opens_turn(self, move: Move) -> bool:
        return isinstance(move, Play)

    def ends_turn(self, move: Move, events: Events) -> bool:
        return any(isinstance(event, TurnEnded | RoundBegan | RoundEnded) for event in events)

    def can_undo(self, before: State, move: Move, events: Events) -> bool:
        return isinstance(move, End | Choose) or (isinstance(move, Ask) and move.witch is None)
