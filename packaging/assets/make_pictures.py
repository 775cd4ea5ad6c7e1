"""Draw the README's pictures and animations with the real app, into docs/pictures.

python packaging/assets/make_pictures.py    (with the Python in .venv)
"""

import os
import tempfile
from pathlib import Path
from random import Random
from typing import TypeVar

from PIL import Image
from PySide6.QtCore import QEventLoop
from PySide6.QtGui import QImage

from mdapp.app import routes
from mdapp.app.launch import LAYOUT_LIMIT_MS, Application
from mdapp.app.modes.replay.timeline import ReplayTimeline
from mdapp.app.page_stack import PageFadeOverlay
from mdapp.app.pages.table import GameTablePage
from mdapp.app.services import AppServices
from mdapp.app.window import MainWindow
from mdapp.core.match import Match
from mdapp.core.phases import TurnPhase
from mdapp.core.seats import Avatar, Colour, Level, Seat
from mdapp.core.selfplay import next_move
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.events import Shoved, TookOff
from mdapp.games.magnets.rules.events import PickedUp
from mdapp.games.magnets.table.presenter import MagnetPresenter
from mdapp.games.waz.rules.events import ClueGiven
from mdapp.journey.places import STOP_IDS
from mdapp.storage.household.progress import Star
from mdapp.storage.household.tables import Household
from mdapp.storage.settings import SettingsFile
from mdapp.ui.controller.controller import TableController
from mdapp.ui.preferences import Preferences

T = TypeVar("T")

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "pictures"
SEATS = (
    Seat(name="Wizard", colour=Colour.BLUE, member="1", face=Avatar.WIZARD),
    Seat(name="Dragon", colour=Colour.RED, member="2", face=Avatar.DRAGON),
    Seat(name="Soot", colour=Colour.YELLOW, bot=Level.MEDIUM),
    Seat(name="Fairy", colour=Colour.PINK, member="3", face=Avatar.FAIRY),
)
FRAME = 0.05  # seconds
FILM_SIZE = (560, 350)


def move_in(household: Household) -> None:
    household.players.add_unknown(SEATS)
    household.players.mark_known(SEATS, "magnets")
    for stop in STOP_IDS[:16]:
        household.progress.add_stars(SEATS[0], stop, list(Star)[: 1 + len(stop) % 3])
    household.progress.add_milestones(SEATS[0], ["opening", "greeted-2"])


def played(game: str, players: int) -> Match:
    match = Match(GAMES[game], SEATS[:players])
    dice = Random(3)
    while not match.is_over:
        match.play(next_move(match, Level.MEDIUM, 1, dice))
    return match


def moves_with(match: Match, kind: type[T]) -> dict[int, T]:
    """Return each event of this kind, by the index of its move."""
    history = enumerate(match.history)
    return {index: event for index, each in history for event in each.events if isinstance(event, kind)}


class ScreenshotMaker:
    """Drives the real app to capture the README's pictures and animations."""

    def __init__(self, application: Application, folder: Path) -> None:
        preferences = Preferences(SettingsFile(None))
        self._application = application
        self.services = AppServices(folder, preferences, audible=False, dice=Random(0))
        self.window = MainWindow(self.services, "en")
        self.window.resize(1280, 800)
        self.window.show()

    def open_match_at_move(self, match: Match, count: int) -> TableController:
        self.window.navigator.navigate(routes.Play(match.fork(count)))
        page = self.window.navigator.page
        assert isinstance(page, GameTablePage)
        page.controller.presentation.skip()
        return page.controller

    def grab_window(self) -> Image.Image:
        for fade in self.window.findChildren(PageFadeOverlay):
            fade.hide()
        self._application.processEvents(QEventLoop.ProcessEventsFlag.AllEvents, LAYOUT_LIMIT_MS)
        image = self.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
        return Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()))

    def save_screenshot(self, name: str) -> None:
        self.grab_window().save(FOLDER / f"{name}.jpg", quality=88)

    def film_move(self, match: Match, index: int, seconds: float) -> list[Image.Image]:
        """Play one move of a match for at most so long, and return the frames."""
        table = self.open_match_at_move(match, index)
        frames = [self.grab_window()]
        table.session.play(match.moves[index])
        while table.session.phase is TurnPhase.PRESENTING and len(frames) * FRAME < seconds:
            table.animator.set_paused(False)
            table.animator.advance(FRAME)
            table.animator.set_paused(True)  # so that its own timer adds no time
            frames.append(self.grab_window())
        return frames

    def save_move_animation(self, name: str, match: Match, index: int) -> None:
        frames = self.film_move(match, index, 9)
        first, *rest = (frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in frames)
        pauses = [600, *[round(1000 * FRAME)] * (len(rest) - 1), 1200]
        first.save(FOLDER / f"{name}.webp", save_all=True, append_images=rest, duration=pauses, quality=60)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    FOLDER.mkdir(exist_ok=True)
    dance, waz, magnets = played("dance", 4), played("waz", 4), played("magnets", 2)
    with tempfile.TemporaryDirectory() as folder:
        studio = ScreenshotMaker(Application(), Path(folder))
        studio.save_screenshot("home")
        studio.services.household_model.sync(move_in)
        studio.window.navigator.navigate(routes.Setup(GAMES["magnets"], SEATS))
        studio.save_screenshot("setup")

        studio.window.navigator.navigate(routes.Journey())
        studio.save_screenshot("journey")

        shoves = moves_with(dance, Shoved)
        shove = next(index for index in shoves if index > 60 and SEATS[dance.history[index].seat].is_person)
        studio.film_move(dance, shove, 1.9)
        studio.save_screenshot("dance")
        of_others = (at for at, each in shoves.items() if each.colour != SEATS[dance.history[at].seat].colour)
        studio.save_move_animation("shove", dance, max(of_others, key=lambda at: len(shoves[at].hops)))
        takeoffs = moves_with(dance, TookOff).items()
        studio.save_move_animation(
            "gift", dance, next(at for at, each in takeoffs if each.scorer != each.seat)
        )

        roar = next(index for index, clue in moves_with(waz, ClueGiven).items() if clue.waz and index > 30)
        studio.film_move(waz, roar, 3.45)
        studio.save_screenshot("waz")

        clumps = moves_with(magnets, PickedUp)
        clump = max(clumps, key=lambda index: clumps[index].count)
        studio.save_move_animation("clump", magnets, clump)
        table = studio.open_match_at_move(magnets, 8)
        assert isinstance(table.presenter, MagnetPresenter)
        table.presenter.hand.move_to(15, -20)
        table.animator.advance(0.5)
        studio.save_screenshot("magnets")

        studio.services.preferences.update(reduced_motion=True)
        studio.open_match_at_move(dance, len(dance.moves)).animator.skip_with_holds()
        studio.save_screenshot("ending")

        studio.window.navigator.navigate(routes.Replay(dance))
        while studio.services.worker.is_busy:
            studio.grab_window()
        timeline = studio.window.navigator.page.findChildren(ReplayTimeline)[0]
        chapters = [button.chapter for button in timeline.chapter_buttons]
        timeline.setValue(max(chapters, key=lambda chapter: chapter.is_mistake).position)
        studio.save_screenshot("replay")
        studio.window.close()


if __name__ == "__main__":
    main()
