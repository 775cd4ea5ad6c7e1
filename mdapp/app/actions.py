"""Every action of the window, declared once. The menus, and the sheet of keys, are lists of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence

from mdapp.app import routes
from mdapp.core.phrases import Phrase, phrase
from mdapp.games.catalogue import GAMES

Standard = QKeySequence.StandardKey
Role = QAction.MenuRole

Commands = Mapping[str, Callable[[], object]]  # by an action's name, for those that can be taken now


@dataclass(frozen=True)
class Action:
    """It leads to its `route`, or else does what the window's or the page's command of its name does."""

    name: str
    text: Phrase
    keys: tuple[Standard | str, ...] = ()  # the system's own comes first, since a menu shows only that
    route: routes.Request | None = None
    role: Role = Role.NoRole  # with one, it moves to the application menu on macOS

    @property
    def shortcuts(self) -> list[QKeySequence]:
        keys = [QKeySequence(key) for key in self.keys]
        return [key for index, key in enumerate(keys) if not key.isEmpty() and key not in keys[:index]]


def menus() -> dict[Phrase, list[list[Action]]]:
    """Each with its groups."""
    rules, learn = phrase("Menus", "Rules of {game}"), phrase("Menus", "Learn {game}")
    return {
        phrase("Menus", "&Game"): [
            [
                Action("new", phrase("Menus", "&New Game"), (Standard.New,)),
                Action("open", phrase("Menus", "&Open…"), (Standard.Open,)),
                Action("save_as", phrase("Menus", "Save &As…"), (Standard.SaveAs, "Ctrl+Shift+S", "Ctrl+S")),
            ],
            [
                Action("undo", phrase("Menus", "&Undo"), (Standard.Undo,)),
                Action("hint", phrase("Menus", "H&int"), ("Ctrl+I",)),
                Action("again", phrase("Menus", "&Show the Last Move Again"), ("Ctrl+R",)),
                Action("say_again", phrase("Menus", "Sa&y It Again"), ("Ctrl+E",)),
                Action("say_scores", phrase("Menus", "Say the S&cores"), ("Ctrl+B",)),
                Action("pause", phrase("Menus", "&Pause"), ("Ctrl+P", "Pause")),
            ],
            [
                Action("night", phrase("Menus", "&Game Night"), ("Ctrl+G",), routes.Night()),
                Action("journey", phrase("Menus", "The &Journey"), ("Ctrl+J",), routes.Journey()),
                Action("daily", phrase("Menus", "&Today's Three"), ("Ctrl+T",), routes.Daily()),
                Action("players", phrase("Menus", "P&layers"), ("Ctrl+U",), routes.Players()),
                Action("history", phrase("Menus", "Ou&r Games"), ("Ctrl+L",), routes.History()),
            ],
            [
                Action("home", phrase("Menus", "&Home"), ("Ctrl+Shift+H",), routes.Home()),
                Action("quit", phrase("Menus", "&Quit"), ("Ctrl+Q",), role=Role.QuitRole),
            ],
        ],
        phrase("Menus", "&View"): [
            [
                Action("full_screen", phrase("Menus", "&Full Screen"), (Standard.FullScreen, "F11")),
                Action("mute", phrase("Menus", "&Mute"), ("Ctrl+Shift+M",)),
                Action(
                    "settings",
                    phrase("Menus", "&Settings…"),
                    ("Ctrl+,",),
                    routes.Sheets.SETTINGS,
                    Role.PreferencesRole,
                ),
            ]
        ],
        phrase("Menus", "&Help"): [
            [
                Action("rules", phrase("Menus", "&Rules of This Game"), (Standard.HelpContents, "F1")),
                *(
                    Action(f"rules_{key}", rules.fill(game=game.title), route=routes.Rules(game))
                    for key, game in GAMES.items()
                ),
            ],
            [
                Action(f"learn_{key}", learn.fill(game=game.title), route=routes.Lesson(game))
                for key, game in GAMES.items()
            ],
            [
                Action("keys", phrase("Menus", "&Keyboard"), ("Ctrl+K",), routes.Sheets.KEYS),
                Action("log", phrase("Menus", "Open the &Log")),
                Action(
                    "about",
                    phrase("Menus", "&About Magic Dance"),
                    route=routes.Sheets.ABOUT,
                    role=Role.AboutRole,
                ),
            ],
        ],
    }


def all_actions() -> list[Action]:
    return [action for groups in menus().values() for group in groups for action in group]
