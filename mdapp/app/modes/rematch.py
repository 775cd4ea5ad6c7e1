"""The offers of another game at an ending: the same again, or a team's next level."""

from functools import partial

from mdapp.app import routes
from mdapp.app.modes.mode import Mode
from mdapp.app.setup_answers import SetupAnswers
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.phrases import phrase
from mdapp.core.questions import TOGETHER
from mdapp.core.seats import Seat, people_at
from mdapp.core.together import Difficulty
from mdapp.games.catalogue import GAMES
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.table.prompt import PromptAction

NEXT_LEVEL = {
    Difficulty.MEDIUM: phrase("Together", "Next level: Medium"),
    Difficulty.HARD: phrase("Together", "Next level: Hard"),
}


def rematch_offers(mode: Mode) -> list[PromptAction]:
    """Return the buttons that start another game. The last is the one to press."""
    match, again = mode.match, partial(_play_again, mode)
    if match.team and not match.winners:
        #: A button, after a team has lost.
        return [PromptAction(translate("Together", "Try again"), again, primary=True)]
    harder = match.difficulty and match.difficulty.harder
    offers = [PromptAction(translate("Window", "Play again"), again, primary=not harder)]
    if harder:
        offers.append(PromptAction(tr_phrase(NEXT_LEVEL[harder]), partial(again, harder), primary=True))
    return offers


def is_at_home(mode: Mode, person: Seat) -> bool:
    """False for a visitor, and for a player who has been removed since the game began."""
    players = mode.services.household.players
    return players.find(person) in players.active and not mode.match.metadata.visiting


def _play_again(mode: Mode, level: Difficulty | None = None) -> None:
    match = mode.match
    answers = SetupAnswers(mode.services.preferences, GAMES[match.game.key])
    seats, options = answers.setup.rematch(match.seats, match.options)
    if level:
        answers.answer(TOGETHER, level)
        options = options.model_copy(update={"together": level})
    people = [player for seat in match.seats if seat.is_person for player in seat.players]
    has_two_seats = len(people_at(people)) < len(people)  # somebody plays a leaver's seat too
    if has_two_seats or not all(is_at_home(mode, person) for person in people):
        mode.requested.emit(routes.Setup(match.game))
        return
    winners = tuple(match.seats[seat].colour for seat in match.winners)
    earlier = (*match.metadata.earlier_winners, winners)
    metadata = MatchMetadata(hints=match.metadata.hints, earlier_winners=earlier)
    mode.requested.emit(routes.Play(Match(match.game, seats, options, metadata)))
