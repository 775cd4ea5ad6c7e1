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
from mdapp.app.journey_controller import JourneyController
from mdapp.app.launch import LAYOUT_LIMIT_MS, Application
from mdapp.app.modes.replay.timeline import Timeline
from mdapp.app.page_stack import Fade
from mdapp.app.pages.table import TablePage
from mdapp.app.services import AppServices
from mdapp.app.window import MainWindow
from mdapp.core.match import Match
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Face, Level, Seat
from mdapp.core.selfplay import next_move
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.events import Shoved
from mdapp.games.magnets.rules.events import PickedUp
from mdapp.games.magnets.table.presenter import MagnetPresenter
from mdapp.games.waz.rules.events import Answered
from mdapp.journey.places import STOPS
from mdapp.storage.settings import read_settings
from mdapp.storage.stars import Star
from mdapp.ui.controller.controller import TableController
from mdapp.ui.preferences import Preferences

T = TypeVar("T")

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "pictures"
SEATS = (
    Seat(name="Wizard", colour=Colour.BLUE, face=Face.WIZARD),
    Seat(name="Dragon", colour=Colour.RED, face=Face.DRAGON),
    Seat(name="Soot", colour=Colour.YELLOW, bot=Level.MEDIUM),
    Seat(name="Fairy", colour=Colour.PINK, face=Face.FAIRY),
)
FRAME = 0.05  # seconds
FILM_SIZE = (560, 350)


def played(game: str, players: int) -> Match:
    match = Match(GAMES[game], SEATS[:players])
    dice = Random(3)
    while not match.is_over:
        match.play(next_move(match, Level.MEDIUM, 1, dice))
    return match


def moves_with(match: Match, kind: type[T]) -> dict[int, T]:
    """By the index of its move, each event of this kind."""
    history = enumerate(match.history)
    return {index: event for index, each in history for event in each.events if isinstance(event, kind)}


class Studio:
    def __init__(self, application: Application, folder: Path) -> None:
        preferences = Preferences(read_settings(None))
        preferences.update(automatic_answer=True)
        self._application = application
        self.window = MainWindow(AppServices(folder, preferences, audible=False, dice=Random(0)), "en")
        self.window.resize(1280, 800)
        self.window.show()

    def seat(self, match: Match, count: int) -> TableController:
        self.window.navigator.go(routes.Play(match.fork(count)))
        page = self.window.navigator.page
        assert isinstance(page, TablePage)
        page.controller.presentation.skip()
        return page.controller

    def picture(self) -> Image.Image:
        for fade in self.window.findChildren(Fade):
            fade.hide()
        self._application.processEvents(QEventLoop.ProcessEventsFlag.AllEvents, LAYOUT_LIMIT_MS)
        image = self.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888)
        return Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()))

    def still(self, name: str) -> None:
        self.picture().save(FOLDER / f"{name}.jpg", quality=88)

    def act(self, table: TableController, move: Move, seconds: float) -> list[Image.Image]:
        """The frames of a move's first seconds."""
        frames = [self.picture()]
        table.session.play(move)
        while (
            table.animator.is_playing
            and not table.scene.services.worker.is_busy
            and len(frames) * FRAME < seconds
        ):
            table.animator.set_paused(False)
            table.animator.advance(FRAME)
            table.animator.set_paused(True)  # so that its own timer adds no time
            frames.append(self.picture())
        return frames

    def film(self, name: str, match: Match, index: int) -> None:
        acted = self.act(self.seat(match, index), match.moves[index], 9)
        first, *rest = (frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in acted)
        pauses = [600, *[round(1000 * FRAME)] * (len(rest) - 1), 1200]
        first.save(FOLDER / f"{name}.webp", save_all=True, append_images=rest, duration=pauses, quality=70)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    FOLDER.mkdir(exist_ok=True)
    dance, waz, magnets = played("dance", 4), played("waz", 4), played("magnets", 2)
    with tempfile.TemporaryDirectory() as folder:
        studio = Studio(Application(), Path(folder))
        studio.still("home")
        studio.window.services.people.change(lambda household: household.meeting(SEATS, "magnets"))
        studio.window.navigator.go(routes.Setup(GAMES["magnets"], SEATS))
        studio.still("setup")

        traveller = JourneyController(studio.window.services).traveller
        for stop in STOPS[:16]:
            studio.window.services.stars.add(traveller.person, stop, list(Star)[: 1 + len(stop) % 3])
        studio.window.navigator.go(routes.Journey())
        studio.still("journey")

        shove = next(
            at for at in moves_with(dance, Shoved) if at > 60 and SEATS[dance.history[at].seat].is_person
        )
        studio.film("shove", dance, shove)
        studio.act(studio.seat(dance, shove), dance.moves[shove], 1.9)
        studio.still("dance")

        roar = next(index for index, answer in moves_with(waz, Answered).items() if answer.waz and index > 30)
        studio.act(studio.seat(waz, roar), waz.moves[roar], 1.5)
        studio.still("waz")

        clumps = moves_with(magnets, PickedUp)
        clump = max(clumps, key=lambda index: clumps[index].count)
        studio.film("clump", magnets, clump)
        table = studio.seat(magnets, 8)
        assert isinstance(table.presenter, MagnetPresenter)
        table.presenter.hand.point_at(15, -20)
        table.animator.advance(0.5)
        studio.still("magnets")

        studio.window.services.preferences.update(reduced_motion=True)
        studio.seat(dance, len(dance.moves)).animator.finish()
        studio.still("ending")

        studio.window.navigator.go(routes.Replay(dance))
        while studio.window.services.worker.is_busy:
            studio.picture()
        studio.window.navigator.page.findChildren(Timeline)[0].setValue(len(dance.moves) * 2 // 3)
        studio.still("replay")
        studio.window.close()


if __name__ == "__main__":
    main()
