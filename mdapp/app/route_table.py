"""Builds the page or the sheet of a route. Each is imported when first visited, to keep the launch quick."""

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.pages.home.page import HomePage
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import Page
from mdapp.app.widgets.sheet import BaseSheet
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
        case routes.Night() if services.household.nights.latest.has_only_known_games(GAMES):
            from mdapp.app.pages.night.finale import GameNightFinalePage
            from mdapp.app.pages.night.standings import GameNightStandingsPage

            is_over = services.household.nights.latest.is_over
            return GameNightFinalePage(services) if is_over else GameNightStandingsPage(services)
        case routes.NightAlbum():
            from mdapp.app.pages.night.album import GameNightAlbumPage

            return GameNightAlbumPage(services, route)
        case routes.Night() | routes.NightPlan():
            from mdapp.app.pages.night.plan import GameNightPlanPage

            return GameNightPlanPage(services, route.seats if isinstance(route, routes.NightPlan) else None)
        case routes.Journey():
            from mdapp.app.pages.journey.page import JourneyPage
            from mdapp.app.pages.journey.story import StoryPage

            return StoryPage.if_due(services, route) or JourneyPage(services, route)
        case routes.Daily():
            from mdapp.app.pages.journey.daily import DailyPuzzlesPage

            return DailyPuzzlesPage(services, route)
    return _build_table_page(route, services)


def _build_table_page(route: routes.TableRoute, services: AppServices) -> Page:
    from mdapp.app.pages.table import GameTablePage

    match route:
        case routes.Play():
            from mdapp.app.modes.live import LiveMode

            return GameTablePage(LiveMode(services, route))
        case routes.Screenshot():
            from mdapp.app.modes.screenshot import ScreenshotMode

            return GameTablePage(ScreenshotMode(services, route))
        case routes.Lesson():
            from mdapp.app.modes.lesson.mode import LessonMode

            return GameTablePage(LessonMode(services, route))
        case routes.Solve():
            from mdapp.app.modes.puzzle.mode import PuzzleMode

            return GameTablePage(PuzzleMode(services, route))
        case routes.Replay():
            from mdapp.app.modes.replay.mode import ReplayMode

            return GameTablePage(ReplayMode(services, route))
        case routes.Retry():
            from mdapp.app.modes.retry import RetryMode

            return GameTablePage(RetryMode(services, route))


def build_sheet(route: routes.SheetRoute, services: AppServices, parent: QWidget) -> BaseSheet:
    match route:
        case routes.Rules(game, view):
            from mdapp.app.sheets.rules import rules_sheet

            return rules_sheet(parent, game, view)
        case routes.Pause():
            from mdapp.app.sheets.pause import PauseSheet

            return PauseSheet(parent, services.gamepads, route)
        case routes.Open(path):
            from mdapp.app.sheets.opening import LoadingProgressSheet

            return LoadingProgressSheet(parent, services, path)
        case routes.EditPlayer():
            from mdapp.app.sheets.player import PlayerEditorSheet

            return PlayerEditorSheet(parent, services, route)
        case routes.WhoIsPlaying():
            from mdapp.app.sheets.who_is_playing import WhoIsPlayingSheet

            return WhoIsPlayingSheet(parent, services, route)
        case routes.HouseRules():
            from mdapp.app.sheets.house_rules import HouseRulesSheet

            return HouseRulesSheet(parent, services, route)
        case routes.Rival():
            from mdapp.app.sheets.rival import RivalChallengeSheet

            return RivalChallengeSheet(parent, services, route)
        case routes.Primer():
            from mdapp.app.sheets.primer import primer_sheet

            return primer_sheet(parent, route)
        case routes.NewAvatar():
            from mdapp.app.sheets.new_avatar import NewAvatarSheet

            return NewAvatarSheet(parent, services, route)
        case routes.Stickers():
            from mdapp.app.sheets.stickers import StickerCalendarSheet

            return StickerCalendarSheet(parent, services, route)
        case routes.Stats(player):
            from mdapp.app.sheets.stats import stats_sheet

            return stats_sheet(parent, services, player)
        case routes.SimpleSheet.SETTINGS:
            from mdapp.app.sheets.settings import SettingsSheet

            return SettingsSheet(parent, services)
        case routes.SimpleSheet.KEYS | routes.SimpleSheet.ABOUT:
            from mdapp.app.sheets.help import about_sheet, shortcuts_sheet

            return shortcuts_sheet(parent) if route is routes.SimpleSheet.KEYS else about_sheet(parent)
