"""Keeping one player's secret from the others round the screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.scene.animator import Gate, Script
from mdapp.ui.table.frame import TableFrame
from mdapp.ui.table.rumble_secret import RumbleTeller
from mdapp.ui.table.secret_display import SecretDisplay


class PrivacyController(QObject):
    """Runs the curtain and the private mode, in which only one player may look at the board."""

    # The curtain is about to fall, for this purpose: the board must show nothing private.
    curtain_closing = Signal(str)

    def __init__(self, frame: TableFrame, is_needed: Callable[[], bool]) -> None:
        super().__init__(frame)
        self._border, self._scene, self._curtain = frame.privacy_border, frame.scene, frame.curtain
        self._frame = frame
        self._is_needed = is_needed
        self._fall_again: Callable[[], None] | None = None
        self._owner = 0  # of the board, while it is private
        frame.window_deactivated.connect(self.hide_secrets)

    @property
    def is_needed(self) -> bool:
        """True when there is a secret to keep, and somebody to keep it from."""
        return self._is_needed()

    @property
    def is_active(self) -> bool:
        """True while the curtain is down, or only one player may look at the board."""
        return self._fall_again is not None or not self._curtain.isHidden()

    def reveal_secret(self, seat: int, about: str, secret: SecretDisplay) -> Script:
        """Give one player a secret, by rumble or behind the curtain, and wait until they are done."""
        if secret.rumble and self.is_needed:
            is_told = yield from RumbleTeller(self._frame, seat, secret.rumble).tell()
            self._scene.clear_preview()
            if is_told:
                return
        self._frame.prompt.set_content("")
        gate = Gate()
        done = partial(self._scene.animator.open_gate, gate)
        self._curtain.show_secret(self._scene.seats[seat], about, secret, done, alone=not self.is_needed)
        yield gate

    def begin_private_mode(self, seat: int, purpose: str, then: Callable[[], object]) -> None:
        """Let only one player look at the board, until a move or `end_private_mode`.

        If the window loses the focus the curtain falls again, and `then` is called afresh.
        """

        def admitted() -> None:
            self._owner = seat
            words = translate("Curtain", "Secret! Only {name} can look.")
            self._border.set_text(words.format(name=display_name(self._scene.seats[seat], 12)))
            self._set_private(fall)
            then()

        def fall() -> None:
            self._set_private(None)
            self._scene.clear_preview()
            self.curtain_closing.emit(purpose)
            self._curtain.ask_others_to_look_away(self._scene.seats[seat], purpose, admitted)

        if self.is_needed:
            fall()
        else:
            then()

    def end_private_mode(self) -> Script:
        """Clear what is private at once, and return a script that waits until the others are back."""
        was_private = self._fall_again is not None
        self._set_private(None)
        self._scene.clear_preview()
        if not self._curtain.isHidden():
            self._curtain.close_overlay()
        if not was_private:
            return iter(())
        gate = Gate()
        done = partial(self._scene.animator.open_gate, gate)
        self._curtain.call_others_back(self._scene.seats[self._owner], done)
        return iter([gate])

    def hide_secrets(self) -> None:
        """Hide whatever is private, as nobody knows who is looking once the window loses the focus."""
        self._curtain.hide_secret()
        if self._fall_again:
            self._fall_again()

    def _set_private(self, fall_again: Callable[[], None] | None) -> None:
        """Turn the privacy border and the voice's silence on, given a way to close the curtain, or off."""
        self._fall_again = fall_again
        self._border.setVisible(fall_again is not None)
        self._scene.services.narrator.is_private = fall_again is not None
