"""The real program under a window manager, where frames, key repeat, the wheel and layouts are real too."""

import signal
import sys
import time

import pytest
from PIL import ImageColor, ImageGrab

from mdapp.system import LinuxSystem
from mdapp.ui.style import theme
from tests.desktop.desktop import Desktop
from tests.matches import record
from tests.patience import SECONDS, wait_until
from toolchain.linux_packages import DESKTOP, QT_ON_X

MISSING = (
    [need.file for need in (*DESKTOP, *QT_ON_X) if not need.is_met()] if sys.platform == "linux" else ["X"]
)
pytestmark = pytest.mark.skipif(
    bool(MISSING),
    reason=f"no display can be made without {', '.join(MISSING)}; on Linux, `test --desktop` installs them",
)

# X's key codes, which name places on the keyboard.
Q, E, P = 24, 26, 33


@pytest.fixture
def desktop(tmp_path):
    made = []

    def make(size=(1280, 800), **options):
        made.append(Desktop(tmp_path, size, **options))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.mark.parametrize(
    ("size", "scale"),
    [((1366, 768), 1.25), ((1920, 1080), 1.75), ((1280, 800), 1), ((800, 480), 1), ((768, 1366), 1.25)],
    ids=str,
)
def test_the_window_fits_the_screen_and_roll_can_be_clicked(desktop, size, scale):
    screen = desktop(size, scale=scale).open(record("dance"))
    assert screen.holds(screen.find("Blue, roll the die."))
    assert all(map(screen.holds, screen.state["frames"]))
    screen.click("Roll")
    wait_until(screen.moves)


def test_a_message_fits_the_smallest_screen(desktop):
    screen = desktop((800, 480)).open(record("magnets", 2, handicap=[10, 0]))
    assert screen.holds(screen.find("Close"))
    assert [screen.holds(frame) for frame in screen.state["frames"]] == [True]


def test_the_wheel_scrolls_the_settings_and_changes_none(desktop):
    screen = desktop((480, 400)).open()
    screen.send("key", "ctrl+comma")
    screen.click("Sound")
    screen.point_at("Effects volume")
    screen.send("mousemove_relative", 0, 26)  # onto its slider
    screen.send("click", "--repeat", 25, "--delay", 20, 5)
    wait_until(lambda: screen.state["scrolled"])
    screen.click("Close")
    wait_until(lambda: "Close" not in screen.state["places"])
    assert screen.saved("settings.json") == {}


def test_a_held_space_keeps_the_stone_in_the_hand_however_it_repeats(desktop):
    screen = desktop().open(record("magnets", 2))
    screen.find("Blue, place a magnet")
    screen.send("key", "Up", "keydown", "space")
    screen.find("Let go to place")
    time.sleep(3)  # some sixty repeats
    assert screen.moves() == []
    screen.send("keyup", "space")
    assert len(wait_until(screen.moves)) == 1


@pytest.mark.parametrize("layout", ["gr", "il", "ru", "fr"])
def test_keys_work_on_any_layout(desktop, layout):
    screen = desktop(layout=layout).open(record("magnets", 2))
    screen.find("Blue, place a magnet")
    screen.send("key", "Up", *[E] * 7, Q, "Return")
    assert wait_until(screen.moves)[0]["at"][2] == pytest.approx(90, abs=13)  # the hand wobbles
    screen.send("key", f"ctrl+{P}")
    assert screen.holds(screen.find("Keep playing"))


@pytest.mark.parametrize(
    ("layout", "quits"), [("us(dvorak)", False), ("us(dvp)", False), ("il", True), ("ru", True)]
)
def test_the_key_at_the_place_of_q_quits_only_where_it_is_the_q(desktop, layout, quits):
    screen = desktop(layout=layout).open(record("dance"))
    screen.find("Roll")
    screen.send("key", f"ctrl+{Q}")
    if quits:
        assert screen.app.wait(SECONDS) == 0
    else:
        screen.click("Roll")
        wait_until(screen.moves)


def test_the_click_that_brings_the_window_forward_rolls_no_die(desktop):
    screen = desktop().open(record("dance"))
    screen.find("Roll")
    screen.open_another_window()
    screen.click("Roll")
    wait_until(lambda: screen.state["is_active"])
    time.sleep(1)
    assert screen.moves() == []
    screen.click("Roll")
    wait_until(screen.moves)


def test_a_timed_game_is_paused_by_another_window_and_not_by_a_menu(desktop):
    screen = desktop().open(record("magnets", 2, seconds=300))
    screen.find("Blue, place a magnet")
    screen.send("key", "alt+g", "sleep", 0.5, "key", "Escape", "Escape", "sleep", 0.5)
    assert "Keep playing" not in screen.state["places"]
    screen.open_another_window()
    assert screen.holds(screen.find("Keep playing"))


def test_a_window_that_grows_shows_the_night_until_it_has_painted(desktop):
    screen = desktop((1920, 1200)).open()
    window, night = screen.send("getactivewindow").strip(), ImageColor.getrgb(theme.NIGHT)
    screen.send("windowmove", "--sync", window, 0, 0)

    def new_corner():
        screen.send("windowsize", "--sync", window, 1280, 800)
        time.sleep(0.5)
        screen.app.send_signal(signal.SIGSTOP)  # as if it were slow to paint
        screen.send("windowsize", "--sync", window, 1800, 1100)
        colour = ImageGrab.grab(xdisplay=screen.display).getpixel((1700, 1000))
        screen.app.send_signal(signal.SIGCONT)
        return colour

    wait_until(lambda: new_corner() == night)


def test_a_players_activity_reaches_the_screen_savers_of_x_and_of_the_desktop(desktop, monkeypatch):
    from jeepney import HeaderFields, MatchRule, message_bus
    from jeepney.io.blocking import open_dbus_connection

    screen = desktop()
    monkeypatch.setenv("DISPLAY", screen.display)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", screen.start_bus())
    name = "org.freedesktop.ScreenSaver"
    with open_dbus_connection() as saver, saver.filter(MatchRule(interface=name), bufsize=9) as calls:
        saver.send_and_get_reply(message_bus.RequestName(name))
        wait_until(lambda: screen.idle_seconds() > 1)
        started = time.monotonic()
        with LinuxSystem().inhibit_screen_saver():
            assert screen.idle_seconds() <= time.monotonic() - started
            asked = [saver.recv_until_filtered(calls, timeout=SECONDS).header.fields for _ in range(2)]
            is_held = message_bus.NameHasOwner(asked[1][HeaderFields.sender])
            assert saver.send_and_get_reply(is_held).body == (True,)
        assert [each[HeaderFields.member] for each in asked] == ["SimulateUserActivity", "Inhibit"]
        wait_until(lambda: saver.send_and_get_reply(is_held).body == (False,))
