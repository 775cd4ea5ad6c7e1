"""The portraits of all the players at a table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Qt, Signal
from PySide6.QtWidgets import QWidget

from mdapp.core.seats import Seats
from mdapp.ui.scene.animator import Script, Tween, WaitWhile
from mdapp.ui.scene.board_view import BoardView
from mdapp.ui.scene.scene import TableScene
from mdapp.ui.style.raster_queue import raster_queue
from mdapp.ui.table.arrangement import Arrangement
from mdapp.ui.table.close_up import CloseUp
from mdapp.ui.table.portrait import Portrait, Standing
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import SpeechBubble

REACTION_SECONDS = 0.05  # from one close-up to the next, so that each is drawn in a frame of its own
HALO_SIZE = 2.1  # times a portrait's width


class PortraitGroup(QObject):
    """Keeps every seat's portrait in its place, and gives it the cast's faces and remarks."""

    pressed = Signal(int)  # the seat

    def __init__(self, frame: QWidget, scene: TableScene[object], board: BoardView) -> None:
        super().__init__(frame)
        seats = scene.seats
        self._halo = Illustration.of("frame/halo", 100, 100)  # behind the one that is lit
        self._halo.setParent(frame)
        self._halo.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.portraits = [Portrait(seat) for seat in seats]
        for seat, portrait in enumerate(self.portraits):
            portrait.setParent(frame)
            portrait.act = partial(self.pressed.emit, seat)
        self.close_ups = [CloseUp(frame) for _ in seats]
        self.remark = SpeechBubble(centred=True)
        self.remark.setParent(frame)
        self.remark.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.remark.hide()
        self._speaker = 0
        self._frame, self._scene, self._board = frame, scene, board
        self._at_rest = [QRect()] * len(seats)  # where each portrait is with the camera back
        self._places = scene.portrait_places()
        scene.camera.moved.connect(self._follow_camera)
        scene.precache_finished.connect(self._precache_medallions)
        scene.cast.changed.connect(self._show_expressions)
        scene.cast.reacted.connect(self._show_close_ups)
        self._arrangement: Arrangement | None = None
        self._corners: Sequence[QRect] = ()
        self._shown: tuple[Seats, Sequence[Standing], int | None] = seats, (), None
        self._notes: Sequence[str] = ()

    def show_standings(self, seats: Seats, standings: Sequence[Standing], to_move: int | None) -> None:
        self._shown, self._places = (seats, standings, to_move), self._scene.portrait_places()
        for seat, standing in enumerate(standings):
            lines = filter(None, (standing.detail, *self._notes[seat : seat + 1]))
            noted = replace(standing, detail="\n".join(lines), hand=()) if self._notes else standing
            self.portraits[seat].show_standing(seats[seat], noted, is_lit=seat == to_move)
        self._place_portraits()

    def show_notes(self, notes: Sequence[str]) -> None:
        """Keep a few words on each tag, in place of its open cards. An empty list takes them off."""
        self._notes = notes
        self.show_standings(*self._shown)

    def set_visible(self, is_visible: bool) -> None:
        for portrait in self.portraits:
            portrait.setVisible(is_visible)
        self._place_halo()

    def show_remark(self, seat: int, words: str) -> None:
        """Show a few words by the close-up of the player who says them, for as long as it lasts."""
        close_up, remark, self._speaker = self.close_ups[seat], self.remark, seat
        if not self._arrangement:
            return
        room = self._arrangement.area
        remark.setText(words)
        remark.resize_to_text(round(1.5 * self._arrangement.portrait.width))
        left = min(close_up.geometry().center().x() - remark.width() // 2, room.right() - remark.width())
        fits_below = close_up.chin + remark.height() <= room.bottom()
        remark.move(max(0, left), close_up.chin if fits_below else close_up.y() - remark.height())
        remark.show()

    def arrange(self, arrangement: Arrangement | None, corners: Sequence[QRect]) -> None:
        self._arrangement, self._corners = arrangement, corners
        self._place_portraits()

    def _precache_medallions(self) -> None:
        for portrait in self.portraits:
            raster_queue().submit(portrait, portrait.precache_medallion)

    def _follow_camera(self) -> None:
        """Keep each portrait at its place on the board, even if that leaves the window. Close-ups stay."""
        for portrait, at_rest in zip(self.portraits, self._at_rest, strict=True):
            portrait.is_cached = not self._scene.camera.is_at_rest
            portrait.move(at_rest.topLeft() + self._board.camera_shift(at_rest.center()))
        self._place_halo()

    def _show_expressions(self) -> None:
        for seat, (portrait, place) in enumerate(zip(self.portraits, self._places, strict=True)):
            portrait.set_expression(self._scene.cast.expression_of(seat, place))

    def _show_close_ups(self) -> None:
        cast, animator = self._scene.cast, self._scene.animator
        if self._speaker not in cast.featured:
            self.remark.hide()
        for seat, (portrait, close_up) in enumerate(zip(self.portraits, self.close_ups, strict=True)):
            is_contender = seat == cast.contender
            if seat not in cast.featured or not portrait.isVisibleTo(self._frame):
                close_up.withdraw()
                portrait.set_covered(False)
            elif close_up.shown != (portrait.seat, portrait.expression, is_contender):
                close_up.set_face(portrait.seat, portrait.expression, is_contender=is_contender)
                delay = REACTION_SECONDS * (1 + list(cast.featured).index(seat))
                animator.play_in_background(self._spring_out(portrait, close_up, delay, close_up.shown))

    def _spring_out(self, portrait: Portrait, close_up: CloseUp, delay: float, face: object) -> Script:
        yield WaitWhile(lambda: self._scene.camera.is_moving)
        yield Tween(delay)
        if close_up.shown is face:
            portrait.set_covered(True)
            yield from close_up.act()

    def _place_portraits(self) -> None:
        if arrangement := self._arrangement:
            for portrait in self.portraits:
                portrait.set_size(arrangement.portrait)
            positions = arrangement.portrait_positions(
                [each.height() for each in self.portraits], self._corners
            )
            self._at_rest = [
                QRect(at, each.size()) for at, each in zip(positions, self.portraits, strict=True)
            ]
            for at_rest, close_up in zip(self._at_rest, self.close_ups, strict=True):
                close_up.place_over(at_rest, arrangement.portrait.medallion, arrangement.area)
        self._follow_camera()

    def _place_halo(self) -> None:
        lit = next((each for each in self.portraits if each.is_lit and each.isVisibleTo(self._frame)), None)
        if lit:
            area = QRect(QPoint(), QSize(lit.width(), lit.width()) * HALO_SIZE)
            area.moveCenter(lit.geometry().center())
            self._halo.setGeometry(area)
        self._halo.setVisible(lit is not None and self._scene.camera.zoom == 1)
