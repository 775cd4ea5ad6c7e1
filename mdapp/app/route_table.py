"""Builds the page or the sheet of a route. Each is imported when first visited, to keep the launch quick."""

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.pages.home.page import HomePage
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import Page
from mdapp.app.widgets.sheet import Sheet
from mdapp.games.catalogue import GAMES


def build_page(route: routes.PageRoute, services: AppServices) -> Page:
    match route:
        case routes.Home():
            return HomePage(services)
        case routes.Setup():
            from mdapp.app.pages.setup import SetupPage

            return SetupPage(services, route)
        case routes.History():
            from mdapp.app.pages.history.page import HistoryPage

            return HistoryPage(services, route)
        case routes.Players():
            from mdapp.app.pages.players.page import PlayersPage

            return PlayersPage(services, route)
        case routes.Night() if services.night.refresh().is_of(GAMES):
            from mdapp.app.pages.night.standings import StandingsPage

            return StandingsPage(services)
        case routes.Night() | routes.NightPlan():
            from mdapp.app.pages.night.plan import PlanPage

            return PlanPage(services, route if isinstance(route, routes.NightPlan) else routes.NightPlan())
        case routes.Journey():
            from mdapp.app.pages.journey.page import JourneyPage

            return JourneyPage(services, route)
        case routes.Daily():
            from mdapp.app.pages.journey.daily import DailyPage

            return DailyPage(services, route)
    return _build_table(route, services)


def _build_table(route: routes.AtTable, services: AppServices) -> Page:
    from mdapp.app.pages.table import TablePage

    match route:
        case routes.Play():
            from mdapp.app.modes.live import LiveMode

            return TablePage(LiveMode(services, route))
        case routes.Pose():
            from mdapp.app.modes.pose import PoseMode

            return TablePage(PoseMode(services, route))
        case routes.Lesson():
            from mdapp.app.modes.lesson.mode import LessonMode

            return TablePage(LessonMode(services, route))
        case routes.Solve():
            from mdapp.app.modes.puzzle.mode import PuzzleMode

            return TablePage(PuzzleMode(services, route))
        case routes.Replay():
            from mdapp.app.modes.replay.mode import ReplayMode

            return TablePage(ReplayMode(services, route))


def build_sheet(route: routes.SheetRoute, services: AppServices, parent: QWidget) -> Sheet:
    match route:
        case routes.Rules(game, view):
            from mdapp.app.sheets.rules import rules_sheet

            return rules_sheet(parent, game, view)
        case routes.Pause():
            from mdapp.app.sheets.pause import PauseSheet

            return PauseSheet(parent, services.gamepads, route)
        case routes.Open(path):
            from mdapp.app.sheets.opening import OpeningSheet

            return OpeningSheet(parent, services, path)
        case routes.EditPlayer():
            from mdapp.app.sheets.player import PlayerSheet

            return PlayerSheet(parent, services, route)
        case routes.Rival():
            from mdapp.app.sheets.rival import RivalSheet

            return RivalSheet(parent, services, route)
        case routes.Sheets.SETTINGS:
            from mdapp.app.sheets.settings import SettingsSheet

            return SettingsSheet(parent, services)
        case routes.Sheets.KEYS | routes.Sheets.ABOUT:
            from mdapp.app.sheets.help import about_sheet, keys_sheet

            return keys_sheet(parent) if route is routes.Sheets.KEYS else about_sheet(parent)
