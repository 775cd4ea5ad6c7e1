"""A person's name, face, favourite colour and help."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets.questions import Questions
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.phrases import phrase
from mdapp.core.seats import LONGEST_HEAD_START, WON_FACES, Colour, Face, Help
from mdapp.journey.progress import Progress
from mdapp.ui.contract.setup import Choice
from mdapp.ui.i18n.text import colour_name, face_name, name_of, say, translate
from mdapp.ui.style import art
from mdapp.ui.widgets.basic import STRETCH, Button, Illustration, Label, column, row
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.tile import Tile
from mdapp.ui.widgets.tokens import paint_token

LONGEST_NAME = 40
PORTRAIT, FACE, SIGN = 96, 64, 40


class PlayerSheet(Sheet):
    def __init__(self, page: QWidget, services: AppServices, route: routes.EditPlayer) -> None:
        self._people, self._narrator, self._before = services.people, services.narrator, route.seat
        self.draft = route.draft or route.seat
        member = self._people.household.find(route.seat) if route.seat.member else None
        stars = Progress(services.stars.of(member.persons if member else ())).total
        self._locked = {
            face: count for face, count in WON_FACES.items() if count > stars and face != route.seat.face
        }
        self.name = QLineEdit(maxLength=max(LONGEST_NAME, len(self.draft.name)))
        self.name.setAccessibleName(translate("Players", "Name"))
        self.name.setText(self.draft.name)
        self.warning = Label(role="quip")
        self._portrait = Illustration(PORTRAIT, PORTRAIT, self._paint_portrait)
        self._faces = {
            face: self._tile(
                Illustration(FACE, FACE, partial(self._paint_face, face)), face_name(face), face=face
            )
            for face in Face
        }
        self._colours = {
            colour: self._tile(
                Illustration.of(art.sign(colour), SIGN, SIGN), colour_name(colour), colour=colour
            )
            for colour in Colour
        }
        self.help = Questions()
        naming = column(self.name, self.warning, FlowLayout(*self._colours.values(), spacing=2), spacing=4)
        who = column(row(self._portrait, naming), FlowLayout(*self._faces.values(), spacing=2))
        helping = column(Label(translate("Players", "Help in every game"), "heading"), self.help, STRETCH)
        content = FlowLayout(who, helping, spacing=20).growing(0, 440).growing(1, 340)
        title = translate("Players", "Who is this?") if route.seat.member is None else name_of(route.seat)
        cancel = Button(translate("Window", "Cancel"), self.dismiss)
        super().__init__(page, title, content, 900, cancel, close=translate("Players", "That's me!"))
        self.done.act = self._save
        self.name.textChanged.connect(self._renamed)
        self.name.returnPressed.connect(self._save)
        self.help.answered.connect(self._helped)
        self._change()

    @property
    def route(self) -> routes.EditPlayer:
        return routes.EditPlayer(self._before, self.draft)

    def enter(self) -> None:
        super().enter()
        if self._before.member is None:
            self.name.setFocus()
            self.name.selectAll()

    def _tile(self, picture: Illustration, name: str, **choice: object) -> Tile:
        tile = Tile(picture, act=partial(self._change, **choice), role="bare")
        tile.setAccessibleName(name)
        tile.setToolTip(name)
        return tile

    def _change(self, **changes: object) -> None:
        if isinstance(wanted := changes.get("face"), Face) and wanted in self._locked:
            words = translate(
                "Players", "This face is won with {count} stars, on the journey or with today's three."
            )
            self.warning.setText(words.format(count=self._locked[wanted]))
            self._narrator.announce(self.warning.text())
            return
        if "face" in changes and self.draft.face and self.draft.name == face_name(self.draft.face):
            self.name.clear()  # a name that came with a face goes with it
        draft = self.draft = self.draft.model_copy(update=changes)
        for face, tile in self._faces.items():
            tile.show_chosen(face == draft.face)
        for colour, tile in self._colours.items():
            tile.show_chosen(colour == draft.colour)
        self.name.setPlaceholderText(face_name(draft.face or Face.WITCH))
        self.help.ask(_helps(), dict(draft.needs))
        present = self._people.household.present
        rival = next(
            (
                each.seat
                for each in present
                if each.seat.colour == draft.colour and each.seat.member != draft.member
            ),
            None,
        )
        shared = translate("Players", "{name} likes this colour too. Whoever sits down first gets it.")
        self.warning.setText(shared.format(name=name_of(rival)) if rival else "")
        self.update()

    def _renamed(self, name: str) -> None:
        self._change(name=name)

    def _helped(self, key: str, value: object) -> None:
        needs = self.draft.needs.model_copy(update={key: value})
        self._change(help=None if needs == Help() else needs)

    def _save(self) -> None:
        seat = self.draft.model_copy(update={"name": self.draft.name.strip() or self.name.placeholderText()})
        if self._people.household.namesake_of(seat):
            words = translate("Players", "Somebody is called {name} already. Choose another name.")
            self.warning.setText(words.format(name=name_of(seat)))
            self.name.setFocus()
            self.body.reveal(self.warning)
            self._narrator.announce(self.warning.text())
            return
        kept = self._people.keep(seat)
        self.dismiss()
        self._people.edited.emit(self._before, kept)

    def _paint_portrait(self, painter: QPainter) -> None:
        paint_token(painter, self.draft, QRectF(0, 0, PORTRAIT, PORTRAIT))

    def _paint_face(self, face: Face, painter: QPainter) -> None:
        painter.setOpacity(0.3 if face in self._locked else 1)
        art.stamp(painter, f"people/face_{face}", QRectF(0, 0, FACE, FACE), self.draft.colour)
        painter.setOpacity(1)
        if face in self._locked:
            art.stamp(painter, "journey/lock", QRectF(FACE - 26, FACE - 26, 26, 26))


def _helps() -> list[Choice]:
    fewer = [(say(phrase("Magnets", "%n stones fewer").fill(n)), n) for n in range(1, LONGEST_HEAD_START + 1)]
    return [
        Choice(
            "memory",
            translate("Players", "Help with memory"),
            note=translate(
                "Players", "A few private looks at your witches, and the cauldron's answers stay in sight."
            ),
            picture="people/help_memory",
        ),
        Choice(
            "hints",
            translate("Players", "Hints"),
            note=translate("Players", "On your turn, you can ask for a good move."),
            picture="people/help_hints",
        ),
        Choice(
            "head_start",
            translate("Players", "Head start"),
            [(translate("Magnets", "None"), 0), *fewer],
            note=translate("Players", "For Magnetic Chess."),
            picture="people/help_start",
        ),
    ]
