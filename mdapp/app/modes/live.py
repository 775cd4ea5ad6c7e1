"""A game in play."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain

from mdapp.app import routes
from mdapp.app.actions import ActionHandlers
from mdapp.app.journey_controller import JourneyController
from mdapp.app.modes.ending import GameOverScreen, win_tally_text
from mdapp.app.modes.handover import SeatHandover
from mdapp.app.modes.mode import Mode
from mdapp.app.modes.rematch import is_at_home, rematch_offers
from mdapp.app.modes.rewards import rewards_of
from mdapp.app.modes.take_back import ask_to_take_back
from mdapp.app.night_controller import GameNightController
from mdapp.app.scoring import GameScore
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.rival import duel_star_goals, rival_seat, rival_speech_bubble
from mdapp.app.widgets.stars import star_row, unlocked_rewards_layout
from mdapp.core.match import Match
from mdapp.core.phases import TurnPhase
from mdapp.core.phrases import phrase
from mdapp.core.seats import Seat, people_at
from mdapp.core.statistics import Badge
from mdapp.games.catalogue import GAMES
from mdapp.journey.duel import challenger_of, duel_stars
from mdapp.journey.places import PLACES, JourneyPlace, place_of_stop
from mdapp.journey.progress import Prize
from mdapp.storage.badges import new_badges
from mdapp.ui.cast.expression import Mood
from mdapp.ui.i18n.text import tr_phrase, translate, write_error_text
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.layout import STRETCH, column, row

SAVED = phrase("Window", "Every move is saved. Take your time.")
VISITING = phrase("Table", "This game was opened from a file, so it doesn't count in the stats.")
NO_STARS = phrase("Journey", "You won't earn any stars if somebody else takes over.")
TAKEN_BACK = phrase("Journey", "You won't earn any stars if you take a move back.")

_log = logging.getLogger(__name__)


class LiveMode(Mode):
    """A real game: every move is saved, the result is scored, and the ending leads on."""

    def __init__(self, services: AppServices, route: routes.Play) -> None:
        match = route.match
        self.prepare_match(services, match)
        super().__init__(services, match)
        self.file = route.save or (None if match.is_over else services.library.new_save(match.game.key))
        self.result: GameOverScreen | None = None
        self._by_lot, self._is_ending_seen = route.by_lot, route.is_ending_seen
        self.session.is_after_break = route.after_break
        self.session.needs_go &= not route.skips_go
        self._save_error = ""  # why the last save failed
        self._may_leave_unsaved = False
        self.pause_note = SAVED
        self._handover = SeatHandover(self, NO_STARS if match.metadata.stop else None)

    def prepare_match(self, services: AppServices, match: Match) -> None:
        """Look up the players as they are now, and note what they have to beat, unless they're visitors."""
        household, metadata = services.household, match.metadata
        if not metadata.visiting:
            match.update_players(Seat.with_legacy_id)
        if not (metadata.visiting or match.is_over):
            services.household_model.sync(GameScore(match, None))
            match.update_metadata(household=household.id)
            if metadata.stop:
                JourneyController(services).note_stars_before(match, challenger_of(match), metadata.stop)
            if solo := match.rules.solo_score(match.state):
                challenge, score = solo
                best = household.progress.best(match.seats[0], challenge)
                if metadata.to_beat is None or best > score:  # or else the best is this game's own
                    match.update_metadata(to_beat=best)
        household.players.refresh_match(match)

    @property
    def route(self) -> routes.PageRoute:
        is_after_break, skips_go = self.session.is_after_break, not self.session.needs_go
        is_seen = bool(self.result and self.result.is_seen)
        return routes.Play(self.match, self.file, self._by_lot, is_after_break, skips_go, is_seen)

    def pause_text(self) -> str:
        match = self.match
        stage = match.metadata.night and GameNightController(self.services).stage_text(match.metadata.night)
        occasion = "" if match.metadata.visiting else stage or win_tally_text(match)
        return "\n\n".join(filter(None, (occasion, self.presenter.tips())))

    def adjust_action_handlers(self, usual: ActionHandlers) -> dict[str, Callable[[], object]]:
        handlers = dict(usual) | ({} if self.match.is_over else {"seats": self._handover.open_sheet})
        if not (self.match.is_over or self.session.is_paused):
            handlers["undo"] = partial(ask_to_take_back, self)
        if "hint" in handlers and self.match.metadata.stop and not self.match.metadata.hinted:
            #: A button that suggests a move.
            hint = PromptAction(translate("Window", "Hint"), handlers["hint"])
            cost = translate("Journey", "In this game, a hint costs a star.")
            handlers["hint"] = partial(dialogs.confirm, self.frame, cost, hint)
        return handlers

    def begin(self) -> None:
        if self.file and (self.file.has_failed_write or (self.match.is_over and not self.file.is_finished)):
            self.save()
        if self.match.metadata.visiting and not self.match.is_over:  # an ending says so itself
            self.services.notices.post("visiting", tr_phrase(VISITING))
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
            if self._save_error:  # the game may only now have been filed
                self.record_results()
            self._save_error = ""
        warning = translate(
            "Window",
            "This game can't be saved: {cause}. You can keep playing, or "
            "pause and save a copy somewhere else.",
        )
        self.services.notices.post("saving", self._save_error and warning.format(cause=self._save_error))
        self.pause_note = None if self._save_error else SAVED

    def record_results(self) -> None:
        match, file = self.match, self.file
        if file and (match.is_over or match.rules.solo_score(match.state)):
            self.services.household_model.sync(GameScore(match, file.path if file.is_finished else None))

    def on_phase_changed(self, phase: TurnPhase) -> None:
        self._by_lot &= phase is TurnPhase.PRESENTING
        if phase is TurnPhase.OVER:
            self._show_ending()

    def _show_ending(self) -> None:
        match = self.match
        stop, night = ("", "") if match.metadata.visiting else (match.metadata.stop, match.metadata.night)
        if place := place_of_stop(stop or ""):
            self._show_duel_ending(place)
            return
        if night and GameNightController(self.services).stage_text(night):
            is_last = self.services.household.nights.latest.is_over
            words = translate("Night", "See the prizes") if is_last else translate("Table", "Continue")
            onward = [self.link_button(words, routes.Night(), primary=True)]
        else:
            onward = rematch_offers(self)
        home = self.link_button(translate("Window", "Main menu"), routes.Home())
        replay = self.link_button(translate("Window", "Watch the replay"), routes.Replay(match))
        offers, note = [home, replay, *onward], tr_phrase(VISITING) if match.metadata.visiting else ""
        self.result = GameOverScreen(
            self.controller,
            offers,
            note,
            rewards=rewards_of(self.services, match, self._new_badges()),
            is_seen=self._is_ending_seen,
        )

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
        words = translate("Window", "The last moves couldn't be saved: {cause}.")
        words = words.format(cause=self._save_error)
        offers = [
            PromptAction(translate("Window", "Save somewhere else…"), partial(self.export, then)),
            PromptAction(translate("Window", "Leave without saving"), partial(self._leave_unsaved, then)),
        ]
        #: A button that goes back to the game.
        dialogs.show_message(self.frame.window(), words, offers, translate("Window", "Keep playing"))

    def leave(self) -> None:
        if self.file and self.result and self.result.is_seen:
            name = self.file.path.name
            self.services.household_model.sync(lambda household: household.games.mark_ending_seen(name))
        super().leave()
        for topic in ("saving", "visiting"):
            self.services.notices.post(topic, "")

    def _show_duel_ending(self, place: JourneyPlace) -> None:
        """Show the ending of a game against a rival of the journey."""
        rival = place.rival
        journey, challenger = JourneyController(self.services), challenger_of(self.match).players[0]
        stars, before = duel_stars(self.match), self.match.metadata.stars_before or ()
        prize = (
            journey.player_progress(challenger).prize_for(place.duel_id, stars, before) if stars else Prize()
        )
        prize = replace(prize, badges=(*prize.badges, *chain(*self._new_badges().values())))
        words = rival.defeat if prize.stars else rival.victory
        if not prize.stars and self.match.winners == (len(self.match.seats) - 2,):
            words = TAKEN_BACK if self.match.metadata.taken_back else NO_STARS
        mood = Mood.DELIGHTED if words is rival.victory else Mood.DISMAYED
        story = column(
            rival_speech_bubble(rival_seat(rival, challenger), words, mood, 72),
            row(STRETCH, star_row(len(prize.stars), 80), STRETCH),
            duel_star_goals(rival, prize.stars),
            unlocked_rewards_layout(prize, challenger.colour),
        )
        rematch = routes.Rival(
            place.number, challenger if is_at_home(self, challenger) else journey.current_player
        )
        offers = [
            self.link_button(translate("Window", "Watch the replay"), routes.Replay(self.match)),
            #: A button that starts another game.
            self.link_button(translate("Window", "Play again"), rematch, primary=not prize.stars),
            self.link_button(
                translate("Lesson", "Next"),
                routes.ReplacePage(routes.Journey()),
                primary=bool(prize.stars),
            ),
        ]
        if prize.avatars:
            unveil = routes.NewAvatar(challenger, prize.avatars[-1])
            offers.insert(-1, self.link_button(translate("Journey", "See your new avatar"), unveil))
        is_summit = place == PLACES[-1] and bool(prize.stars)
        self.result = GameOverScreen(
            self.controller,
            offers,
            tr_phrase(words),
            story,
            is_finale=is_summit,
            is_seen=self._is_ending_seen,
        )

    def _new_badges(self) -> dict[Seat, list[Badge]]:
        """Return the badges that each player has earned. There are none until older games are read."""
        match, index = self.match, self.services.household.games
        if self.file is None or match.metadata.visiting or self.services.index_updater.is_running:
            return {}
        people = (player for player in people_at(match.credited_seats) if player.member)
        return {each: new_badges(index.results_for(each), match.identity, GAMES.values()) for each in people}

    def _update_percent_done(self) -> None:
        standings = self.presenter.standings(self.match.view())
        done = max(100 * standing.progress // max(1, standing.goal) for standing in standings)
        self.match.update_metadata(percent_done=min(100, max(0, done)))

    def _leave_unsaved(self, then: Callable[[], object]) -> None:
        """Let the table be left although the last save failed, and go on with `then`."""
        self._may_leave_unsaved = True
        then()
