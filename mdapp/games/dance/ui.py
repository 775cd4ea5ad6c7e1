"""What Magic Dance brings to the window."""

from mdapp.games.dance.table.ending import ending
from mdapp.games.dance.table.lesson import LESSON
from mdapp.games.dance.table.presenter import DancePresenter
from mdapp.games.dance.table.puzzles import FollowPresenter, WinPresenter
from mdapp.games.dance.table.replay import DanceOverlay, unveil
from mdapp.games.dance.table.rulebook import rulebook
from mdapp.games.dance.table.scene import DanceScene
from mdapp.games.dance.table.setup import DanceSetup
from mdapp.ui.contract.game_ui import GameUi

UI = GameUi(
    scene=DanceScene,
    presenter=DancePresenter,
    overlay=DanceOverlay,
    unveil=unveil,
    setup=DanceSetup(),
    rulebook=rulebook,
    lesson=LESSON,
    ending=ending,
    puzzles={"follow": FollowPresenter, "win": WinPresenter},
    fast_forward_speed=2.2,
)
