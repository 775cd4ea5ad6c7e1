"""A game as the whole table sees it, standing still for a picture."""

from mdapp.app import routes
from mdapp.app.modes.live import LiveMode
from mdapp.app.services import AppServices


class PoseMode(LiveMode):
    def __init__(self, services: AppServices, route: routes.Pose) -> None:
        super().__init__(services, routes.Play(route.match))
        self.file = None

    def begin(self) -> None:
        self.controller.set_paused(True)
        self.controller.proceed()

    def holds_table(self) -> bool:
        is_thinking = not self.match.is_over and not self.controller.awaits_person
        if is_thinking:
            self.controller.show_thinking()
        return is_thinking
