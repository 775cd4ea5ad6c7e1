"""The unveiling of an avatar that a player's stars have opened."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets.sheet import Sheet
from mdapp.app.widgets.stars import new_avatar_text
from mdapp.app.widgets.unveiling import Unveiling
from mdapp.core.phrases import phrase
from mdapp.core.seats import AVATAR_STARS
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column


class NewAvatarSheet(Sheet):
    def __init__(self, page: QWidget, services: AppServices, route: routes.NewAvatar) -> None:
        self._services = services
        player = services.household.players.find(route.player) or route.player
        self._wearer = player.model_copy(update={"face": route.avatar})
        why = phrase("Journey", "You've collected %n stars, so this avatar is yours!").fill(
            AVATAR_STARS[route.avatar]
        )
        self._line = Label(tr_phrase(why), "sentence", centred=True)
        #: Takes the new avatar.
        self._wear = Button(translate("Journey", "Use it"), self._put_on)
        picture = Unveiling(300, self._paint_avatar, is_still=services.settings.reduced_motion)
        close = translate("Lesson", "Next") if route.onward else ""
        super().__init__(
            page, new_avatar_text(route.avatar), column(picture, self._line), 620, self._wear, close=close
        )
        if route.onward:
            self.primary_button.act = self.link(route.onward)
        if player == self._wearer:
            self._show_as_worn()

    def _paint_avatar(self, painter: QPainter, area: QRectF) -> None:
        paint_avatar(painter, self._wearer, area, Expression(Mood.DELIGHTED))

    def _put_on(self) -> None:
        self._services.household_model.save_player(self._wearer)
        self._services.sound.play("twinkle")
        self.primary_button.setFocus()
        self._show_as_worn()
        self.announced.emit(self._line.text(), self._line.text(), SpeechKind.ANSWER)

    def _show_as_worn(self) -> None:
        self._line.setText(translate("Journey", "It suits you!"))
        self._wear.setEnabled(False)
