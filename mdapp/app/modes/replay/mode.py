"""A finished game on its table, with the replay's own controls round it."""

from mdapp.app import routes
from mdapp.app.modes.mode import Mode
from mdapp.app.modes.replay.commentary import Commentary
from mdapp.app.modes.replay.controls import Controls
from mdapp.app.modes.replay.projector import Projector
from mdapp.app.modes.replay.story import Story
from mdapp.app.services import AppServices
from mdapp.core.match import Notes
from mdapp.core.phrases import phrase
from mdapp.games.catalogue import ui_of
from mdapp.storage.records import format_record
from mdapp.ui.i18n.text import translate


class ReplayMode(Mode):
    is_interactive = False
    way_back = phrase("Window", "Back")

    def __init__(self, services: AppServices, route: routes.Replay) -> None:
        self._whole, self._start, ui = route.match, route, ui_of(route.match.game)
        super().__init__(services, ui.unveil(route.match))
        self.story = Story(ui.overlay(route.match, self.controller.scene), self)
        self.projector = Projector(self.controller, self.story)
        self.controls = Controls(self.story, self.projector)
        self.commentary = Commentary(self.story)
        self.panel.show_instead(self.commentary)
        self.fold = self.panel.add_tool(translate("Replay", "Show the chances"), self._unfold, wide=True)
        self.fold.setCheckable(True)
        self.fold.setChecked(route.is_unfolded)
        self._unfold()
        self._play_on = self.panel.add_tool(translate("Replay", "Play on from here"), self.play_on, wide=True)
        self._play_on.setToolTip(translate("Replay", "A new game, which does not count in the statistics."))
        frame = self.frame
        frame.add_strip(self.controls)
        frame.setFocusProxy(self.controls.timeline)
        frame.board.cancelled.connect(self.link(routes.Go.BACK))
        self.controls.take_keys(frame)
        self.commentary.chosen.connect(self._revisit)
        self.projector.moved.connect(self._follow)
        self.story.grew.connect(self._follow)
        self.story.told.connect(self._mark_again)

    @property
    def route(self) -> routes.Replay:
        projector = self.projector
        shown = projector.count - bool(self.session.match.unshown)
        return routes.Replay(self._whole, shown, self.fold.isChecked(), projector.goal, projector.is_running)

    def begin(self) -> None:
        self.projector.act_out(self._start.count, self._start.until, is_running=self._start.is_running)
        self.story.work_out(self.services.worker)

    def holds_table(self) -> bool:
        self.projector.come_to_rest()
        return True

    def record(self) -> bytes:
        return format_record(self._whole)

    def play_on(self) -> None:
        count = self.projector.count
        notes = Notes(practice=True, hints=self._whole.notes.hints, clock=self.story.overlay.clock_at(count))
        self.requested.emit(routes.Play(self._whole.fork(count, notes=notes)))

    def _unfold(self) -> None:
        self.commentary.set_unfolded(self.fold.isChecked())
        self.controls.timeline.set_unfolded(self.fold.isChecked())

    def _revisit(self, count: int) -> None:
        self.controls.timeline.setFocus()
        self.projector.revisit(count)

    def _mark_again(self) -> None:
        """The place at which the table stands may have turned out to be a moment."""
        if self.session.is_idle:
            self.projector.come_to_rest()

    def _follow(self) -> None:
        match = self.session.match
        self.commentary.show_place(
            self.projector.count, self.presenter.standings(match.view()), match.to_move
        )
        self._play_on.setEnabled(not match.is_over)
