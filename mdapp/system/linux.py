"""Linux, under X or Wayland."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Iterator

from mdapp.core.phrases import phrase
from mdapp.system.base import US_LETTERS, System

KEY_CODE_OFFSET = 8  # of X's and Wayland's key codes from a PC's scan codes
XCB_SCREEN_SAVER_RESET, XCB_CW_BACK_PIXEL = 0, 2
SCREEN_SAVER = "org.freedesktop.ScreenSaver"


class LinuxSystem(System):
    voice_backends = ("SPEECH_DISPATCHER",)
    how_to_add_a_voice = phrase(
        "Speech", "To add a voice, install the packages speech-dispatcher and espeak-ng."
    )
    voice_has_default = False
    voice_reports_end = False  # speech-dispatcher claims to, but does not

    def us_keyboard_letter(self, scan_code: int, virtual_key: int) -> str | None:
        return US_LETTERS.get(scan_code - KEY_CODE_OFFSET)

    def is_preferred_voice(self, name: str, *, is_default: bool) -> bool:
        return "+" not in name  # espeak's variants are named like "English+whisper"

    @contextlib.contextmanager
    def inhibit_screen_saver(self) -> Iterator[None]:
        self._send_x_request("xcb_force_screen_saver_checked", XCB_SCREEN_SAVER_RESET)
        with contextlib.ExitStack() as connections:
            _inhibit_over_dbus(connections)
            yield

    def set_window_background(self, window_id: int, rgb: int) -> None:
        # Qt gives a window no background, so the frame of the window manager shows through it.
        pixel = ctypes.byref(ctypes.c_uint32(rgb))
        self._send_x_request("xcb_change_window_attributes_checked", window_id, XCB_CW_BACK_PIXEL, pixel)

    @contextlib.contextmanager
    def suppress_audio_driver_output(self) -> Iterator[None]:
        # ALSA prints a page of complaints when there is no sound card.
        with contextlib.ExitStack() as undo, open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            if sys.__stderr__:
                kept = os.dup(2)
                undo.callback(os.close, kept)
                undo.callback(os.dup2, kept, 2)
                os.dup2(nowhere.fileno(), 2)
            yield

    def _send_x_request(self, request: str, *arguments: object) -> None:
        """Send one request and wait until it is done. Without a server, xcb does nothing."""
        with contextlib.suppress(OSError):  # no xcb
            xcb = self.load_library("libxcb.so.1")
            xcb.xcb_connect.restype = ctypes.c_void_p
            connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
            xcb.xcb_request_check(connection, getattr(xcb, request)(connection, *arguments))
            xcb.xcb_disconnect(connection)


def _inhibit_over_dbus(connections: contextlib.ExitStack) -> None:
    """Ask the desktop to hold its screen saver back until the D-Bus connection is closed."""
    from jeepney import DBusAddress, new_method_call
    from jeepney.io.blocking import open_dbus_connection

    saver = DBusAddress("/org/freedesktop/ScreenSaver", SCREEN_SAVER, SCREEN_SAVER)
    with contextlib.suppress(KeyError, OSError, RuntimeError, ValueError):  # no session bus
        bus = connections.enter_context(open_dbus_connection())
        bus.send(new_method_call(saver, "SimulateUserActivity"))  # which not every desktop heeds
        bus.send(new_method_call(saver, "Inhibit", "ss", ("mdapp", "Magic Dance")))
