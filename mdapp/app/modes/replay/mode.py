"""A finished game on its table, with the replay's own controls round it."""

from mdapp.app import routes
from mdapp.app.modes.mode import Mode
from mdapp.app.modes.replay.analysis import ReplayAnalysis
from mdapp.app.modes.replay.commentary import ReplaySidePanel
from mdapp.app.modes.replay.controls import PlaybackBar
from mdapp.app.modes.replay.playback import ReplayPlayback
from mdapp.app.services import AppServices
from mdapp.core.match import MatchMetadata
from mdapp.core.phrases import phrase
from mdapp.games.catalogue import load_game_ui
from mdapp.storage.records import format_record
from mdapp.ui.i18n.text import translate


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
        self.side_panel = ReplaySidePanel(self.analysis)
        self.frame.add_note(self.side_panel)
        expand, branch = translate("Replay", "Show the chances"), translate("Replay", "Play on from here")
        self.expand_button = self.frame.add_tool(expand, self._toggle_chances_view)
        self.expand_button.setCheckable(True)
        self.expand_button.setChecked(route.is_expanded)
        self._toggle_chances_view()
        self._branch_button = self.frame.add_tool(branch, self.start_game_from_here)
        tip = translate("Replay", "A new game, which does not count in the statistics.")
        self._branch_button.setToolTip(tip)
        self.frame.add_bar(self.playback_bar)
        self.frame.setFocusProxy(self.playback_bar.timeline)
        self.frame.board.cancelled.connect(self.link(routes.Go.BACK))
        self.playback_bar.install_shortcuts(self.frame)
        self.side_panel.moment_chosen.connect(self._replay_chosen_moment)
        self.playback.state_changed.connect(self._update_side_panel)
        self.analysis.progressed.connect(self._update_side_panel)
        self.analysis.completed.connect(self._redraw_board_marks)

    @property
    def route(self) -> routes.Replay:
        playback, is_expanded = self.playback, self.expand_button.isChecked()
        shown = playback.position - bool(self.session.match.unshown)
        return routes.Replay(self._full_match, shown, is_expanded, playback.goal, playback.is_playing)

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

    def _toggle_chances_view(self) -> None:
        self.side_panel.set_expanded(self.expand_button.isChecked())
        self.playback_bar.timeline.set_expanded(self.expand_button.isChecked())

    def _replay_chosen_moment(self, count: int) -> None:
        self.playback_bar.timeline.setFocus()
        self.playback.replay_turn_up_to(count)

    def _redraw_board_marks(self) -> None:
        """Mark the board again, as the finished analysis may have found a moment at this position."""
        if self.session.is_idle:
            self.playback.on_position_reached()

    def _update_side_panel(self) -> None:
        match = self.session.match
        standings = self.presenter.standings(match.view())
        self.side_panel.show_position(self.playback.position, standings, match.to_move)
        self._branch_button.setEnabled(not match.is_over)
