"""A child at the real window. One step is a burst of inputs, at any moment of whatever is going on."""

import json
import shutil
import sys
import tempfile
from collections import Counter, deque
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from random import Random
from unittest.mock import patch

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.modes.live import LiveMode
from mdapp.app.sheets.who_is_playing import WhoIsPlayingSheet
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.questions import Draft
from mdapp.core.seats import Avatar, Boost, Colour, Level, Seat
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.games.waz.rules.state import RoundPhase as WazPhase
from mdapp.journey.places import STOP_IDS
from mdapp.storage.records import read_record
from mdapp.ui.i18n.languages import LANGUAGES
from mdapp.ui.scene.items import PixmapItem
from mdapp.ui.style.raster_queue import raster_queue
from tests.inspection import in_front
from tests.matches import blundered, played_out
from tests.patience import as_long_as
from tests.player import LEFT, Player
from tests.sofa import Sofa
from tests.travel import travelled

Key, Modifier = Qt.Key, Qt.KeyboardModifier
KEYS = [Key[f"Key_{name}"] for name in "Space Return Escape Tab Left Right Up Down Q E S C PageDown".split()]  # noqa: SIM905
BUTTONS = [*"aaaaabxxy", "start", "back", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"]
PAGES = ("home", "new", "night", "history", "players", "settings", "keys", "about", "journey", "daily")
STEPS_A_WINDOW = 250


class Child:
    """What can be done to the window. `WEIGHTS` says how often."""

    WEIGHTS = {  # noqa: RUF012
        "play_on": 300,
        "let_time_pass": 200,
        "skip": 120,
        "click_anywhere": 70,
        "hammer": 30,
        "press_a_key": 110,
        "hold_or_release": 40,
        "thumb": 90,
        "point": 40,
        "press_any_button": 14,
        "undo": 14,
        "hint": 4,
        "show_again": 6,
        "pause": 8,
        "look_away": 3,
        "hand_over": 3,
        "resize": 2,
        "change_a_setting": 2,
        "save_and_load": 6,
        "go_home_and_continue": 2,
        "new_game": 3,
        "learn_or_replay": 2,
        "walk_the_map": 1,
        "try_a_puzzle": 3,
        "see_the_story_or_a_prize": 1,
        "scroll": 12,
        "change_the_language": 2,
        "visit_a_page": 6,
        "join_a_night": 3,
    }

    def __init__(self, player):
        self.player, self.window = player, player.window
        self.rng = Random(0)
        self.sofa = Sofa(player)
        self.pads = [self.sofa.plug(), self.sofa.plug()]

    @property
    def table(self):
        return self.player.table if self.player.has_table else None

    def act(self):
        [name] = self.rng.choices(list(self.WEIGHTS), list(self.WEIGHTS.values()))
        self.player.hesitate(self.rng.choice((0.1, 2, 2)))
        getattr(self, name)()
        self.player.breathe()
        self._close_popups()
        return name

    def play_on(self):
        """Something that the window invites."""
        player, table = self.player, self.table
        if table is None and self.rng.random() < 0.8:
            self.press_any_button()
        elif table is None or (
            table.match.is_over and player.mode.is_interactive and not table.animator.is_playing
        ):
            self.new_game()
        elif player.sheet:
            player.key(Key.Key_Escape)
        elif player.curtain.isVisible():
            player.click(
                player.curtain.done_button
                if player.curtain.done_button.isEnabled()
                else player.curtain.hold_button
            )
        else:
            buttons = [button for button in table.frame.prompt.visible_buttons if button.isEnabled()]
            primary = [button for button in buttons if button.property("role") == "primary"]
            anywhere = table.frame.board.mapTo(
                self.window,
                table.frame.board.mapFromScene(self.rng.uniform(-200, 200), self.rng.uniform(-200, 200)),
            )
            player.click(
                self.rng.choice(
                    [*(table.frame.board.selectable_spots or [anywhere] * 3), *buttons, *primary * 12]
                )
            )

    def let_time_pass(self):
        if self.table:
            self.player.watch(self.rng.choice((0.1, 0.2, 0.5, 1.0)), 0.1)

    def skip(self):
        if self.table:
            self.player.wait_until(lambda: not self.window.services.worker.is_busy)
            self.table.animator.skip_with_holds()

    def click_anywhere(self):
        self.player.click(self._anywhere(), self.rng.choice((LEFT, LEFT, Qt.MouseButton.RightButton)))

    def hammer(self):
        choices = self.table.frame.board.selectable_spots if self.table else []
        window, point = self.player.point_of(self.rng.choice(choices) if choices else self._anywhere())
        QTest.mouseDClick(window.windowHandle(), LEFT, pos=point)
        QTest.mouseClick(window.windowHandle(), LEFT, pos=point)

    def press_a_key(self):
        self.player.key(
            self.rng.choice(KEYS), self.rng.choice((*[Modifier.NoModifier] * 4, Modifier.ShiftModifier))
        )

    def hold_or_release(self):
        if self.rng.random() < 0.5:
            self.rng.choice((self.player.key_down, self.player.key_up))(Key.Key_Space)
        else:
            (self.player.release if QApplication.mouseButtons() else self.player.press)(self._anywhere())

    def thumb(self):
        rng, pad = self.rng, self.rng.choice(self.pads)
        if (luck := rng.random()) < 0.02:
            pad.unplug()
            pad.plug()
        elif luck < 0.25:
            axis = rng.choice(("leftx", "lefty", "rightx", "righttrigger"))
            pad.push(0.1, **{axis: rng.choice((0, 0, rng.uniform(-1 * (axis != "righttrigger"), 1)))})
        elif luck < 0.35:
            pad.hold("a", rng.random() < 0.5)
        else:
            pad.tap(rng.choice(BUTTONS))

    def point(self):
        self.player.point_at(self._anywhere())

    def press_any_button(self):
        buttons = [each for each in in_front(self.window, QAbstractButton) if self.player.can_reach(each)]
        if buttons:
            self.player.click(self.rng.choice(buttons))

    def undo(self):
        self.player.key(Key.Key_Z, Modifier.ControlModifier)

    def hint(self):
        self.player.key(Key.Key_I, Modifier.ControlModifier)

    def show_again(self):
        self.player.key(Key.Key_R, Modifier.ControlModifier)

    def pause(self):
        self.player.key(*self.rng.choice([(Key.Key_P, Modifier.ControlModifier), (Key.Key_F1,)]))

    def look_away(self):
        self.player.look_elsewhere()

    def hand_over(self):
        if (
            self.table
            and not self.table.session.is_paused
            and isinstance(self.player.mode, LiveMode)
            and self.player.curtain.isHidden()
        ):
            self.rng.choice(self.table.frame.portraits).click()
            for _ in range(self.rng.randrange(6)):
                self.press_any_button()
            if isinstance(self.player.sheet, WhoIsPlayingSheet):
                self.player.sheet.dismiss()

    def resize(self):
        sides = self.rng.randrange(800, 1240), self.rng.randrange(480, 780)
        self.window.resize(*self.rng.choice((sides, sides, sides[::-1])))

    def change_a_setting(self):
        name = self.rng.choice(("reduced_motion", "press_twice", "high_contrast", "computers_wait"))
        self.window.services.preferences.update(**{name: self.rng.random() < 0.5})

    def change_the_language(self):
        self.window.services.preferences.update(language=self.rng.choice(list(LANGUAGES)))

    def scroll(self):
        before = self.window.services.settings
        QTest.wheelEvent(
            self.window.windowHandle(), QPointF(self._anywhere()), QPoint(0, self.rng.choice((-360, 120)))
        )
        self.player.breathe()
        assert self.window.services.settings == before

    def visit_a_page(self):
        actions = self.window.menus.actions
        pages = [name for name in actions if name.startswith(("rules_", "learn_"))]
        actions[self.rng.choice([self.rng.choice(pages), *PAGES])].trigger()

    def join_a_night(self):
        """Its standings, its finale or the album."""
        rng = self.rng
        seats = [Seat(name=colour, colour=colour) for colour in rng.sample(list(Colour), rng.randint(2, 6))]
        games = rng.choices(list(GAMES), k=rng.randint(1, 4))
        places = [rng.sample(range(1, len(seats) + 1), len(seats)) for _ in games[rng.randrange(2) :]]
        self.player.begin_night(seats, games, *places)
        self.player.go(rng.choice((routes.Night(), routes.Night(), routes.NightAlbum())))
        for _ in range(rng.randrange(4)):
            self.player.hesitate()
            self.press_any_button()

    def save_and_load(self):
        if self.table and "save_as" in self.player.page.action_handlers():
            path, match = (
                self.window.services.folder / f"{self.rng.getrandbits(40)}.mdgame",
                self.player.page.route.match,
            )
            self.player.page.action_handlers()["save_as"]()
            self.player.breathe()
            moves = match.moves
            self.player.name_file(path)
            copied = read_record(
                path, GAMES
            ).moves  # a computer that was kept waiting moves as the dialog closes
            assert copied == match.moves[: max(len(moves), len(copied))]
            if self.rng.random() < 0.3:
                self.player.open(path)

    def go_home_and_continue(self):
        self.player.go(routes.Home())
        if continues := list(self.player.page.continue_buttons.values()):
            self.rng.choice(continues).click()
            self.player.await_reading()

    def new_game(self):
        rng = self.rng
        game = rng.choice(list(GAMES.values()))
        kit, picked = load_game_ui(game).setup, {}
        colours = rng.sample(list(Colour), rng.choice(game.seat_counts))
        levels = rng.choice(([None], [None], [None, None, Level.EASY, Level.HARD]))
        boosts = [Boost()] * 4 + [Boost(memory=True), Boost(memory=True), Boost(little_one=True)]
        seats = tuple(
            Seat(name=colour, colour=colour, bot=rng.choice(levels), help=rng.choice(boosts))
            for colour in colours
        )

        variant = rng.choice([way.key for way in kit.variants() if len(seats) in way.players])

        def unanswered():
            return [
                choice for choice in kit.choices(Draft(seats, variant, picked)) if choice.key not in picked
            ]

        for _ in as_long_as(unanswered):
            choice = unanswered()[0]
            picked[choice.key] = rng.choice([value for _, value in choice.answers] or [False, True])
        match = Match(game, *kit.seats_and_options(seats, variant, picked), MatchMetadata(hints=True))
        self.player.go(routes.Play(match, by_lot=rng.random() < 0.5, after_break=rng.random() < 0.3))

    def learn_or_replay(self):
        game = self.rng.choice(list(GAMES))
        if (luck := self.rng.random()) < 0.35:
            self.player.go(routes.Lesson(GAMES[game]))
        elif luck < 0.65:
            self.player.go(routes.Retry(*blundered(game)))
        else:
            self.player.go(routes.Replay(played_out(game, 3, self.rng.randrange(9), Level.EASY)))

    def try_a_puzzle(self):
        stop = self.rng.choice(STOP_IDS)
        self.player.go(JourneyController(self.window.services).route_to_stop(stop))

    def walk_the_map(self):
        travelled(self.player, STOP_IDS[: self.rng.randrange(len(STOP_IDS))])
        self.player.go(routes.Journey())

    def see_the_story_or_a_prize(self):
        seat = JourneyController(self.window.services).current_player
        prizes = (
            routes.NewAvatar(seat, Avatar.TROLL, routes.Daily()),
            routes.Stickers(seat, date.today(), True),
        )
        self.player.go(self.rng.choice((routes.Journey(), *prizes)))

    def _anywhere(self):
        return QPoint(self.rng.randrange(self.window.width()), self.rng.randrange(45, self.window.height()))

    def _close_popups(self):
        for _ in as_long_as(QApplication.activePopupWidget):
            QApplication.activePopupWidget().close()
        dialogs = [
            *self.player.dialogs()[::-1],
            *filter(QFileDialog.isVisible, self.window.findChildren(QFileDialog)),
        ]
        for dialog in dialogs:
            dialog.reject() if isinstance(dialog, QFileDialog) else dialog.dismiss()
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            self.player.breathe()


def looks(pictures):
    """All that decides how each picture is drawn."""
    return Counter(
        (
            type(each).__name__,
            each.cache_key() or getattr(each, "text", ""),
            each.zValue(),
            each.opacity(),
            str(each.sceneTransform().map(100.0, 37.0)),
            str(each.sceneTransform().map(0.0, 0.0)),
        )
        for each in pictures
        if each.isVisible()
    )


def resting(table):
    """The table's scene without what marks a choice that is still being made."""
    scene = table.scene
    scene.animate_ambient(0)
    marks = [
        *table.frame.board._glows,
        *scene._previews,
        *getattr(scene, "highlights", ()),
        *table.arrow.glows,
    ]
    marks += scene.notebook.pictures if hasattr(scene, "notebook") else []
    return looks(scene.pixmap_items - set(marks))


@contextmanager
def afresh(table):
    """A new scene of the same match. It is only measured, so nothing need be drawn."""
    with patch.object(PixmapItem, "redraw", lambda _: None):
        scene = load_game_ui(table.match.game).scene(
            table.match.seats, table.scene.services, table.match.view()
        )
        scene.show_view(table.match.view())
        yield scene
        scene.tear_down()


class Monkey(RuleBasedStateMachine):
    tally = Counter()  # noqa: RUF012

    def __init__(self):
        super().__init__()
        self.errors, self.hook = [], sys.excepthook
        # A thread keeps the hook that it started under, so the hook must not hold the window.
        note = self.errors.append
        sys.excepthook = lambda _kind, error, _trace: note(error)
        self.folder = Path(tempfile.mkdtemp())
        self.player = Player.launch(self.folder, size=(1024, 640))
        raster_queue().is_deferring = True
        self.child = Child(self.player)
        self.fresh = (None, None)
        self.trail = deque(maxlen=12)

    def teardown(self):
        if isinstance(sys.exception(), Exception):
            print("The last inputs, each with the prompt after it:", *self.trail, sep="\n")
        if QApplication.mouseButtons():
            self.player.release(QPoint(1, 100))
        self.player.quit()
        raster_queue().is_deferring = False
        sys.excepthook = self.hook
        shutil.rmtree(self.folder)

    @initialize(whim=st.integers(0, 2**32))
    def sit_down(self, whim):
        self.child.rng.seed(f"{whim}/{self.tally['steps']}")
        self.player.window.services.dice.seed(self.child.rng.random())
        self.child.new_game()

    @rule(inputs=st.integers(1, 3))
    def fiddle(self, inputs):
        self.tally["steps"] += 1
        for _ in range(inputs):
            self.tally[name := self.child.act()] += 1
            mode = self.player.mode if self.child.table else None
            self.tally.update(
                type(each).__name__ for each in (self.player.page, self.player.sheet, mode) if each
            )
            self.trail.append((name, self.child.table and self.player.sentence))

    @invariant()
    def nothing_has_raised(self):
        if self.errors:
            raise self.errors[0]

    @invariant()
    def the_settled_scene_equals_a_fresh_one(self):
        """A fresh scene knows only the open view, so this also finds any secret left on the board."""
        table = self.child.table
        if (
            not table
            or table.animator.is_playing
            or table.session.is_paused
            or not isinstance(self.player.mode, LiveMode)
        ):
            return
        if table.privacy.is_active or table.match.is_over:  # an ending leaves the secrets turned up
            return
        if hand := getattr(table.presenter, "hand", None):
            if hand.live_turn and (hand.live_turn.is_pressed or hand.is_string_mode):
                return
            hand.end_turn()  # the stone in the hand goes back to its dish
            table.scene.show_view(table.match.view())
        table.animator.skip_with_holds()
        if self.fresh[0] != (table, table.match.state, table.match.seats):
            with afresh(table) as scene:
                self.fresh = ((table, table.match.state, table.match.seats), looks(scene.pixmap_items))
        now, fresh = resting(table), self.fresh[1]
        assert (now - fresh, fresh - now) == (Counter(), Counter())
        self.tally["scenes compared"] += 1
        if hand:
            table.session.restart_turn()

    @invariant()
    def no_secret_shows(self):
        if not (table := self.child.table):
            return
        curtain, settings = table.frame.curtain, table.scene.services.settings
        if curtain.secret_label.text().strip() or curtain.pieces.shown:
            assert curtain.isVisible()
            assert not table.session.is_paused
            assert curtain.hold_button.isDown() or settings.press_twice
        if getattr(table.match.view(), "phase", None) is WazPhase.CHOOSE and not table.animator.is_playing:
            is_alone = not table.privacy.is_needed or (table.privacy.is_active and curtain.isHidden())
            assert is_alone or not table.scene.highlights
        assert self.player.mode.is_interactive or self.player.page.route.match.is_over

    @invariant()
    def a_move_can_still_be_made(self):
        table = self.child.table
        if not table or table.session.is_paused or not self.player.mode.is_interactive:
            return
        winner = getattr(self.player.mode, "result", None)
        assert (
            table.frame.board.selectable_spots
            or any(button.isEnabled() for button in table.frame.prompt.visible_buttons)
            or table.frame.curtain.isVisible()
            or table.scene.services.worker.is_busy
            or (table.animator.is_playing and not table.animator.is_waiting_at_gate)
            or (table.match.is_over and winner)
            or getattr(self.player.page.route, "is_shown", False)  # the owl is about to move
        )

    @invariant()
    def every_move_is_on_disk(self):
        file = self.child.table and getattr(self.player.mode, "file", None)
        if file and file.path.exists():
            saved, moves = json.loads(file.path.read_bytes())["moves"], self.player.match.moves
            assert saved == [move.as_json() for move in moves]


def let_loose(steps, seed_number):
    """Returns how often each thing was done, and each page, sheet and mode was seen."""
    Monkey.tally.clear()
    for _ in as_long_as(lambda: Monkey.tally["steps"] < steps):
        budget = settings(
            max_examples=max(2, (steps - Monkey.tally["steps"]) // STEPS_A_WINDOW),
            stateful_step_count=STEPS_A_WINDOW,
            phases=[Phase.generate],  # real timers and processes keep a run from being replayed exactly
            suppress_health_check=list(HealthCheck),
            deadline=None,
            database=None,
        )
        run_state_machine_as_test(seed(f"{seed_number}/{Monkey.tally['steps']}")(Monkey), settings=budget)
    return Monkey.tally
