"""The table of Last Candle. A larger game has a file for each of these."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Level, Seat, Seats
from mdapp.storage.settings import GameToggle
from mdapp.ui.contract.game_ui import GameUi
from mdapp.ui.contract.lesson import Lesson, LessonTopic, MoveStep
from mdapp.ui.contract.presenter import Narration, Presenter
from mdapp.ui.contract.replay import ReplayOverlay
from mdapp.ui.contract.rulebook import RuleSection
from mdapp.ui.contract.setup import Setup, Variant
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Parallel, Script
from mdapp.ui.scene.items import Glow, PixmapItem, Sprite, discard_items
from mdapp.ui.scene.scene import TableScene
from mdapp.ui.scene.spots import Spot
from mdapp.ui.services import Services
from mdapp.ui.style import art
from mdapp.ui.table.portrait import Standing
from mdapp.ui.table.targets import ArrowTarget, SpotTarget
from tests.games.candles.rules import Blow, Blown, Options, View

CANDLE = str(Path(__file__).with_name("candle"))
SMOKE = GameToggle("candle_smoke", phrase("Candles", "Candles smoke"))


def area(number: int) -> QRectF:
    return art.view_box(CANDLE).translated(100 * number - 450, 0)


class CandleScene(TableScene[View]):
    backdrop = "waz/velvet"

    def __init__(self, seats: Seats, services: Services, view: View) -> None:
        super().__init__(seats, services)
        self.candles: list[PixmapItem] = []

    def show_view(self, view: View) -> None:
        discard_items(self.candles)
        self.candles += [
            Sprite(self, CANDLE).place(QPointF(area(n).center().x(), 0)) for n in range(view.burning)
        ]


class CandlePresenter(Presenter[View, CandleScene]):
    def ask_for_move(self, view: View) -> None:
        spots = [
            Spot(
                translate("Candles", "Blow out {count}").format(count=count),
                area(view.burning - count),
                partial(self.table.play, Blow(count=count)),
            )
            for count in (2, 1)
            if count <= view.burning
        ]
        self.table.ask(translate("Candles", "{name}, blow!").format(name=self.table.mover), spots)

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if isinstance(event, Blown):
            if self.table.services.settings.is_on(SMOKE):
                effects.emit_smoke(self.scene, self.scene.candles[-1].pos())
            yield Parallel(
                *(effects.animate_opacity(candle, 0, 0.3) for candle in self.scene.candles[-event.count :])
            )

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        text = translate("Candles", "Puff!") if isinstance(event, Blown) else ""
        return Narration(text, aloud=text)

    def standings(self, view: View) -> Sequence[Standing]:
        return [Standing(str(count), count, view.burning + sum(view.blown)) for count in view.blown]

    def preview_hint(self, move: Move) -> str:
        assert isinstance(move, Blow)
        return translate("Candles", "Blow out {count}").format(count=move.count)

    def hint_arrow_targets(self, move: Move) -> Sequence[ArrowTarget]:
        assert isinstance(move, Blow)
        return [SpotTarget(area(self.table.view.burning - move.count))]


class CandleOverlay(ReplayOverlay[View, View, CandleScene]):
    def mark_choice(self, count: int, move: Move, colour: str) -> list[QRectF]:
        assert isinstance(move, Blow)
        last = area(len(self.scene.candles) - move.count)
        self.marks.append(Glow(self.scene, last, colour=colour))
        return [last]

    def mark_secrets(self, count: int) -> None:
        self.marks += [Glow(self.scene, area(number)) for number in range(2, len(self.scene.candles), 3)]


class CandleSetup(Setup[Options]):
    options_type = Options

    def variants(self) -> Sequence[Variant]:
        return [Variant.as_printed(CANDLE, range(2, 3), translate("Candles", "Blow out the last candle."))]

    def hints_note(self) -> str:
        return translate("Candles", "A hint says how many candles to blow out.")

    def estimate_minutes(self, seats: Seats, options: Options) -> float:
        return options.candles / 10


def rulebook(view: View | None) -> list[RuleSection]:
    return [
        RuleSection(translate("Candles", "How to win"), translate("Candles", "Blow out the last candle."))
    ]


LESSON = Lesson(
    seats=(Seat(name="", colour=Colour.YELLOW), Seat(name="", colour=Colour.PINK, bot=Level.EASY)),
    options=Options(candles=2),
    topics=[
        LessonTopic(
            phrase("Candles", "The end"), [MoveStep(phrase("Candles", "Blow out both!"), [Blow(count=2)])]
        )
    ],
    farewell=phrase("Candles", "That is all."),
)

UI = GameUi(
    scene=CandleScene,
    presenter=CandlePresenter,
    replay_overlay=CandleOverlay,
    setup=CandleSetup(),
    rulebook=rulebook,
    lesson=LESSON,
    has_secrets=False,
)
