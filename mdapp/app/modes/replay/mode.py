"""A finished game on its table, with the replay's own controls round it."""

from mdapp.app import routes
from mdapp.app.modes.mode import Mode
from mdapp.app.modes.replay.analysis import ReplayAnalysis, format_percent
from mdapp.app.modes.replay.controls import PlaybackBar
from mdapp.app.modes.replay.playback import ReplayPlayback
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.message_card import Answer
from mdapp.core.coach import Moment
from mdapp.core.match import MatchMetadata
from mdapp.core.phrases import phrase
from mdapp.games.catalogue import load_game_ui
from mdapp.storage.records import format_record
from mdapp.ui.i18n.text import translate
from mdapp.ui.widgets.button import Button


class ReplayMode(Mode):
    is_interactive = False
    way_back = phrase("Window", "Back")

    def __init__(self, services: AppServices, route: routes.Replay) -> None:
        self._full_match, self._start, ui = route.match, route, load_game_ui(route.match.game)
        services.household.players.refresh_match(route.match)
        super().__init__(services, ui.match_for_replay(route.match))
        self.analysis = ReplayAnalysis(ui.replay_overlay(route.match, self.controller.scene), self)
        self.playback = ReplayPlayback(self.controller, self.analysis)
        self.playback_bar = PlaybackBar(self.analysis, self.playback)
        self.frame.add_beside_prompt(self.playback_bar)
        self.frame.add_bar(self.playback_bar.timeline)
        #: Opens a list of further buttons.
        self.frame.add_tool(translate("Replay", "More"), self._offer_more, "frame/more")
        expand = translate("Replay", "Show chances of winning")
        self.expand_button = self.frame.add_tool(expand, self._toggle_chances, "replay/chances")
        self.expand_button.setCheckable(True)
        self.expand_button.setChecked(route.is_expanded)
        self._toggle_chances()
        self.frame.setFocusProxy(self.playback_bar.play_button)
        self.frame.board.cancelled.connect(self.link(routes.Go.BACK))
        self.frame.players.pressed.connect(self.expand_button.click)
        self.playback_bar.install_shortcuts(self.frame)
        self.playback.state_changed.connect(self._show_chances_on_tags)
        self.playback.retry_requested.connect(self._retry)
        self.analysis.progressed.connect(self._show_chances_on_tags)
        self.analysis.completed.connect(self._redraw_board_marks)

    @property
    def route(self) -> routes.Replay:
        playback, shown = self.playback, self._shown_position
        return routes.Replay(
            self._full_match, shown, playback.shows_chances, playback.goal, playback.is_playing
        )

    def begin(self) -> None:
        self.playback.play_move_range(self._start.count, self._start.until, is_running=self._start.is_running)
        self.analysis.start_analysis(self.services.worker)

    def intercept_next_turn(self) -> bool:
        self.playback.on_position_reached()
        return True

    def record_as_bytes(self) -> bytes:
        return format_record(self._full_match)

    def start_game_from_here(self) -> None:
        count, match = self.playback.position, self._full_match
        own, clock = match.metadata, self.analysis.overlay.clock_at(count)
        metadata = MatchMetadata(practice=True, hints=own.hints, visiting=own.visiting, clock=clock)
        self.requested.emit(routes.Play(match.fork(count, seats=match.seats_at(count), metadata=metadata)))

    @property
    def _shown_position(self) -> int:
        return self.playback.position - bool(self.session.match.unshown)

    def _retry(self, mistake: Moment) -> None:
        self.playback.seek(mistake.index)  # so that the way back leads to a replay at rest
        self.requested.emit(routes.Retry(self._full_match, mistake))

    def _offer_more(self) -> None:
        rules, save = self.link(routes.RunAction("rules")), self.link(routes.RunAction("save_as"))
        answers: list[Answer] = [
            #: A button that opens the rule book.
            (Button(translate("Setup", "Rules"), picture="home/history"), rules),
            (Button(translate("Window", "Save a copy…"), picture="frame/copy"), save),
            #: A button that closes a sheet.
            (Button(translate("Window", "Close")), None),
        ]
        words = self.analysis.turn_label_at(self.playback.position)
        if not self.session.match.is_over:
            branch = Button(translate("Replay", "Play from here"), picture="replay/play")
            answers.insert(0, (branch, self.start_game_from_here))
            words += "\n" + translate(
                "Replay", "If you play from here, the new game won't count in the stats."
            )
        dialogs.show_choices(self.frame, words, answers, -1)

    def _toggle_chances(self) -> None:
        self.playback.shows_chances = self.expand_button.isChecked()
        self.playback.show_title()
        self.playback_bar.set_expanded(self.playback.shows_chances)
        self._show_chances_on_tags()
        self.frame.refit()

    def _redraw_board_marks(self) -> None:
        """Mark the board again, as the finished analysis may have found a chapter at this position."""
        if self.session.is_idle:
            self.playback.on_position_reached()

    def _show_chances_on_tags(self) -> None:
        chances = self.analysis.win_chances_at(self._shown_position) if self.playback.shows_chances else None
        #: The chance is a percentage.
        words = translate("Replay", "{chance} chance of winning")
        self.frame.players.show_notes([words.format(chance=format_percent(each)) for each in chances or ()])
