"""Who may press what, and when. A press does what a page's cue says, or else what a key would."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QWidget

from mdapp.app.actions import Commands
from mdapp.app.gamepad.keys import PadKeys
from mdapp.app.gamepad.legend import FocusRing, Legend
from mdapp.app.navigator import Navigator
from mdapp.ui.gamepad.cues import Cue, Cued, label_of
from mdapp.ui.gamepad.pad import WAYS, Control, Pad
from mdapp.ui.gamepad.steering import scroll_near
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import key_name
from mdapp.ui.input.presses import is_pointer_press
from mdapp.ui.services import Services
from mdapp.ui.speech.narrator import Kind
from mdapp.ui.widgets.basic import lineage

FIRST_REPEAT, REPEAT = 0.4, 0.13  # seconds
PUSHED, LET_GO = 0.55, 0.35  # of a stick that stands for the cross
SCROLL_SPEED = 900  # pixels a second
REFUSAL_SECONDS = 2.5
LEGEND_SECONDS = 0.2  # for which it and the ring may be out of date, unless there is a press or a new focus
_KEYS = {Control.CONFIRM: Qt.Key.Key_Space, Control.BACK: Qt.Key.Key_Escape}


class PadInput(QObject):
    def __init__(
        self, window: QWidget, services: Services, navigator: Navigator, commands: Callable[[], Commands]
    ) -> None:
        super().__init__(window)
        self.legend, self._ring = Legend(), FocusRing(window)
        self._window, self._services, self._navigator, self._commands = window, services, navigator, commands
        self._pads = pads = services.gamepads
        self._keys = PadKeys(window, navigator)
        self._steering: dict[Pad, tuple[Control, float]] = {}  # each with the time of its next step
        self._refusal = ("", 0.0)  # with its end
        self._stale_at = 0.0
        window.windowHandle().installEventFilter(self)
        pads.pressed.connect(self._pressed)
        pads.released.connect(self._keys.release)
        pads.polled.connect(self._polled)
        pads.lost.connect(self._lost)
        pads.changed.connect(self._changed)
        navigator.moved.connect(pads.hush)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (event.type() == QEvent.Type.KeyPress or is_pointer_press(event)) and event.spontaneous():
            self._pads.touch(None)
        return False

    def cues(self) -> list[Cue]:
        """The nearest widget's, and the usual ones for the controls that it leaves free."""
        cued = next((each for each in lineage(self._keys.focus) if isinstance(each, Cued)), None)
        own = cued.cues() if cued else []
        usual = [
            Cue(Control.CONFIRM, translate("Gamepad", "Choose")),
            Cue(Control.BACK, translate("Window", "Back")),
        ]
        if self._keys.front is self._window:
            usual.append(self._start())
        usual = [cue for cue in usual if cue.control not in {each.control for each in own}]
        own = [cue for cue in own if cue.words]
        return sorted(own + usual, key=lambda cue: cue.control.value)

    def _start(self) -> Cue:
        commands = self._commands()
        if "pause" in commands:
            return Cue(Control.START, translate("Window", "Pause"), lambda _: commands["pause"]())
        return Cue(Control.START, translate("Settings", "Settings"), lambda _: commands["settings"]())

    def _pressed(self, pad: Pad, control: Control) -> None:
        self._stale_at = 0
        cues = (cue for cue in self.cues() if cue.control is control and cue.is_for(pad))
        if act := next((cue.act for cue in cues), None):
            act(pad)
        elif control in WAYS:
            self._steering[pad] = control, self._pads.now() + FIRST_REPEAT
            self._use(pad, control)
        else:
            self._use(pad, control)

    def _use(self, pad: Pad, control: Control) -> None:
        is_on_page = self._keys.front is self._window and not self._navigator.sheet
        if refusal := self._navigator.page.refusal(pad, control) if is_on_page else "":
            self._refusal = refusal, self._pads.now() + REFUSAL_SECONDS
            self._services.narrator.announce(refusal, kind=Kind.ANSWER)
        else:
            self._pads.playing, self._refusal, self._stale_at = pad, ("", 0), 0
            self._keys.press(pad, control)

    def _polled(self, seconds: float) -> None:
        for pad in self._pads.pads:
            if pad.main_stick or pad in self._steering:
                self._steer(pad)
            if pad.other_stick.imag:
                scroll_near(self._keys.focus, round(SCROLL_SPEED * seconds * pad.other_stick.imag))
                self._stale_at = 0
        if self._pads.now() >= self._stale_at:
            self._ring.surround(self._keys.focus if self._pads.touched else None)
            self._refresh_legend()

    def _steer(self, pad: Pad) -> None:
        """The stick does as the cross does, unless the page has a use for it. Both repeat."""
        before, due = self._steering.get(pad, (None, 0))
        way, now = next((control for control in WAYS if control in pad.held), None), self._pads.now()
        is_pushed = abs(pad.main_stick) > (LET_GO if before else PUSHED)
        if not way and is_pushed and all(cue.control is not Control.MAIN_STICK for cue in self.cues()):
            way = max(
                WAYS, key=lambda each: (pad.main_stick / WAYS[each]).real * (1.3 if each is before else 1)
            )
        if way is None:
            self._steering.pop(pad, None)
        elif way is not before or now >= due:
            self._steering[pad] = way, now + (REPEAT if way is before else FIRST_REPEAT)
            self._use(pad, way)

    def _refresh_legend(self) -> None:
        pad, (refusal, until) = self._pads.touched, self._refusal
        self._stale_at = self._pads.now() + LEGEND_SECONDS
        if self._pads.now() < until:
            entries = [("", refusal)]
        elif pad:
            holders = ((cue, self._holder(cue, pad)) for cue in self.cues())
            entries = [
                (label_of(cue.control, holder, self._services.settings), cue.words)
                for cue, holder in holders
                if cue.control not in holder.lacks
            ]
        else:
            entries = [
                (key_name(_KEYS[cue.control]), cue.words) for cue in self.cues() if cue.control in _KEYS
            ]
        self.legend.show_entries(entries, pad.make if pad else None)

    def _holder(self, cue: Cue, touched: Pad) -> Pad:
        """A cue for one player alone has the label on that player's controller."""
        return next(filter(cue.is_for, (touched, *self._pads.pads)), touched)

    def _changed(self) -> None:
        """Once a controller has been used, the legend stays for as long as one is there."""
        pads, self._stale_at = self._pads, 0
        self.legend.setVisible(bool(pads.touched or (pads.pads and not self.legend.isHidden())))
        if not pads.touched:
            self._ring.hide()
        # A controller cannot reach the system's own file dialog.
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, bool(pads.touched))

    def _lost(self, pad: Pad, is_flat: bool) -> None:
        self._keys.forget(pad)
        self._steering.pop(pad, None)
        if not self._navigator.sheet:
            self._navigator.page.miss(pad, is_flat=is_flat)

    def set_focus(self, has_focus: bool) -> None:
        """Called whenever the focus has moved, within the window too."""
        self._stale_at = 0
        if not has_focus:
            self._keys.forget()
        self._pads.listen(has_focus)
