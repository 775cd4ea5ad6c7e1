"""A game in play."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.modes.ending import GameOverScreen, win_tally_text
from mdapp.app.modes.mode import Mode
from mdapp.app.night_controller import GameNightController
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.rival import duel_star_goals, rival_speech_bubble
from mdapp.app.widgets.stars import unlocked_rewards_layout
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.phases import TurnPhase
from mdapp.core.phrases import phrase
from mdapp.core.statistics import Badge
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.journey.places import PLACES, JourneyPlace, place_of_stop
from mdapp.journey.progress import Prize
from mdapp.storage.badges import new_badges
from mdapp.storage.game_index import GameIndex
from mdapp.ui.i18n.text import tr_phrase, translate, write_error_text
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.basic import Label, column

SAVED = phrase("Window", "Every move is saved. Take your time.")
NO_STARS = phrase("Journey", "You get no stars if somebody else takes over.")

_log = logging.getLogger(__name__)


class LiveMode(Mode):
    """A real game: every move is saved, the result is scored, and the ending leads on."""

    def __init__(self, services: AppServices, route: routes.Play) -> None:
        super().__init__(services, route.match)
        match = route.match
        self.file = route.save or (None if match.is_over else services.library.new_save(match.game.key))
        self.result: GameOverScreen | None = None
        self._by_lot, self._prize = route.by_lot, Prize()
        self._is_part_of_night = False
        self.session.is_after_break = route.after_break
        self.session.needs_go &= not route.skips_go
        self._save_error = ""  # why the last save failed
        self._may_leave_unsaved = False
        self.pause_note = SAVED
        if self.file:
            match.store_identity()
        if any(seat.is_person for seat in match.seats):
            self.panel.show_tips(self.presenter.tips())
        stage = match.metadata.night and GameNightController(services).stage_text(match.metadata.night)
        if occasion := stage or win_tally_text(match):
            self.panel.game_widgets.insertWidget(0, Label(occasion, "quip", centred=True))
        for seat, card in enumerate(self.panel.cards):
            note = tr_phrase(NO_STARS) if match.metadata.stop else ""
            card.avatar_clicked.connect(partial(card.show_level_menu, services.preferences, note))
            card.menu_toggled.connect(self.session.set_away)
            card.level_chosen.connect(partial(self.session.hand_over, seat))

    @property
    def route(self) -> routes.PageRoute:
        is_after_break, skips_go = self.session.is_after_break, not self.session.needs_go
        return routes.Play(self.match, self.file, self._by_lot, is_after_break, skips_go)

    def begin(self) -> None:
        if self.file and (self.file.has_failed_write or self.match.is_over):
            self.save()
        if not self.match.history:  # the first tip is the aim of the game
            self.services.narrator.announce("", self.presenter.tips().partition("\n")[0])
        if self._by_lot:
            self.controller.table.interludes.append(self.controller.presentation.draw_lots)
        super().begin()

    def save(self) -> None:
        if self.file is None:
            return
        self._may_leave_unsaved = False
        self._update_percent_done()
        try:
            self.file.write(self.match)
        except OSError as error:
            if not self._save_error:
                _log.warning("Saving failed: %s", error)
            self._save_error = write_error_text(error)
        else:
            self._save_error = ""
        warning = translate(
            "Window", "This game is not being saved: {cause}. Play on, or use Save As to keep it elsewhere."
        )
        self.services.notices.post("saving", self._save_error and warning.format(cause=self._save_error))
        self.pause_note = None if self._save_error else SAVED

    def record_results(self) -> None:
        match = self.match
        if not match.is_over:
            return
        if place := place_of_stop(match.metadata.stop or ""):
            self._prize = JourneyController(self.services).score_duel(match, place)
            self.save()  # with the stars that were held before, by which the ending knows what is new
        elif match.metadata.night:
            self._is_part_of_night = GameNightController(self.services).score_game(match)
        if self.file:
            self.services.people.apply_change(lambda old: old.with_game_known(match.seats, match.game.key))
        if match.unshown:
            self._set_ending_unseen(True)

    def on_phase_changed(self, phase: TurnPhase) -> None:
        self._by_lot &= phase is TurnPhase.PRESENTING
        if phase is TurnPhase.OVER:
            self._show_ending()

    def _show_ending(self) -> None:
        match = self.match
        if place := place_of_stop(match.metadata.stop or ""):
            self._show_duel_ending(place, self._prize)
            return
        if self._is_part_of_night:
            onward = self.link_button(translate("Night", "To the standings"), routes.Night(), primary=True)
        else:
            onward = PromptAction(translate("Window", "Play again"), self._play_again, primary=True)
        home = self.link_button(translate("Window", "Home"), routes.Home())
        replay = self.link_button(translate("Window", "See what happened"), routes.Replay(match))
        self.result = GameOverScreen(self.controller, [home, replay, onward], badges=self._new_badges())

    def export(self, then: Callable[[], object] = tuple) -> None:
        super().export(partial(self._leave_unsaved, then))

    def can_leave(self) -> bool:
        """Return true if nothing would be lost, after trying a failed save once more."""
        if self._save_error and not self._may_leave_unsaved:
            self.save()
        return self._may_leave_unsaved or not self._save_error

    def confirm_leaving(self, then: Callable[[], object]) -> None:
        if self.can_leave():
            then()
            return
        words = translate("Window", "The latest moves could not be saved: {cause}.")
        words = words.format(cause=self._save_error)
        offers = [
            PromptAction(translate("Window", "Save elsewhere…"), partial(self.export, then)),
            PromptAction(translate("Window", "Leave without them"), partial(self._leave_unsaved, then)),
        ]
        dialogs.show_message(self.frame.window(), words, offers, translate("Window", "Play on"))

    def leave(self) -> None:
        if self.result and not self.controller.animator.is_playing:
            self._set_ending_unseen(False)
        super().leave()
        self.services.notices.post("saving", "")

    def _set_ending_unseen(self, is_unseen: bool) -> None:
        """Put this finished game on the main menu's list of games to continue, or take it off."""
        names = self.services.settings.unseen_endings
        if self.file and is_unseen != ((own := self.file.path.name) in names):
            others = tuple(name for name in names if name != own)
            self.services.preferences.update(unseen_endings=(own, *others) if is_unseen else others)

    def _show_duel_ending(self, place: JourneyPlace, prize: Prize) -> None:
        """Show the ending of a game against a rival of the journey."""
        rival = place.rival
        challenger, badges = self.match.seats[-2 % len(self.match.seats)], self._new_badges()
        prize = replace(prize, badges=(*prize.badges, *chain(*badges.values())))
        words = rival.defeat_line if prize.stars else rival.victory_line
        if not prize.stars and self.match.winners == (len(self.match.seats) - 2,):
            words = NO_STARS
        story = column(
            rival_speech_bubble(rival, words, 72),
            duel_star_goals(rival, prize.stars),
            unlocked_rewards_layout(prize, challenger.colour),
        )
        rematch = routes.Rival(place.number, self.services.people.household.refresh_seat(challenger))
        offers = [
            self.link_button(translate("Window", "See what happened"), routes.Replay(self.match)),
            self.link_button(translate("Window", "Play again"), rematch, primary=not prize.stars),
            self.link_button(
                translate("Journey", "To the map"),
                routes.ReplacePage(routes.Journey()),
                primary=bool(prize.stars),
            ),
        ]
        self.services.narrator.announce(tr_phrase(words))
        is_summit = place == PLACES[-1] and bool(prize.stars)
        self.result = GameOverScreen(self.controller, offers, instead=story, is_finale=is_summit)

    def _new_badges(self) -> dict[int, list[Badge]]:
        """Return the badges that this game has earned, by seat. There are none until older games are read."""
        if self.file is None:
            return {}
        index, household = GameIndex(self.services.library), self.services.people.household
        index.add_match(self.file.path, self.match)
        index.save()
        badges, results = {}, index.results
        for number, seat in enumerate(self.match.seats):
            if seat.is_person and not index.uncached_entries and (member := household.find_member(seat)):
                own = [each for each in results if each.player.player_key in member.player_keys]
                badges[number] = new_badges(own, self.match.identity, GAMES.values())
        return badges

    def _update_percent_done(self) -> None:
        standings = self.presenter.standings(self.match.view())
        done = max(100 * standing.progress // max(1, standing.goal) for standing in standings)
        self.match.update_metadata(percent_done=min(100, max(0, done)))

    def _leave_unsaved(self, then: Callable[[], object]) -> None:
        """Let the table be left although the last save failed, and go on with `then`."""
        self._may_leave_unsaved = True
        then()

    def _play_again(self) -> None:
        match = self.match
        seats, options = load_game_ui(match.game).setup.rematch(match.seats, match.options)
        winners = tuple(match.seats[seat].colour for seat in match.winners)
        earlier = (*match.metadata.earlier_winners, winners)
        metadata = MatchMetadata(hints=match.metadata.hints, earlier_winners=earlier)
        self.requested.emit(routes.Play(Match(match.game, seats, options, metadata)))
