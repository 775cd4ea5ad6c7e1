"""Every action of the window, declared once. The menus, and the sheet of keys, are lists of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence

from mdapp.app import routes
from mdapp.core.phrases import Phrase, phrase
from mdapp.games.catalogue import GAMES

Standard = QKeySequence.StandardKey
Role = QAction.MenuRole
SETTINGS, ABOUT = routes.SimpleSheet.SETTINGS, routes.SimpleSheet.ABOUT

ActionHandlers = Mapping[str, Callable[[], object]]  # by an action's name, for those that can be taken now


@dataclass(frozen=True)
class ActionSpec:
    """A menu action's declaration. It opens its `route`, or else runs the handler of the same name."""

    name: str
    text: Phrase
    keys: tuple[Standard | str, ...] = ()  # the system's own comes first, since a menu shows only that
    route: routes.Request | None = None
    role: Role = Role.NoRole  # with one, it moves to the application menu on macOS

    @property
    def key_sequences(self) -> list[QKeySequence]:
        keys = [QKeySequence(key) for key in self.keys]
        return [key for index, key in enumerate(keys) if not key.isEmpty() and key not in keys[:index]]


def action_groups_by_menu() -> dict[Phrase, list[list[ActionSpec]]]:
    rules, learn = phrase("Menus", "{game} Rules"), phrase("Menus", "Learn {game}")
    game_menu = [
        [
            ActionSpec("new", phrase("Menus", "&New Game"), (Standard.New,)),
            ActionSpec("open", phrase("Menus", "&Open…"), (Standard.Open,)),
            ActionSpec(
                "save_as", phrase("Menus", "Save &a Copy…"), (Standard.SaveAs, "Ctrl+Shift+S", "Ctrl+S")
            ),
        ],
        [
            ActionSpec("undo", phrase("Menus", "&Take It Back"), (Standard.Undo,)),
            ActionSpec("hint", phrase("Menus", "H&int"), ("Ctrl+I",)),
            ActionSpec("again", phrase("Menus", "&Show the Last Move Again"), ("Ctrl+R",)),
            ActionSpec("say_again", phrase("Menus", "Sa&y It Again"), ("Ctrl+E",)),
            ActionSpec("say_scores", phrase("Menus", "Say the S&cores"), ("Ctrl+B",)),
            ActionSpec("pause", phrase("Menus", "&Pause"), ("Ctrl+P", "Pause")),
        ],
        [
            ActionSpec("night", phrase("Menus", "&Game Night"), ("Ctrl+G",), routes.Night()),
            ActionSpec("journey", phrase("Menus", "The &Journey"), ("Ctrl+J",), routes.Journey()),
            ActionSpec("daily", phrase("Menus", "&Daily Puzzles"), ("Ctrl+T",), routes.Daily()),
            ActionSpec("players", phrase("Menus", "&Family"), ("Ctrl+U",), routes.Players()),
            ActionSpec("history", phrase("Menus", "Ou&r Games"), ("Ctrl+L",), routes.History()),
        ],
        [
            ActionSpec("home", phrase("Menus", "&Main Menu"), ("Ctrl+Shift+H",), routes.Home()),
            ActionSpec("quit", phrase("Menus", "&Quit"), ("Ctrl+Q",), role=Role.QuitRole),
        ],
    ]
    view = [
        ActionSpec("full_screen", phrase("Menus", "&Full Screen"), (Standard.FullScreen, "F11")),
        ActionSpec("mute", phrase("Menus", "&Mute"), ("Ctrl+Shift+M",)),
        ActionSpec("settings", phrase("Menus", "&Settings…"), ("Ctrl+,",), SETTINGS, Role.PreferencesRole),
    ]
    help_menu = [
        [
            ActionSpec("rules", phrase("Menus", "&Rules of This Game"), (Standard.HelpContents, "F1")),
            *(
                ActionSpec(f"rules_{key}", rules.fill(game=game.title), route=routes.Rules(game))
                for key, game in GAMES.items()
            ),
        ],
        [
            ActionSpec(f"learn_{key}", learn.fill(game=game.title), route=routes.Lesson(game))
            for key, game in GAMES.items()
        ],
        [
            ActionSpec("keys", phrase("Menus", "&Keyboard"), ("Ctrl+K",), routes.SimpleSheet.KEYS),
            ActionSpec("log", phrase("Menus", "Open the &Log")),
            ActionSpec("about", phrase("Menus", "&About Magic Dance"), route=ABOUT, role=Role.AboutRole),
        ],
    ]
    return {
        phrase("Menus", "&Game"): game_menu,
        phrase("Menus", "&View"): [view],
        phrase("Menus", "&Help"): help_menu,
    }


def all_actions() -> list[ActionSpec]:
    return [action for groups in action_groups_by_menu().values() for group in groups for action in group]
