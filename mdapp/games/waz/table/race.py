"""The clock of All against Old Baraz: the way round the rim on which his cone races the team's."""

from mdapp.games.waz.rules.circle import RIGHT_GUESS_POINTS
from mdapp.games.waz.table import layout
from mdapp.games.waz.table.items import BREW_GREEN, WARNING_COLOUR, FlatSprite
from mdapp.games.waz.table.words import CLOSE_TO_FLAG
from mdapp.ui.scene.items import PixmapScene
from mdapp.ui.style import theme

WAY_Z = -20
CONE_WIDTH = 50
_DOT_SCALE = 0.42


class RaceTrack:
    """Stepping stones from Start to the flag. Old Baraz leaves a trail of brew, and the team lights stars."""

    def __init__(self, scene: PixmapScene, track: int) -> None:
        self._track = track
        self.stones: list[list[FlatSprite]] = []  # for each point from the first, the dots and then its stone
        self.stars: dict[int, FlatSprite] = {}  # by the score at which the team's cone rests
        for score in range(1, track + 1):
            dots = [
                FlatSprite(scene, "waz/stone", theme.TEXT, detail=_DOT_SCALE).place(at, WAY_Z, _DOT_SCALE)
                for at in layout.rim_between(score - 1)
            ]
            at = layout.stone_position(score)
            self.stones.append([*dots, FlatSprite(scene, "waz/stone", theme.TEXT).place(at, WAY_Z)])
            if score % RIGHT_GUESS_POINTS == 0 and score < track:
                self.stars[score] = FlatSprite(scene, "waz/star_unlit").place(at, WAY_Z + 1)

    def show_scores(self, master: int, team: int) -> None:
        """Colour the way for these scores. What is left of it turns red once Old Baraz is close."""
        ahead = WARNING_COLOUR if self._track - master <= CLOSE_TO_FLAG else theme.TEXT
        for score, stones in enumerate(self.stones, 1):
            for stone in stones:
                if stone.tint != (tint := BREW_GREEN if score <= master else ahead):
                    stone.set_art(stone.name, tint)
        for score, star in self.stars.items():
            if star.name != (name := "waz/star" if score <= team else "waz/star_unlit"):
                star.set_art(name)
