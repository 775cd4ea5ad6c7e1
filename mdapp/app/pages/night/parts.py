"""What several pages of a game night show."""

from mdapp.app import routes
from mdapp.app.widgets.page import Page
from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS
from mdapp.storage.night import Night, NightGame
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate, winners_text
from mdapp.ui.widgets.button import Button, RoundButton

NAME_LENGTH = 14  # in a title
PLAYER_COUNTS = range(2, MAX_SEATS + 1)


def album_button(page: Page) -> Button:
    return Button(translate("Night", "Album"), page.link(routes.NightAlbum()), picture="night/album")


def home_button(page: Page) -> Button:
    return RoundButton("frame/house", translate("Window", "Main menu"), page.link(routes.Home()))


def champions_text(night: Night) -> str:
    names = [display_name(seat, NAME_LENGTH) for seat in night.leaders]
    if len(names) == 1:
        return translate("Night", "{name} is the champion!").format(name=names[0])
    if len(names) == len(night.players):
        return translate("Night", "You're all champions!")
    return translate("Night", "{names} are the champions!").format(names=join_list(names))


def points_text(points: int) -> str:
    #: A score.
    return tr_phrase(phrase("WazSetup", "%n points").fill(points))


def result_text(night: Night, game: NightGame) -> str:
    winners = night.winners_of(game)
    if game.level:
        return translate("Night", "You won together!") if winners else translate("Table", "Good try!")
    return winners_text(winners, NAME_LENGTH)
