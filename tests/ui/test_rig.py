"""The rig that gives every head its eyes, brows and mouth."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmapCache

from mdapp.core.seats import Avatar, Character, Colour
from mdapp.games.waz.table.puppet import STRANGER
from mdapp.ui.cast.expression import AT_REST, Expression, Mood
from mdapp.ui.cast.fitting import fitting_for
from mdapp.ui.cast.rig import paint_head, paint_head_uncached, paint_still
from mdapp.ui.resources import RESOURCES
from mdapp.ui.style import art
from mdapp.ui.widgets.illustration import Illustration

HEADS = [f"people/face_{avatar}" for avatar in Avatar]
HEADS += [f"common/face_{animal}" for animal in art.COMPUTER_AVATARS.values()]
HEADS += [f"journey/face_{rival}" for rival in Character]
HEADS.append(STRANGER)
MOODS = [Expression(mood) for mood in Mood]
GAZES = [Expression(gaze=gaze) for gaze in ((-1, 0), (1, 0), (0, -1), (0, 1))]
EXPRESSIONS = [*MOODS, *GAZES, Expression(is_blinking=True)]

pytestmark = pytest.mark.usefixtures("qapp")
each_head = pytest.mark.parametrize("name", HEADS)


def picture(name, *expression, size=50, paint=paint_head, turn=0, margin=0):
    image = QImage(size + 2 * margin, size + 2 * margin, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHints(art.SMOOTH)
        painter.translate(image.width() / 2, image.height() / 2)
        painter.rotate(turn)
        paint(painter, name, QRectF(-size / 2, -size / 2, size, size), Colour.RED, *expression)
    return image


def pixels_apart(one, other):
    """Count the pixels that differ plainly."""
    pairs = enumerate(zip(bytes(one.constBits()), bytes(other.constBits()), strict=True))
    return len({index // 4 for index, (a, b) in pairs if abs(a - b) > 48})


def test_the_heads_are_those_of_the_avatars_and_the_rivals():
    folder = RESOURCES / "art"
    names = [file.relative_to(folder).with_suffix("").as_posix() for file in folder.rglob("*.svg")]
    assert sorted(filter(art.is_head, names)) == sorted(HEADS)


@each_head
def test_moods_gazes_and_the_blink_all_differ_in_a_small_picture(name):
    pictures = [picture(name, expression) for expression in EXPRESSIONS]
    for index, one in enumerate(pictures):
        for before in range(index):
            least = 40 if index < len(MOODS) else 10
            assert pixels_apart(one, pictures[before]) >= least, (EXPRESSIONS[index], EXPRESSIONS[before])


@each_head
def test_no_expression_paints_outside_the_area(name):
    for expression in (*EXPRESSIONS, *(Expression(mood, (1, -1)) for mood in Mood)):
        whole = picture(name, expression, size=64, margin=8)
        blank = QImage(whole)
        blank.fill(Qt.GlobalColor.transparent)
        with QPainter(blank) as painter:
            painter.drawImage(8, 8, whole.copy(8, 8, 64, 64))
        assert pixels_apart(whole, blank) == 0, expression


@each_head
def test_every_way_of_painting_a_head_gives_the_same_face(name):
    face = picture(name)
    assert pixels_apart(face, picture(name, paint=paint_still)) == 0
    assert pixels_apart(face, picture(name, paint=paint_head_uncached)) == 0


def test_the_features_turn_with_the_painter():
    wail = Expression(Mood.DISMAYED)
    upright = picture("people/face_granny", wail).flipped(Qt.Orientation.Horizontal | Qt.Orientation.Vertical)
    assert pixels_apart(upright, picture("people/face_granny", wail, turn=180)) == 0


def test_another_thread_can_paint_a_head():
    arguments = "people/face_wizard", Expression(Mood.SMUG)
    with ThreadPoolExecutor(1) as thread:
        there = thread.submit(picture, *arguments, paint=paint_head_uncached).result()
    assert there == picture(*arguments, paint=paint_head_uncached)


def test_a_moustache_stays_in_front_of_a_laugh():
    laugh = picture("people/face_woodsman", Expression(Mood.DELIGHTED), size=256)
    assert laugh.pixelColor(128 + 4 * 8, 128 + 4 * 13 - 1).name() == "#b84a18"
    assert laugh.pixelColor(128, 128 + 4 * 20).name() == "#f2788a"  # the tongue


def test_six_heads_change_their_expressions_without_a_new_file_or_pixmap(monkeypatch):
    table = [f"people/face_{name}" for name in ("granny", "pirate", "troll", "gnome", "queen", "wizard")]
    for name in table:
        picture(name, AT_REST)
    picture(table[0], Expression(Mood.TENSE))  # for the marks, which all share
    monkeypatch.setattr(art, "file_of", pytest.fail)
    monkeypatch.setattr(QPixmapCache, "insert", pytest.fail)
    for name in table:
        assert len({bytes(picture(name, each).constBits()) for each in EXPRESSIONS}) == len(EXPRESSIONS)


@pytest.mark.parametrize("draw", [art.icon, art.outline, lambda name: picture(name, paint=art.paint_cached)])
def test_a_head_cannot_be_drawn_without_its_features(draw):
    with pytest.raises(ValueError, match="people/face_boy has no eyes or mouth of its own"):
        draw("people/face_boy")


def test_an_illustration_of_a_head_has_its_eyes():
    eyes, owl = fitting_for("common/face_owl").eyes, Illustration.of("common/face_owl", 64, 64)
    owl.resize(64, 64)
    assert owl.grab().toImage().pixelColor(33 + int(eyes.x), 33 + int(eyes.y)).name() == eyes.pupil.lower()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<circle/>", "must begin with <metadata>"),
        ("<metadata><eyes/><mouth/></metadata>", "must begin with <metadata>"),
        ('<metadata><eyes size="3"/><brows/><mouth/></metadata>', "<eyes> has no attribute size"),
    ],
)
def test_a_badly_fitted_head_is_refused_with_the_cause(monkeypatch, tmp_path, content, message):
    (tmp_path / "new.svg").write_text(f"<svg>{content}</svg>")
    monkeypatch.setattr(art, "file_of", lambda name: tmp_path / "new.svg")
    with pytest.raises(ValueError, match=message):
        fitting_for("people/face_new")
