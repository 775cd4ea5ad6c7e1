"""The user interface parts of Magic Dance, bundled for loading on demand."""

from mdapp.games.dance.table.ending import ending
from mdapp.games.dance.table.lesson import LESSON
from mdapp.games.dance.table.presenter import DancePresenter
from mdapp.games.dance.table.primers import primers
from mdapp.games.dance.table.puzzles import FogPuzzlePresenter, FollowWitchesPresenter, WinPuzzlePresenter
from mdapp.games.dance.table.replay import DanceReplayOverlay, with_all_unmasked
from mdapp.games.dance.table.rulebook import rulebook
from mdapp.games.dance.table.scene import DanceScene
from mdapp.games.dance.table.setup import DanceSetup
from mdapp.ui.contract.game_ui import GameUi

UI = GameUi(
    scene=DanceScene,
    presenter=DancePresenter,
    replay_overlay=DanceReplayOverlay,
    match_for_replay=with_all_unmasked,
    match_for_retry=with_all_unmasked,
    setup=DanceSetup(),
    rulebook=rulebook,
    primers=primers,
    lesson=LESSON,
    final_reveal=ending,
    puzzle_presenters={
        "follow": FollowWitchesPresenter,
        "fog": FogPuzzlePresenter,
        "win": WinPuzzlePresenter,
        "stop": WinPuzzlePresenter,
    },
    fast_forward_speed=2.2,
)
