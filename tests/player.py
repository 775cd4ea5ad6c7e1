"""A person at the real window, with a mouse and a keyboard."""

import json
import secrets
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
    QWidget,
)

from mdapp.app import placement, routes
from mdapp.app.deferred_services import DeferredServices
from mdapp.app.night_controller import GameNightController
from mdapp.app.page_stack import PageFadeOverlay
from mdapp.app.pages.table import GameTablePage
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.app.widgets.option_form import SliderRow
from mdapp.app.window import MainWindow
from mdapp.core.seats import Level
from mdapp.core.selfplay import next_move
from mdapp.storage.household.players import with_new_id
from mdapp.storage.settings import SettingsFile
from mdapp.ui.background.record_reader import RecordReader
from mdapp.ui.preferences import Preferences
from mdapp.ui.scene.spots import SpotButton
from mdapp.ui.style.raster_queue import raster_queue
from mdapp.ui.table.portrait import Portrait
from tests import patience
from tests.nights import night_of

NO_MODIFIER = Qt.KeyboardModifier.NoModifier
LEFT = Qt.MouseButton.LeftButton


class Player:
    def __init__(self, window):
        self.window = window
        self._seconds = 0
        window.services.press_filter.now = lambda: self._seconds

    @classmethod
    def launch(cls, folder, seed=0, size=(1280, 800), language="en", **settings):
        preferences = Preferences(SettingsFile(folder))
        if settings:
            preferences.update(**settings)
        window = MainWindow(AppServices(folder, preferences, audible=False, dice=Random(seed)), language)
        if size:
            window.resize(*size)
            window.show()
        else:
            placement.show_on_screen(window)
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
        DeferredServices(window)
        return cls(window)

    def quit(self):
        if self.window:
            for dialog in self.dialogs():
                dialog.withdraw()
            self.page.can_leave = lambda: True  # the disk may be full on purpose
            self.model.save_before_quitting()
            self.model.save_before_quitting = lambda: True
            self.window.close()
            self.window.deleteLater()
            self.window = None
            self.breathe()

    # What is on the table.

    @property
    def table(self):
        return self.page.controller

    @property
    def session(self):
        return self.page.session

    @property
    def has_table(self):
        return isinstance(self.page, GameTablePage)

    @property
    def mode(self):
        return self.page.mode

    @property
    def sheet(self):
        return self.window.navigator.sheet

    @property
    def night(self):
        return GameNightController(self.window.services)

    @property
    def model(self):
        return self.window.services.household_model

    @property
    def household(self):
        return self.window.services.household

    @property
    def notice(self):
        bar = self.window.notice_bar
        return bar.message.text() if bar.isVisible() else ""

    def move_in(self, seats):
        """Save these players all at once, which is quicker than one by one."""
        players = [seat if seat.member else with_new_id(seat) for seat in seats]
        self.model.sync(lambda household: [household.players.save(each) for each in players])
        return self

    def begin_night(self, seats=(), games=(), *places, id=None, **fields):
        night = night_of(seats, games, *places, id=id or secrets.token_hex(6)).model_copy(update=fields)
        self.model.sync(lambda household: household.nights.add(night))
        return self

    def await_index(self):
        self.wait_until(lambda: not self.window.services.index_updater.is_running)
        return self

    @property
    def match(self):
        return self.table.match

    @property
    def page(self):
        return self.window.navigator.page

    @property
    def board(self):
        return self.table.frame.board

    @property
    def curtain(self):
        return self.table.frame.curtain

    @property
    def sentence(self):
        return self.table.frame.prompt.sentence.text()

    def sit_down(self, match):
        return self.go(routes.Play(match)).settle()

    def go(self, request):
        self.window.navigator.navigate(request)
        return self

    def come_back(self, minutes):
        """Go home, and continue the game so much later."""
        path, title = self.settle().mode.file.path, str(self.match.game.title)
        self.go(routes.Home())
        earlier = datetime.now(UTC) - timedelta(minutes=minutes)
        path.write_text(json.dumps(json.loads(path.read_bytes()) | {"saved_at": earlier.isoformat()}))
        self.click(f"Continue {title}")
        return self.settle()

    def dialogs(self):
        return list(self.window.messages.cards)

    def button(self, text):
        """The topmost button that shows this text, or has it as its accessible name."""
        self.lay_out()
        buttons = [
            b
            for b in self.window.findChildren(QAbstractButton)
            if b.isVisible() and not isinstance(b, SpotButton)
        ]
        found = [b for b in buttons if text in (b.text(), b.accessibleName()) and self.can_reach(b)]
        assert found, f"no {text!r} among {[button.text() for button in buttons]}"
        return found[-1]

    def can_reach(self, widget):
        """False if something lies over it. What has merely scrolled out of sight can be reached."""
        if widget.visibleRegion().isEmpty() and self.scroll_to(widget).visibleRegion().isEmpty():
            return False
        return widget.window().childAt(widget.mapTo(widget.window(), widget.rect().center())) is widget

    def scroll_to(self, widget):
        for area in self.window.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        return widget

    def spot(self, start):
        """The choice on the board whose name starts like this."""
        found = [spot for spot in self.board.selectable_spots if spot.name.startswith(start)]
        assert found, f"no {start!r} among {[spot.name for spot in self.board.selectable_spots]}"
        return found[0]

    def words(self):
        """Everything that can be read, hovered over or spoken."""
        # PySide would never free a page that is found here while it waits to be deleted.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        shown = [widget for widget in self.window.findChildren(QWidget) if widget.isVisible()]
        texts = [widget.text() for widget in shown if isinstance(widget, QLabel | QAbstractButton)]
        texts += [
            text for w in shown for text in (w.toolTip(), w.accessibleName(), w.accessibleDescription())
        ]
        texts += [text for w in shown if isinstance(w, Portrait) for text in (w.seat.name, w.standing.detail)]
        return [text for text in texts if text.strip()]

    def picture(self):
        """The window now, without its ambient motion."""
        for fade in self.window.findChildren(PageFadeOverlay):
            fade.hide()
        self.lay_out()
        if self.has_table:
            self.table.scene.animate_ambient(0)
            self.table.scene.cast.set_tick(0)
        return self.window.grab().toImage()

    # Time.

    def breathe(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def lay_out(self):
        for _ in range(4):  # layouts settle from the inside out
            self.breathe()
        # The picture of the last page hides this one until a timer fires, which on Windows can be late.
        self.wait_until(lambda: raster_queue().is_busy or not self.is_old_page_shown())

    def is_old_page_shown(self):
        return any(overlay.is_waiting for overlay in self.window.findChildren(PageFadeOverlay))

    def wait(self, seconds):
        """Real time. `QTest.qWait` would hold Python's lock, and starve the app's threads."""
        end = time.monotonic() + seconds
        self.wait_until(lambda: time.monotonic() >= end)

    def wait_until(self, condition):
        def moment():
            time.sleep(0.001)
            self.breathe()

        return patience.wait_until(condition, moment)

    def hesitate(self, seconds=2):
        """Time between presses. It passes only here, so that a slow machine presses as a fast one does."""
        self._seconds += seconds

    def settle(self):
        """Skip animations and wait for computers, until a person is needed or the game is over."""
        self.breathe()
        for _ in patience.as_long_as(lambda: self.has_table and not self.session.is_paused):
            self.wait_until(lambda: not self.window.services.worker.is_busy)
            animator = self.table.animator
            is_at_rest = not animator.is_playing or animator.is_waiting_at_gate
            animator.skip_with_holds()
            if is_at_rest:
                break
        self.breathe()
        self.hesitate()
        return self

    def watch(self, seconds, frame=1 / 60):
        """Let exactly this much of an animation pass."""
        self.hesitate(seconds)
        for _ in range(round(seconds / frame)):
            self.table.animator.advance(frame)

    def open(self, path):
        """Open a file, however long it takes to read."""
        self.window.open_game(path)
        return self.await_reading()

    def await_reading(self):
        self.wait_until(
            lambda: not (self.sheet and self.sheet.isVisible() and self.sheet.findChildren(RecordReader))
        )
        return self

    # The mouse and the keys. Events go to the window, so whatever lies on top gets them.

    def point_of(self, target):
        if isinstance(target, str):
            target = self.button(target)
        if isinstance(target, QPoint):
            return self.window, target
        if isinstance(target, QWidget):
            return target.window(), self.scroll_to(target).mapTo(target.window(), target.rect().center())
        return self.window, self.board.mapTo(self.window, self.board.hit_rect(target).center())

    def point_at(self, target):
        window, point = self.point_of(target)
        QTest.mouseMove(window.windowHandle(), point)

    def press(self, target, button=LEFT):
        window, point = self.point_of(target)
        QTest.mousePress(window.windowHandle(), button, NO_MODIFIER, point)

    def release(self, target, button=LEFT):
        window, point = self.point_of(target)
        QTest.mouseRelease(window.windowHandle(), button, NO_MODIFIER, point)

    def click(self, target, button=LEFT):
        """A spot, a widget, a button's text or a point of the window."""
        if isinstance(target, str):
            target = self.button(target)
        self.hesitate(0 if isinstance(target, QPoint) else 2)  # finding a thing takes a moment
        self.point_at(target)
        window, point = self.point_of(target)  # afresh, as a page may have scrolled by itself meanwhile
        QTest.mouseClick(window.windowHandle(), button, NO_MODIFIER, point)
        self.breathe()
        self.await_reading()
        return self

    def key(self, key, modifiers=NO_MODIFIER):
        self.key_down(key, modifiers)
        self.key_up(key, modifiers)
        self.breathe()

    def key_down(self, key, modifiers=NO_MODIFIER):
        QTest.keyPress(self.window.windowHandle(), key, modifiers)

    def key_up(self, key, modifiers=NO_MODIFIER):
        QTest.keyRelease(self.window.windowHandle(), key, modifiers)
        self.window.key_filter.flush()  # the key stays up

    def tab_to(self, text):
        for _ in range(80):
            focus = self.window.focusWidget()
            if focus and text in (focus.accessibleName(), focus.text() if hasattr(focus, "text") else None):
                return focus
            self.key(Qt.Key.Key_Tab)
        raise AssertionError(f"Tab never reaches {text!r}")

    @contextmanager
    def looking_elsewhere(self, moment=2):
        """Another window has the focus meanwhile. The next press comes a `moment` after it is back."""
        other = QWidget()
        other.show()
        self.activate(other)
        yield
        self.activate(self.window)
        other.close()
        self.hesitate(moment)

    def look_elsewhere(self):
        with self.looking_elsewhere():
            pass

    def activate(self, window):
        window.activateWindow()
        QTest.qWaitForWindowActive(window)
        self.breathe()

    def answer(self, text):
        """Press a button of the one dialog that is open. Returns what the dialog said."""
        self.hesitate()
        [dialog] = self.dialogs()
        said = dialog.message.text()
        [button] = [button for button in dialog.buttons if button.text() == text]
        self.lay_out()
        self.click(button)
        self.breathe()
        return said

    def name_file(self, path):
        """Type a path into the file dialog that is open."""
        [dialog] = [dialog for dialog in self.window.findChildren(QFileDialog) if dialog.isVisible()]
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.window.activateWindow()
        self.breathe()

    def play_to_the_end(self):
        """All but the last move are made out of sight. Returns the first winner's name, if there is one."""
        match, dice = self.match, Random(1)
        ahead = match.fork()
        for _ in patience.as_long_as(lambda: not ahead.is_over):
            ahead.play(next_move(ahead, Level.MEDIUM, 1, dice))
        for move in ahead.moves[len(match.moves) : -1]:
            match.play(move)
        self.session.seek(len(match.moves))
        self.session.play(ahead.moves[-1])
        self.settle()
        return next((match.seats[seat].name for seat in match.winners), None)

    def pause_and(self, text):
        """Press something in the pause menu."""
        self.click("Pause")
        self.click(text)

    def leave(self):
        """Leave a table by the button in its corner, and then the pause menu's way back or home."""
        way_back = self.mode.way_back
        self.click(self.table.frame.pause_button)
        if self.sheet:
            self.click(way_back.text if way_back else "Main menu")

    def hand_over(self, seat, *texts):
        """Press a portrait, and say who is to play there."""
        self.click(self.table.frame.portraits[seat])
        for text in (*texts, "Done"):
            self.click(text)

    def choose(self, question, answer):
        """Give a row of a form the answer with this text."""
        self.lay_out()
        index = [text for text, _ in question.choice.answers].index(answer)
        if isinstance(question, SliderRow):
            slider = self.scroll_to(question.slider)
            self.hesitate()
            self.click(slider.mapTo(self.window, slider.notch_centre(index).toPoint()))
        else:
            self.click(question.answers.buttons[index])

    def introduce(self, name, *choices):
        """Make a new player from the bench. `choices` are faces, colours, Boosts and its kinds."""
        self.click("New player")
        QTest.keyClicks(self.sheet.name_edit, name)
        for choice in choices:
            self.click(self.sheet.boosts_form.rows[choice].lever if choice in ("memory", "hints") else choice)
        return self.click("That's me!")

    def start(self):
        """Press the seal of a game or a night. At an empty table, Dragon and Ghost sit down first."""
        seating = self.page.seating
        for _ in range(0 if seating.seats else 2):
            guest = lineup.new_guest_seat(self.household.players, seating.seats)
            seating.set_seats(lineup.add_or_replace_seat(seating.seats, guest))
        self.lay_out()
        self.click(self.page.start_button)
        return self

    @property
    def seated(self):
        return [seat.name for seat in self.page.seating.seats]

    def look(self):
        """Hold a secret open, and close the curtain again. Returns what it said."""
        self.hesitate()
        self.press(self.curtain.hold_button)
        seen = self.curtain.secret_label.text()
        self.hesitate()
        self.release(self.curtain.hold_button)
        if self.curtain.isVisible():
            self.click(self.curtain.done_button)
        return seen
