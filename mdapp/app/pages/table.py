"""The page that shows a game's table, in any mode."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.modes.mode import Mode
from mdapp.app.widgets.owl_bar import OwlSpeechBar
from mdapp.app.widgets.page import Page
from mdapp.core.phases import TurnPhase
from mdapp.core.phrases import Phrase, phrase
from mdapp.ui.gamepad.bindings import GamepadBinding, button_binding
from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.speech.voice import VoiceStatus
from mdapp.ui.table.toy_input import ToyInputFilter
from mdapp.ui.widgets.layout import column

PAUSE_MENU_ACTIONS = frozenset({"undo", "seats", "save_as"})  # which it offers where they can be taken
UNPLUGGED = phrase("Gamepad", "A controller has disconnected. Reconnect it, or continue without it.")
#: A player, and a sentence about their controller.
NAMED_NOTICE = phrase("Gamepad", "{name}: {news}")
BATTERY_LOW = phrase("Gamepad", "A controller's battery is low. Charge it, or use another controller.")


class GameTablePage(Page):
    def __init__(self, mode: Mode) -> None:
        super().__init__()
        self.mode, self.controller = mode, mode.controller
        self.game = self.controller.match.game
        self.music = self.controller.scene.music
        self.session = mode.session
        mode.setParent(self)
        self.setLayout(column(self.controller.frame))
        self.setFocusProxy(self.controller.frame)
        match, frame = self.controller.match, mode.frame
        self._toys = ToyInputFilter(frame)
        frame.pause_button.act = self._press_corner_button
        self.controller.table.escaped.connect(partial(self._run_action, "pause"))
        has_hints = not mode.has_own_help and any(map(match.allows_hints, range(len(match.seats))))
        tools = [
            ("hint", translate("Window", "Hint"), "people/help_hints", has_hints),
            #: Shows a computer's last move again.
            ("again", translate("Table", "Show again"), "frame/again", not mode.has_own_help),
        ]
        self._tools = {
            name: frame.add_tool(text, partial(self._run_action, name), picture)
            for name, text, picture, is_offered in tools
            if is_offered and mode.is_interactive
        }
        mode.requested.connect(self.route_requested)
        self.controller.changed.connect(self._update_tool_buttons)
        self._update_tool_buttons()

    @property
    def route(self) -> routes.PageRoute:
        return self.mode.route

    def action_handlers(self) -> dict[str, Callable[[], object]]:
        controller, mode = self.controller, self.mode
        handlers: dict[str, Callable[[], object]] = {
            **super().action_handlers(),
            "rules": self.link(routes.Rules(controller.match.game, controller.match.view())),
            "save_as": mode.export,
            "say_again": self._repeat_speech,
            "say_scores": controller.announcer.say_scores,
            "back": self.link(routes.Go.BACK),
            "home": self.link(routes.Home()),
        }
        if mode.is_interactive and self.session.phase is not TurnPhase.OVER:
            handlers["pause"] = lambda: self._pause(mode.pause_note)
            for name, is_possible, act in (
                ("undo", controller.match.can_undo, controller.undo),
                ("hint", self.session.can_hint and not controller.privacy.is_active, controller.request_hint),
                ("again", controller.presentation.can_repeat, controller.presentation.repeat),
            ):
                if is_possible and not self.session.is_paused:
                    handlers[name] = act
        return mode.adjust_action_handlers(handlers)

    def refreshed(self, sheet: routes.SheetRoute) -> routes.SheetRoute:
        if isinstance(sheet, routes.Pause):
            return replace(sheet, seats=self.controller.match.seats, about=self.mode.pause_text())
        return sheet

    def tab_stops(self) -> list[QWidget]:
        return self.controller.frame.tab_stops()

    @property
    def is_timed_game(self) -> bool:
        return self.session.is_timed and self.session.phase is not TurnPhase.AWAITING_GO

    def could_click_make_move(self, widget: QWidget | None) -> bool:
        return widget is not None and self.controller.frame.is_part_of_the_game(widget)

    def gamepad_bindings(self) -> list[GamepadBinding]:
        controller, handlers = self.controller, self.action_handlers()
        bindings = [*controller.pads.gamepad_bindings(), *controller.presenter.gamepad_bindings()]
        for control, name, words in (
            (Control.WEST, "again", translate("Table", "Show again")),
            (Control.SELECT, "hint", translate("Window", "Hint")),
        ):
            if name in handlers and controller.frame.curtain.isHidden():
                act = partial(self._run_action, name)
                tool = self._tools.get(name)
                bindings.append(GamepadBinding(control, words, act, controller.pads.may_act, tool))
        if all(binding.control is not Control.BACK for binding in bindings):
            bindings.append(self._back_binding(can_pause="pause" in handlers))
        if self.mode.is_interactive:
            words = translate("Gamepad", "Say it again") if self._can_be_heard else ""
            bindings.append(GamepadBinding(Control.PREVIOUS, words, partial(self._run_action, "say_again")))
        return [*bindings, GamepadBinding(Control.STICK_CLICK, "", lambda _: self._toys.poke_next())]

    def _back_binding(self, *, can_pause: bool) -> GamepadBinding:
        """B puts a secret away, cancels a choice, or does as the corner's button. The pause is named once."""
        back, frame = translate("Window", "Back"), self.controller.frame
        if frame.curtain.hold_button.isVisible():
            done = button_binding(Control.BACK, frame.curtain.done_button)
            return replace(done, applies_to=self.controller.pads.may_act)
        if not frame.curtain.isHidden():
            return GamepadBinding(Control.BACK, "")
        if self.controller.table.can_cancel:
            return GamepadBinding(Control.BACK, back, None, self.controller.pads.may_act)
        if can_pause:
            return GamepadBinding(Control.BACK, "")
        return GamepadBinding(Control.BACK, back, partial(self._run_action, "back"))

    @property
    def _can_be_heard(self) -> bool:
        services = self.mode.services
        has_voice = services.narrator.voice.status is VoiceStatus.READY and not services.settings.muted
        return has_voice or QAccessible.isActive()

    def steer(self, focus: QWidget, stops: Sequence[QWidget], way: complex) -> bool:
        """Steer by rows while a game is played. Under anything else the board is out of reach."""
        is_played = self.mode.is_interactive and self.session.phase is not TurnPhase.OVER
        if is_steered := is_played and self.controller.frame.board.tab_stops()[0] in stops:
            self.controller.pads.steering.step(focus, stops, way)
        return is_steered

    def gamepad_refusal(self, pad: Pad, control: Control) -> str:
        return self.controller.pads.refusal(pad, control)

    def on_gamepad_lost(self, pad: Pad, *, is_flat: bool) -> None:
        pads, seats = self.mode.services.gamepads, self.controller.match.seats
        owner = pads.owners.owner_of(pad, seats)
        if "pause" in self.action_handlers() and (owner or pad is pads.last_acting):
            note = BATTERY_LOW if is_flat else UNPLUGGED
            if owner:
                note = NAMED_NOTICE.fill(name=display_name(owner), news=note)
            self._pause(note)

    def on_enter(self) -> None:
        self.mode.begin()

    def set_paused(self, paused: bool) -> None:
        if paused != self.session.is_paused and self.session.phase is not TurnPhase.CLOSED:
            self.session.set_paused(paused)
            self._update_tool_buttons()

    def can_leave(self) -> bool:
        return self.mode.can_leave()

    def confirm_leaving(self, then: Callable[[], object]) -> None:
        self.mode.confirm_leaving(then)

    def on_leave(self) -> None:
        self.mode.leave()

    def _pause(self, note: Phrase | None) -> None:
        mode, match = self.mode, self.controller.match
        offered = PAUSE_MENU_ACTIONS & self.action_handlers().keys()
        self.route_requested.emit(
            routes.Pause(note, match.seats, mode.pause_text(), frozenset(offered), mode.way_back)
        )

    def _press_corner_button(self) -> None:
        self._run_action("pause" if "pause" in self.action_handlers() else "back")

    def _repeat_speech(self) -> None:
        owl = self.findChild(OwlSpeechBar)
        self.controller.announcer.say_again(owl.text_label.text() if owl and owl.isVisible() else "")

    def _run_action(self, name: str, _pad: Pad | None = None) -> None:
        self.action_handlers().get(name, tuple)()

    def _update_tool_buttons(self) -> None:
        handlers = self.action_handlers()
        for name, button in self._tools.items():
            button.setEnabled(name in handlers)
        if again := self._tools.get("again"):
            again.setVisible(again.isEnabled())
        corner, can_pause = self.mode.frame.pause_button, "pause" in handlers
        corner.set_picture("replay/pause" if can_pause else "frame/back")
        corner.set_name(translate("Window", "Pause") if can_pause else translate("Window", "Back"))
        self.actions_changed.emit()
