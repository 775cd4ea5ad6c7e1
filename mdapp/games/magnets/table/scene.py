"""The wooden table with its string, its dishes and its magnets."""

import cmath
import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QLineF, QPointF, Signal
from PySide6.QtGui import QColor, QPainter

from mdapp.core.seats import Seats
from mdapp.games.magnets.rules.setup import magnets_per_player
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.settings import PULL_TONE
from mdapp.games.magnets.table.candles import Candlestick
from mdapp.games.magnets.table.dish import Dish
from mdapp.games.magnets.table.items import (
    ART_RADIUS,
    EffectItem,
    HandItem,
    MagnetSprite,
    MotionArrowItem,
    ScaledArtItem,
)
from mdapp.games.magnets.table.layout import STRING_GRIP, TableLayout
from mdapp.games.magnets.table.lens import FieldLensItem
from mdapp.games.magnets.table.string_sprite import StringSprite
from mdapp.games.magnets.table.toys import TOYS
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Point
from mdapp.ui.scene.items import AIR_Z, Caption, PixmapItem, Sprite, discard_items
from mdapp.ui.scene.scene import TableScene
from mdapp.ui.services import Services
from mdapp.ui.style import art, theme

_CALM = 0.2  # the strain below which a magnet shows nothing
_FELT = 85.0  # mm within which a magnet shows all of its strain to the hand
_SHIVER_MM, _SHIVER_DEGREES = 3.2, 24.0
_MOST_LEAN = 5.5  # mm


class MagnetScene(TableScene[View]):
    collided = Signal(float)  # with the force, from 0 to 1

    backdrop = "magnets/table"
    music = "candle"
    toys = TOYS

    def __init__(self, seats: Seats, services: Services, view: View) -> None:
        super().__init__(seats, services)
        self.layout = layout = TableLayout(view)
        self.view = view
        self.is_replay = False  # where the field always shows, and every loss is slow
        self.string = StringSprite(self, layout, view.outline)
        self.places = self.keep_places(layout.dish_centres)  # by seat, where each player sits
        self.candlestick: Candlestick | None = None
        radius, share = layout.dish_radius, magnets_per_player(len(seats), view.options)
        if view.options.together:
            self.candlestick = Candlestick(self, layout.candles_centre, radius)
            self.dishes = [Dish(self, None, layout.pile_centre, radius, share)] * len(seats)
        else:
            sitting = zip(seats, self.places, strict=True)
            self.dishes = [Dish(self, seat.colour, centre, radius, share) for seat, centre in sitting]
        for seat in view.little_ones:
            self.dishes[seat].add_clover()
        self.table_sprites: list[MagnetSprite] = []
        self.lost_sprites: list[MagnetSprite] = []  # about to be picked up
        self.held_sprite: MagnetSprite | None = None
        self.hand_item: HandItem | None = None
        self.temporary_items: list[PixmapItem] = []  # whatever else a script or a turn has put up
        self.lens = FieldLensItem(self, layout, view.outline)

    def show_view(self, view: View) -> None:
        self.view = view
        self.remove_hand_and_held_magnet()
        discard_items(self.temporary_items)
        while self.lost_sprites:
            self.lost_sprites.pop().remove_from_scene()
        self.string.show_still(view.outline)
        self.lens.setVisible(view.options.lens or self.is_replay)
        self.show_magnets(view.table)
        lit = view.winners if view.is_over else (view.turn,)
        for dish, hand in zip(self.dishes, view.hands, strict=True):
            dish.set_magnets(hand)
            dish.set_highlighted(any(dish is self.dishes[seat] for seat in lit))
        if self.candlestick:
            self.candlestick.set_burning(view.candles or 0)

    def animate_ambient(self, tick: int) -> None:
        if self.candlestick and not self.animator.is_playing:
            self.candlestick.flicker(tick)

    def items_to_precache(self) -> Iterator[PixmapItem]:
        yield from super().items_to_precache()
        yield EffectItem(self, "magnets/crackle")
        yield EffectItem(self, "magnets/burst")
        for seat in self.seats:
            yield Sprite(self, art.symbol_for(seat.colour))
        if self.candlestick:
            yield Sprite(self, "common/smoke")

    def portrait_places(self) -> list[QPointF]:
        radius = self.layout.dish_radius
        return [place + QPointF(math.copysign(radius, place.x()), 0) for place in self.places]

    def is_in_play(self, at: QPointF) -> bool:
        is_in_a_dish = any(QLineF(at, dish.centre).length() < self.layout.dish_radius for dish in self.dishes)
        return is_in_a_dish or self.string.outline.clearance(*self.layout.scene_to_mm(at)) > -STRING_GRIP

    def paint_board(self, painter: QPainter) -> None:
        """Paint a team's dusk or, in high-contrast mode, a pale ground for the magnets to stand out from."""
        if self.services.settings.high_contrast:
            area = self.lens.boundingRect().adjusted(-24, -24, 24, 24)
            painter.setBrush(QColor(theme.TEXT))
            painter.drawRoundedRect(area, 90, 90)
        elif self.candlestick:
            self.candlestick.paint_dusk(painter)

    def show_magnets(self, magnets: Sequence[Magnet]) -> None:
        if [magnet.size for magnet in magnets] != [sprite.magnet.size for sprite in self.table_sprites]:
            for sprite in self.table_sprites:
                sprite.remove_from_scene()
            self.table_sprites = [MagnetSprite(self, self.layout, magnet) for magnet in magnets]
        for sprite, magnet in zip(self.table_sprites, magnets, strict=True):
            sprite.set_pose(magnet)
        self._update_field_lens(magnets, None, 0)

    def dish_position_mm(self, seat: int) -> Point:
        """Return where the next magnet is taken from, which is the last filled slot of the dish."""
        return self.layout.scene_to_mm(self.dishes[seat].slot_position(len(self.view.hands[seat]) - 1))

    def take_magnet_from_dish(self, seat: int, magnet: Magnet, height: float) -> None:
        self.remove_hand_and_held_magnet()
        dish, sizes = self.dishes[seat], list(self.view.hands[seat])
        if magnet.size in sizes:
            sizes.remove(magnet.size)
        dish.set_magnets(sizes, in_hand=1)
        self.held_sprite = MagnetSprite(self, self.layout, magnet)
        self.held_sprite.set_pose(magnet, height)
        self.hand_item = HandItem(self, self.held_sprite, self.seats[seat].colour, dish.centre.x())

    def remove_hand_and_held_magnet(self) -> None:
        for part in (self.held_sprite, self.hand_item):
            if part:
                part.remove_from_scene()
        self.held_sprite = self.hand_item = None
        self.string.set_highlighted(False)
        self.services.sound.stop_hums()

    def move_held_magnet(self, magnet: Magnet, height: float, pull: complex = 0j) -> None:
        """Move the held magnet and the hand. The magnet leans toward whatever pulls it."""
        if self.held_sprite is None or self.hand_item is None:
            return
        tug = cmath.rect(math.tanh(3.5 * abs(pull)), cmath.phase(pull))
        self.held_sprite.set_pose(magnet, height, _MOST_LEAN * tug)
        self.held_sprite.show_force_marks(tug=0 if self.view.options.steady_hand else tug)
        # Over its dish the magnet is as small as those that lie there, and no hand hides them.
        dish = self.dishes[self.view.turn]
        distance = QLineF(self.held_sprite.body.pos(), dish.centre).length()
        out = min(1, max(0, distance / self.layout.dish_radius - 0.6) / 0.7)
        self.held_sprite.blend_into_dish(dish.magnet_radius / self.layout.magnet_radius, out)
        self.hand_item.follow_magnet(self.held_sprite)
        self.hand_item.setOpacity(out**2)
        self.cast.look_at(self.held_sprite.centre)
        if self.services.settings.is_on(PULL_TONE):
            volume = 0.4 if self.string.outline.clearance(magnet.x, magnet.y) > 0 else 0
            self.services.sound.set_hum("pull", volume, 2 + 5 * math.sqrt(min(abs(pull), 1)))

    def show_trembling(
        self,
        magnets: Sequence[Magnet],
        strains: Sequence[float],
        time: float,
        share: float = 1,
        straining: int | None = None,
    ) -> None:
        """Make the magnets under the hand tremble and hum, by how near each is to sliding.

        `straining` is the index of one that is shown at its limit, leaning toward the hand.
        """
        assert self.held_sprite
        held, height, loudest = self.held_sprite.magnet, self.held_sprite.height, 0.0
        strained = zip(self.table_sprites, magnets, strains, strict=True)
        for number, (sprite, magnet, strain) in enumerate(strained):
            felt = min(1, (_FELT / (1 + math.hypot(magnet.distance(held), height))) ** 5)
            unease = share * felt * min(1, max(0, strain - _CALM) / (1 - _CALM))
            unease *= unease > 0.03
            lean = 0j
            if number == straining:
                unease = 1
                lean = cmath.rect(_MOST_LEAN, math.atan2(held.y - magnet.y, held.x - magnet.x))
            loudest = max(loudest, unease)
            phase = 1.7 * number + (0 if self.animator.pace.reduced_motion else 83 * time)
            shiver = unease**0.6  # so that the first warning is seen from afar
            shift = complex(math.sin(phase), math.sin(1.31 * phase)) * _SHIVER_MM * shiver
            sprite.set_pose(magnet, 0, shift + lean, _SHIVER_DEGREES * shiver * math.sin(0.77 * phase))
            sprite.show_force_marks(unease, has_halo=not self.view.options.steady_hand)
        self.services.sound.set_hum("strain", 0.6 * loudest, 0.9 + 0.6 * loudest)
        self._update_field_lens(magnets, held, height)

    def show_hint_marker(self, magnet: Magnet) -> None:
        area = self.layout.magnet_rect(magnet)
        needle = ScaledArtItem(self, "magnets/north", area.width() / 2 / ART_RADIUS)
        needle.place(area.center(), AIR_Z - 1).setRotation(magnet.heading)
        self.temporary_items.append(needle)

    def add_motion_arrows(self, ways: Sequence[tuple[Magnet, Magnet]]) -> list[PixmapItem]:
        """Draw where each magnet was and where it went, numbered from 1, and return those items."""
        items: list[PixmapItem] = []
        for number, (start, end) in enumerate(ways, 1):
            area, to = self.layout.magnet_rect(start), self.layout.magnet_rect(end).center()
            size, colour = (44, theme.ACCENT) if number == 1 else (30, theme.TEXT)
            label = Caption(self, str(number), size, colour)
            items += [
                MotionArrowItem(self, area.center(), to, area.width() / 2 + 3),
                label.place(area.topLeft(), AIR_Z + 3),
            ]
        return items

    def _update_field_lens(self, magnets: Sequence[Magnet], held: Magnet | None, height: float) -> None:
        if self.lens.isVisible():
            self.lens.update_field(self.string.outline, magnets, held, height)
