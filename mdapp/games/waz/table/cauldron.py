"""The cauldron's performances: its roar, its silence, and its verdict on a guess."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from mdapp.games.waz.table import layout
from mdapp.games.waz.table.board import BURST_SCALE, CALM, ROARING, WAITING, Board
from mdapp.games.waz.table.pieces import CircleCard
from mdapp.ui import effects, theme
from mdapp.ui.director import Ease, Hold, Script, Together, Tween
from mdapp.ui.pictures import Caption, Picture, Sprite
from mdapp.ui.scene import AIR_Z
from mdapp.ui.text import translate

BREW_GREEN = "#7BE05A"
FLUNG = 4  # things that may fly out of the pot


def pose(board: Board, cauldron: str, master: str = "waz/master") -> None:
    board.cauldron.set_art(cauldron)
    board.cauldron.setRotation(0)
    board.master.set_art(master, board.master.tint)


def hold_breath(board: Board, seconds: float) -> Script:
    """The beat before an answer. It is the same whatever the answer will be."""
    pose(board, WAITING)
    yield Tween(seconds, lambda t: effects.squash(board.cauldron, 0.14 * t), Ease.InQuad)


def roar(board: Board, portion: Sequence[int]) -> Script:
    """WAZ! The pot leaps, the Master's arms fly up, and the witches in question jump out of their skins."""
    pose(board, ROARING, "waz/master_roaring")
    board.sound("waz")
    effects.sparks(board, layout.BREW, "#FFD83D", 8, 230)
    board.director.flourish(_fling(board, f"waz/flung_{sum(portion) % FLUNG + 1}"))
    burst = board.burst.place(layout.BREW, AIR_Z, 0.1)
    burst.show()
    beside = layout.SPEECH + QPointF(18, -6)

    def blast(t: float) -> None:
        dying = 1 - t
        effects.squash(board.cauldron, -0.22 * dying * math.cos(t * 16))
        board.cauldron.setScale(1 + 0.22 * min(1, 4 * dying))
        board.master.setY(layout.MASTER.y() - 34 * effects.arch(min(1, 1.6 * t)))
        burst.setPos(effects.between(layout.BREW, beside, min(1, 5 * t)) + _tremble(t, 10, 0))
        for index, witch in enumerate(portion):
            leap = QPointF(0, 26 * effects.arch(min(1, 2.4 * t)))
            board.cards[witch].setPos(layout.centre(witch) - leap + _tremble(t, 8, index))

    yield Together(
        iter([Tween(0.75, blast, Ease.Linear)]),
        effects.grow(burst, BURST_SCALE, 0.24),
    )
    yield from effects.grow(burst, 0.35, 0.1, Ease.InQuad)
    burst.hide()
    pose(board, CALM)


def bubble(board: Board, seconds: float) -> Script:
    """The pot whistles to itself, and the Master holds his tongue."""
    board.sound("bubble")

    def simmer(t: float) -> None:
        pose(board, f"waz/cauldron_bubbling_{int(t * 5) % 3 + 1}", "waz/master_hushing")
        effects.squash(board.cauldron, 0.05 * (1 - t) * math.cos(t * 12))

    yield Tween(seconds, simmer, Ease.Linear)
    pose(board, CALM)


def swallow(board: Board) -> Script:
    """The chosen witches drop in face down, from nowhere near their places."""
    for index in range(board.secrets):
        start = QPointF(240 * (-1) ** index, 20)
        back = board.loose(Sprite(board, "waz/card_back")).place(start, AIR_Z, 0.9)
        board.sound("card")
        yield Together(
            effects.glide(back, layout.BREW, 0.36, 130), effects.grow(back, 0.15, 0.36, Ease.InCubic)
        )
        back.discard()
        effects.sparks(board, layout.BREW, BREW_GREEN, 7, 70)
    yield from bubble(board, 0.4)


def turn_up(board: Board, witches: Sequence[int]) -> Script:
    """A right guess: the chosen witches rise from the pot and are turned up one by one."""
    pose(board, WAITING, "waz/master_roaring")
    effects.squash(board.cauldron, 0)
    shown: list[Picture] = []
    for index, witch in enumerate(witches):
        side = 2 * index / (len(witches) - 1) - 1
        at = QPointF(200 * side, 110 - 150 * abs(side))
        back = board.loose(Sprite(board, "waz/card_back", detail=1.8)).place(layout.BREW, AIR_Z, 0.2)
        yield Together(effects.glide(back, at, 0.32, 90), effects.grow(back, 1.7, 0.32))
        yield from _turn(back, 1, 0)
        back.discard()
        shown.append(board.loose(CircleCard(board, witch, detail=1.7)).place(at, AIR_Z, 1.7))
        board.sound("reveal", pitch=1 + 0.12 * index)
        effects.sparks(board, at, theme.EMBER, 10, 150)
        yield from _turn(shown[-1], 0, 1)
        yield Tween(0.25)
    board.sound("cheer")
    yield Hold(board.room.settings.reveal_seconds)
    yield Together(*(_go_home(card, witch) for card, witch in zip(shown, witches, strict=True)))
    pose(board, CALM)


def scoff(board: Board, witches: Sequence[int]) -> Script:
    """A wrong guess. Every named witch shakes her head alike, so nobody learns which part was wrong."""
    pose(board, "waz/cauldron_bubbling_1")
    effects.squash(board.cauldron, 0)
    board.sound("oops")
    effects.smoke(board, layout.BREW, 7, 90)
    verdict = board.loose(Caption(board, translate("WazTable", "Wrong!"), 64, title=True, widest=280))
    verdict.place(layout.NOTE, AIR_Z, 0.3)

    def shake(t: float) -> None:
        board.master.setRotation(7 * (1 - t) * math.sin(t * 19))
        for witch in witches:
            board.cards[witch].setX(layout.centre(witch).x() + 12 * (1 - t) * math.sin(t * 19))

    yield Together(iter([Tween(0.6, shake, Ease.Linear)]), effects.grow(verdict, 1, 0.25))
    yield Hold(0.9)
    verdict.discard()
    pose(board, CALM)


def _tremble(t: float, reach: float, phase: int) -> QPointF:
    """A shiver that has died away when `t` is 1."""
    return QPointF(math.sin(t * 34 + 2 * phase), math.cos(t * 27 + phase) / 2) * reach * (1 - t)


def _turn(card: Picture, start: float, end: float) -> Script:
    yield Tween(
        0.12, lambda t: card.setTransform(QTransform.fromScale(max(0.02, start + (end - start) * t), 1))
    )


def _go_home(card: Picture, witch: int) -> Script:
    yield Together(effects.glide(card, layout.centre(witch), 0.3), effects.grow(card, 1, 0.3, Ease.InOutQuad))
    card.discard()


def _fling(board: Board, name: str) -> Script:
    if board.director.pace.reduced_motion:
        return
    thing = Sprite(board, name)

    def fly(t: float) -> None:
        thing.place(layout.BREW + QPointF(-330 * t, 130 * t - 190 * effects.arch(t)), AIR_Z, 0.5 + t)
        thing.setRotation(-500 * t)
        thing.setOpacity(min(1, 6 * (1 - t)))

    yield Tween(0.95, fly, Ease.Linear)
    thing.discard()
