"""Shows a game as all the players see it, frozen for a screenshot."""

from mdapp.app import routes
from mdapp.app.modes.live import LiveMode
from mdapp.app.services import AppServices
from mdapp.core.match import Match


class ScreenshotMode(LiveMode):
    def __init__(self, services: AppServices, route: routes.Screenshot) -> None:
        route.match.set_unshown(())
        super().__init__(services, routes.Play(route.match, skips_go=True))
        self.file = None

    def prepare_match(self, services: AppServices, match: Match) -> None:
        """A picture shows the players as the record has them."""

    def begin(self) -> None:
        self.session.begin()
        self.session.set_paused(True)

    def record_results(self) -> None:
        """A picture earns nobody anything."""

    def intercept_next_turn(self) -> bool:
        if self.match.is_over:
            self.controller.prompt_without_choices(self.presenter.result_text().text)
        elif not self.session.is_human_controlled(self.match.to_move):
            self.controller.show_thinking()
        return not self.session.is_human_controlled(self.match.to_move)
