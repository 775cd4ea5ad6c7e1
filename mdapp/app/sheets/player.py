"""The editor for a player's name, avatar, favourite colour and boosts."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QStackedWidget, QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets.option_form import OptionForm
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.phrases import phrase
from mdapp.core.seats import AVATAR_STARS, LONGEST_HEAD_START, Avatar, Boost, Colour, Seat
from mdapp.journey.progress import JourneyProgress
from mdapp.ui.cast.rig import paint_still
from mdapp.ui.contract.setup import Choice
from mdapp.ui.i18n.text import avatar_name, colour_name, display_name, tr_phrase, translate
from mdapp.ui.style import art
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button, escape_mnemonics
from mdapp.ui.widgets.controls import LineEdit
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import container
from mdapp.ui.widgets.tile import Tile

MAX_NAME_LENGTH = 40
PORTRAIT_SIZE, AVATAR_SIZE, SYMBOL_SIZE = 150, 76, 46


class PlayerEditorSheet(Sheet):
    def __init__(self, page: QWidget, services: AppServices, route: routes.EditPlayer) -> None:
        self._model, self._players = services.household_model, services.household.players
        self._narrator, self._route, self._before = services.narrator, route, route.seat
        self.draft = route.draft or route.seat
        is_new = route.seat.member is None
        stars = JourneyProgress(services.household.progress.stars_by_stop(route.seat)).total_stars
        self._locked = {
            avatar: count
            for avatar, count in AVATAR_STARS.items()
            if count > stars and avatar != route.seat.face
        }
        self.name_edit = LineEdit()
        self.name_edit.setMaxLength(max(MAX_NAME_LENGTH, len(self.draft.name)))
        #: A player's name.
        self.name_edit.setAccessibleName(translate("Players", "Name"))
        self.name_edit.setPlaceholderText(translate("Players", "Type your name"))
        self.name_edit.setText(self.draft.name)
        self.warning = Label(role="quip", centred=True)
        self._portrait = Illustration(PORTRAIT_SIZE, PORTRAIT_SIZE, self._paint_portrait)
        self._avatars, self._colours = {}, {}
        for avatar in Avatar:
            picture = Illustration(AVATAR_SIZE, AVATAR_SIZE, partial(self._paint_avatar_choice, avatar))
            self._avatars[avatar] = self._build_choice_tile(picture, avatar_name(avatar), face=avatar)
        for colour in Colour:
            picture = Illustration.of(art.symbol_for(colour), SYMBOL_SIZE, SYMBOL_SIZE)
            self._colours[colour] = self._build_choice_tile(picture, colour_name(colour), colour=colour)
        self.boosts_form, self.little_one_form = OptionForm(), OptionForm()
        colours = FlowLayout(*self._colours.values(), spacing=2)
        #: A button.
        self.rename_button = Button(translate("Players", "Rename"), self._start_renaming)
        self._is_naming = is_new or self.draft.name != route.seat.name
        self._name_note = Label(role="muted", centred=True)
        self._bring_back_button = Button()
        who = column(
            row(STRETCH, self._portrait, STRETCH),
            self.name_edit,
            FlowLayout(self.rename_button),
            self._name_note,
            colours,
            self.little_one_form,
            self._bring_back_button,
            self.warning,
            STRETCH,
            spacing=6,
        )
        boosts = column(Heading(translate("Players", "Boosts for every game")), self.boosts_form, STRETCH)
        self._right = QStackedWidget()
        for layout in (FlowLayout(*self._avatars.values(), spacing=2), boosts):
            self._right.addWidget(container(layout))
        content = FlowLayout(who, self._right, spacing=24).with_stretch(0, 380).with_stretch(1, 480)
        title = translate("Players", "What's your name?") if is_new else display_name(route.seat)
        cancel = Button(translate("Window", "Cancel"), self.dismiss)
        #: What makes the games easier for a younger player.
        self.boosts_button = Button(translate("Players", "Boosts"), self._show_avatars_or_boosts)
        self.boosts_button.setCheckable(True)
        self.boosts_button.setChecked(route.shows_boosts)
        self._right.setCurrentIndex(route.shows_boosts)
        #: Confirms a new player.
        done = translate("Players", "That's me!")
        super().__init__(page, title, content, 980, cancel, self.boosts_button, close=done)
        self._show_name_field()
        self.primary_button.act = self._save_player
        self.name_edit.textChanged.connect(self._on_name_changed)
        self.name_edit.returnPressed.connect(self._on_return_pressed)
        self.boosts_form.value_changed.connect(self._on_boost_changed)
        self.little_one_form.value_changed.connect(self._on_boost_changed)
        self._update_draft()

    @property
    def route(self) -> routes.EditPlayer:
        return replace(self._route, draft=self.draft, shows_boosts=self.boosts_button.isChecked())

    def on_enter(self) -> None:
        super().on_enter()
        if self._before.member is None:
            self.name_edit.setFocus()
            self.name_edit.selectAll()
            advice = translate(
                "PageVoice", "Type your name, or just pick a picture. Then press the orange button."
            )
            self._narrator.announce("", advice)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.boosts_button.isChecked():
            self.boosts_button.click()  # one step back, which keeps what has been typed
            self.boosts_button.setFocus()
        else:
            super().keyPressEvent(event)

    def _start_renaming(self) -> None:
        self._is_naming = True
        self._show_name_field()
        self.name_edit.setFocus()
        self.name_edit.selectAll()
        self._narrator.announce(self._name_note.text())

    def _show_avatars_or_boosts(self) -> None:
        self._right.setCurrentIndex(self.boosts_button.isChecked())
        self.body.scroll_to(self.boosts_form if self.boosts_button.isChecked() else self.name_edit)

    def _show_name_field(self) -> None:
        """A player's name is behind a button of its own, so that nobody takes typing for changing places."""
        self.name_edit.setVisible(self._is_naming)
        self.rename_button.setVisible(not self._is_naming)
        self._name_note.setVisible(self._is_naming)

    def _build_choice_tile(self, picture: Illustration, name: str, **choice: object) -> Tile:
        tile = Tile(picture, act=partial(self._update_draft, **choice), role="bare")
        tile.setAccessibleName(name)
        tile.setToolTip(name)
        return tile

    def _update_draft(self, **changes: object) -> None:
        if isinstance(wanted := changes.get("face"), Avatar) and wanted in self._locked:
            words = phrase("Players", "Earn %n stars to get this avatar. Play together, or solve puzzles.")
            self.warning.setText(tr_phrase(words.fill(self._locked[wanted])))
            self._narrator.announce(self.warning.text())
            return
        face = self.draft.face
        if self._is_naming and "face" in changes and face and self.draft.name == avatar_name(face):
            self.name_edit.clear()  # a name that came with an avatar goes with it
        draft = self.draft = self.draft.model_copy(update=changes)
        for avatar, tile in self._avatars.items():
            tile.set_selected(avatar == draft.face)
        for colour, tile in self._colours.items():
            tile.set_selected(colour == draft.colour)
        self._name_note.setText(_rename_note(self._before) if self._before.member else _no_name_note(draft))
        self.boosts_form.show_options(_boost_choices(), dict(draft.boost))
        self.little_one_form.show_options([_little_one_choice()], dict(draft.boost))
        others = (seat for seat in self._players.active if seat.member != draft.member)
        rival = next((seat for seat in others if seat.colour == draft.colour), None)
        shared = translate(
            "Players", "{name} likes this colour too. Whoever joins a game first gets the colour."
        )
        self.warning.setText(shared.format(name=display_name(rival)) if rival else "")
        self._offer_removed_namesake()
        self.update()

    def _offer_removed_namesake(self) -> None:
        """Somebody who was removed by mistake is likely to be typed in again."""
        removed = (each for each in self._players.inactive if self._players.find(each) == each)
        namesake = next(
            (each for each in removed if each.normalised_name == self.draft.normalised_name), None
        )
        self._bring_back_button.setVisible(namesake is not None and self._before.member is None)
        if namesake:
            words = translate("Players", "Bring back {name}").format(name=display_name(namesake, 16))
            self._bring_back_button.setText(escape_mnemonics(words))
            self._bring_back_button.act = partial(self._bring_back, namesake)

    def _bring_back(self, player: Seat) -> None:
        self._model.sync(lambda household: household.players.bring_back(player))
        self._close_with(self._players.find(player) or player)

    def _on_return_pressed(self) -> None:
        """With no name typed, go on to the pictures. One Return too many must not make a player."""
        if self.draft.name.strip():
            self._save_player()
        else:
            self._avatars[self.draft.face or Avatar.WITCH].setFocus(Qt.FocusReason.TabFocusReason)

    def _on_name_changed(self, name: str) -> None:
        self._update_draft(name=name)

    def _on_boost_changed(self, key: str, value: object) -> None:
        boost = self.draft.boost.model_copy(update={key: value})
        self._update_draft(help=None if boost == Boost() else boost)

    def _save_player(self) -> None:
        name = self.draft.name.strip() or _name_of_avatar(self.draft)
        seat = self.draft.model_copy(update={"name": name})
        if self._is_naming and self._players.has_namesake(seat):
            words = translate("Players", "There's already a player called {name}. Pick another name.")
            self.warning.setText(words.format(name=display_name(seat)))
            self.name_edit.setFocus()
            self.body.scroll_to(self.warning)
            self._narrator.announce(self.warning.text())
            return
        if (before := self._before).member:
            self._model.sync(lambda household: household.players.edit(before, seat))
        self._close_with(self._players.find(seat) or self._model.save_player(seat))

    def _close_with(self, kept: Seat) -> None:
        self.dismiss()
        if self._route.is_picked:
            self._model.player_picked.emit(kept)
        else:
            self._model.player_edited.emit(self._before, kept)

    def _paint_portrait(self, painter: QPainter) -> None:
        paint_avatar(painter, self.draft, QRectF(0, 0, PORTRAIT_SIZE, PORTRAIT_SIZE))

    def _paint_avatar_choice(self, avatar: Avatar, painter: QPainter) -> None:
        area = QRectF(0, 0, AVATAR_SIZE, AVATAR_SIZE)
        painter.setOpacity(0.3 if avatar in self._locked else 1)
        paint_still(painter, f"people/face_{avatar}", area, self.draft.colour)
        painter.setOpacity(1)
        if avatar in self._locked:
            art.paint_cached(painter, "journey/lock", QRectF(AVATAR_SIZE - 26, AVATAR_SIZE - 26, 26, 26))


def _name_of_avatar(player: Seat) -> str:
    return avatar_name(player.face or Avatar.WITCH)


def _no_name_note(player: Seat) -> str:
    words = translate("Players", "Or just pick an avatar, and we'll call you {name}.")
    return words.format(name=_name_of_avatar(player))


def _rename_note(player: Seat) -> str:
    words = translate(
        "Players",
        "{name} keeps all their games and stars. If this is somebody else, add a new player instead.",
    )
    return words.format(name=display_name(player))


def _little_one_choice() -> Choice:
    note = translate("Players", "Your turns are read aloud, and every game is easier for you.")
    #: A small child, for whom the games are made easier.
    return Choice("little_one", translate("Players", "Little one"), note=note, picture="people/little_one")


def _boost_choices() -> list[Choice]:
    words = phrase("Magnets", "%n fewer magnets")
    fewer = [(tr_phrase(words.fill(count)), count) for count in range(1, LONGEST_HEAD_START + 1)]
    return [
        Choice(
            "memory",
            #: Makes remembering easier for one player.
            translate("Players", "Memory boost"),
            note=translate(
                "Players", "You get reminders of your witches, and the cauldron's clues stay on the table."
            ),
            picture="people/help_memory",
        ),
        Choice(
            "hints",
            #: A switch that lets this player ask for hints.
            translate("Players", "Hints"),
            note=translate("Players", "On your turn, you can ask to see a good move."),
            picture="people/help_hints",
        ),
        Choice(
            "head_start",
            #: Starting with fewer magnets.
            translate("Players", "Head start"),
            #: No head start.
            [(translate("Magnets", "None"), 0), *fewer],
            note=translate(
                "Players",
                "You start with fewer magnets in Magnetic Chess. A little one gets a lucky clover instead.",
            ),
            picture="people/help_start",
        ),
    ]
