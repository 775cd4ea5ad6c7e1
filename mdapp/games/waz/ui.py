"""What Waz Baraz brings to the window."""

from mdapp.games.waz.table.ending import ending
from mdapp.games.waz.table.lesson import LESSON
from mdapp.games.waz.table.presenter import WazPresenter
from mdapp.games.waz.table.puzzles import CornerPresenter, NamePresenter
from mdapp.games.waz.table.replay import WazOverlay
from mdapp.games.waz.table.rulebook import rulebook
from mdapp.games.waz.table.scene import WazScene
from mdapp.games.waz.table.setup import WazSetup
from mdapp.ui.contract.game_ui import GameUi

UI = GameUi(
    scene=WazScene,
    presenter=WazPresenter,
    overlay=WazOverlay,
    setup=WazSetup(),
    rulebook=rulebook,
    lesson=LESSON,
    ending=ending,
    puzzles={"name": NamePresenter, "corner": CornerPresenter},
    fast_forward_speed=5,
)
