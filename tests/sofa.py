"""People on a sofa, with virtual controllers in the real SDL."""

import math

from PySide6.QtWidgets import QApplication

from mdapp.app.deferred_services import DeferredServices
from mdapp.physics.magnet import shortest_rotation
from mdapp.ui.gamepad.virtual import VirtualPad
from mdapp.ui.scene.spots import SpotButton
from mdapp.ui.sdl import sdl2
from tests.patience import as_long_as

TICK = 1 / 125
DUALSHOCK, SWITCH_PRO = {"vendor": 0x054C, "product": 0x09CC}, {"vendor": 0x057E, "product": 0x2009}
JOY_CON = {"vendor": 0x057E, "product": 0x2006, "axes": 2}


class Sofa:
    """Time passes for the controllers only here."""

    def __init__(self, player):
        self.player, self.gamepads, self.seconds = player, player.window.services.gamepads, 0
        self.gamepads.now = lambda: self.seconds
        self.gamepads.start()
        player.wait_until(lambda: self.gamepads.is_driver_loaded)
        self.thumbs = []
        for index in reversed(range(sdl2.SDL_NumJoysticks())):
            sdl2.SDL_JoystickDetachVirtual(index)  # an earlier test's

    def plug(self, **model):
        self.thumbs.append(Thumbs(self, VirtualPad(**{"product": len(self.thumbs) + 1} | model)))
        self.wait(TICK)
        return self.thumbs[-1]

    def seat_everybody(self):
        """From the pause, in the order of the seats."""
        pads = [self.plug() for seat in self.player.match.seats if seat.is_person]
        for button in ("start", "x", "b"):
            for pad in pads if button == "x" else pads[:1]:
                pad.tap(button)
        self.wait(1)
        for pad in pads:
            pad.motor.clear()
        return pads

    def wait(self, seconds, *, is_watched=False):
        for _ in range(round(seconds / TICK)):
            self.seconds += TICK
            self.gamepads.poll()
            if is_watched and self.player.has_table:
                self.player.table.animator.advance(TICK)
        self.player.window.key_filter.flush()
        self.player.breathe()

    @property
    def legend(self):
        self.wait(0.25)
        return self.player.window.findChild(DeferredServices).gamepad_input.legend.entries

    @property
    def badges(self):
        """By the words of what wears one, the label of a button's picture."""
        self.wait(0.25)
        shown = self.player.window.findChild(DeferredServices).gamepad_input.badges.shown
        return {
            getattr(widget, "text", str)() or widget.accessibleName(): badge.glyph[0]
            for widget, badge in shown.items()
            if badge.isVisible()
        }


class Thumbs:
    """As the other hands of `tests/hands.py`."""

    def __init__(self, sofa, pad):
        self.sofa, self.player, self.pad, self.motor = sofa, sofa.player, pad, pad.motor_levels
        self.presses = 0

    @property
    def focus(self):
        return (QApplication.activeModalWidget() or self.player.window).focusWidget()

    def hold(self, button, is_down=True):
        self.presses += is_down
        self.pad.set_button(button, is_down)
        self.sofa.wait(TICK)

    def tap(self, button):
        self.player.hesitate()
        self.hold(button)
        self.hold(button, False)
        return self

    def push(self, seconds=TICK, **axes):
        for name, value in axes.items():
            self.pad.set_axis(name, value)
        self.sofa.wait(seconds, is_watched=self.player.has_table)

    def go_to(self, name):
        self.player.lay_out()
        for _ in range(80):
            if name in (self.focus.accessibleName(), getattr(self.focus, "text", str)()):
                return
            self.tap(self._way_to(name))
        raise AssertionError(f"the shoulder never reaches {name!r}")

    def _way_to(self, name):
        """The shoulder goes from control to control, but on a large ring it jumps."""
        if not self.player.has_table:
            return "rightshoulder"
        prompt, is_on_board = self.player.table.frame.prompt, isinstance(self.focus, SpotButton)
        if name in [button.text() for button in prompt.visible_buttons]:
            if is_on_board or prompt.isAncestorOf(self.focus):
                return "dpdown" if is_on_board else "dpright"
        elif self.player.table.pads.steering.jump_length:
            ring = [spot.name for spot in self.player.board.selectable_spots if not spot.row]
            return "dpright" if name in ring else "dpup"
        return "rightshoulder"

    def button(self, text):
        self.go_to(text)
        self.tap("a")
        self.player.await_reading()

    def spot(self, start):
        self.button(self.player.spot(start).name)

    def look(self):
        self.tap("a")
        self.button("Done")

    def carry_to(self, x, y):
        hand = self.player.table.presenter.hand
        for _ in as_long_as(lambda: abs(complex(x, y) - complex(*hand.cursor_position)) > 0.4):
            way = complex(x, y) - complex(*hand.cursor_position)
            stick = way / abs(way) * min(1, 0.4 + abs(way) / 20)
            self.push(2 * TICK, leftx=stick.real, lefty=stick.imag)
        self.push(0.2, leftx=0, lefty=0)

    def unplug(self):
        self.pad.unplug()
        self.sofa.wait(TICK)

    def plug(self):
        self.pad.plug()
        self.sofa.wait(2 * TICK)

    def run_flat(self):
        """A virtual controller has no battery, so SDL is handed the event that a real one would cause."""
        event = sdl2.SDL_Event(type=sdl2.SDL_JOYBATTERYUPDATED)
        event.jbattery.which, event.jbattery.level = self.pad.number, sdl2.SDL_JOYSTICK_POWER_EMPTY
        sdl2.SDL_PushEvent(event)
        self.sofa.wait(TICK)

    def lay(self, x, y, heading):
        self.carry_to(x, y)
        turn = self.player.table.presenter.hand.live_turn
        for _ in as_long_as(lambda: abs(shortest_rotation(turn.hand.aim.heading, heading)) > 3):
            self.push(2 * TICK, rightx=math.copysign(1, shortest_rotation(turn.hand.aim.heading, heading)))
        self.push(rightx=0)
        self.tap("a")
