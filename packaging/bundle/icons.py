"""Draw the app's icon in each system's format: `python -m bundle.icons FOLDER`."""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from toolchain.project import ROOT

SOURCE = ROOT / "resources" / "art" / "common" / "icon.svg"
BANNER_COLOUR = "#17122E"
WINDOWS_SIZES = (256, 128, 64, 48, 40, 32, 24, 20, 16)
MAC_SIZES = (1024, 512, 256, 128, 64, 32)
MAC_MARGIN = 0.078  # with the drawing's own, this leaves the 824 of 1024 pixels that icons in the Dock fill


def render_icon(size: int, margin: float = 0) -> Image.Image:
    """Draw the icon afresh at this size, since a small one shrunk from a large one is blurred."""
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    inset = size * margin
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter, QRectF(inset, inset, size - 2 * inset, size - 2 * inset))
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def render_banner() -> Image.Image:
    """Draw the side of the Windows installer's last page, at twice its size for dense screens."""
    picture, icon = Image.new("RGB", (328, 628), BANNER_COLOUR), render_icon(240)
    picture.paste(icon, (44, 120), icon)
    return picture


def write_icons(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    largest, *smaller = (render_icon(size) for size in WINDOWS_SIZES)
    largest.save(folder / "mdapp.png")
    largest.save(folder / "mdapp.ico", sizes=[(size, size) for size in WINDOWS_SIZES], append_images=smaller)
    render_banner().save(folder / "banner.bmp")
    largest, *smaller = (render_icon(size, MAC_MARGIN) for size in MAC_SIZES)
    largest.save(folder / "mdapp.icns", append_images=smaller)


if __name__ == "__main__":
    write_icons(Path(sys.argv[1]))
