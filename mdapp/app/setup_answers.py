"""What has been picked for a game on its set-up page and on the sheet of house rules."""

from random import Random

from mdapp.app.widgets import lineup
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.questions import PRINTED, TOGETHER, Answers, Draft
from mdapp.core.seats import Seats
from mdapp.games.catalogue import load_game_ui
from mdapp.games.listing import GameListing
from mdapp.ui.contract.setup import Choice
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.preferences import Preferences

# The keys that every game has among its answers. `PLAYERS` is how many sat when the variant was picked.
VARIANT, PLAYERS, STARTER, HINTS = "way", "players", "starter", "hints"
_KEPT_BY_PRINTED = (VARIANT, PLAYERS, STARTER, TOGETHER)


class SetupAnswers:
    """Reads and changes a game's answers, which are kept in the settings."""

    def __init__(self, preferences: Preferences, game: GameListing) -> None:
        self._preferences, self._game = preferences, game
        self.setup = load_game_ui(game).setup

    @property
    def given(self) -> Answers:
        return self._preferences.current.choices.get(self._game.key, {})

    def answer(self, key: str, value: object) -> None:
        self._save({**self.given, key: value})

    def pick_variant(self, variant: str, seats: Seats) -> None:
        """Remember the variant. Picking the printed game also turns every house rule off."""
        answers = {**self.given, VARIANT: variant, PLAYERS: len(seats)}
        if variant == PRINTED:
            answers = {key: value for key, value in answers.items() if key in _KEPT_BY_PRINTED}
        self._save(answers)

    def draft(self, seats: Seats) -> Draft:
        """Return the game for these players, with computers standing in for any who are still missing."""
        given, variants = self.given, self.setup.variants()
        picked = next((each for each in variants if each.key == given.get(VARIANT)), variants[0])
        seats = lineup.fit_to_player_count(seats, self._game.seat_counts if seats else picked.players)
        usual = self.setup.variant_for(len(seats), None)
        # A variant that was picked for fewer does not displace the one that so many need.
        is_outgrown = usual and given.get(PLAYERS, 0) in range(usual.usual_from or 0)
        variant = usual if is_outgrown else self.setup.variant_for(len(seats), given.get(VARIANT))
        assert variant
        return Draft(seats, variant.key, given)

    def starter_choice(self, draft: Draft) -> Choice:
        players = [(display_name(seat, 14), seat.colour.value) for seat in draft.seats]
        #: To decide who goes first.
        starters = [(translate("Setup", "Toss a coin"), None), *players]
        return Choice(STARTER, self.setup.starter_question(draft), starters)

    def difficulty_choice(self, draft: Draft) -> Choice | None:
        """Return the question of a co-operative game's level, which the set-up page itself asks."""
        return next((each for each in self.setup.choices(draft) if each.key == TOGETHER), None)

    def rule_choices(self, draft: Draft) -> list[Choice]:
        """Return the game's own questions, and the one about hints that every game has."""
        hints = Choice(
            HINTS,
            translate("Setup", "Hints for everybody"),
            is_house_rule=True,
            note=self.setup.hints_note(),
            picture="people/help_hints",
        )
        return [*(each for each in self.setup.choices(draft) if each.key != TOGETHER), hints]

    def new_match(self, seats: Seats, dice: Random) -> tuple[Match, bool]:
        """Return the match for these players, and whether its first player was drawn by lot."""
        draft = self.draft(seats)
        colours, starter = (
            [seat.colour.value for seat in seats],
            self.starter_choice(draft).answer_in(self.given),
        )
        first = colours.index(str(starter)) if starter else dice.randrange(len(seats))
        table = self.setup.seats_and_options(seats[first:] + seats[:first], draft.variant, draft.answers)
        return Match(self._game, *table, MatchMetadata(hints=self.given.get(HINTS) is True)), not starter

    def _save(self, answers: Answers) -> None:
        self._preferences.update(choices={**self._preferences.current.choices, self._game.key: answers})
