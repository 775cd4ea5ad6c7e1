"""Cut the fonts for Japanese and Chinese down to the characters that their translations use.

python packaging/assets/make_fonts.py [FOLDER]    (with the Python in .venv)

It needs Noto Sans CJK: on Debian, the package fonts-noto-cjk.
"""

import sys
from pathlib import Path
from xml.etree import ElementTree

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

from mdapp.ui.i18n.languages import LANGUAGES

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
NOTO = Path("/usr/share/fonts/opentype/noto")
REGIONS = {"ja": "JP", "zh_CN": "SC"}
WEIGHTS = "Regular", "Bold"
FIRST_CJK = 0x2E80  # all before it comes from the app's other fonts
# Whatever the translation: punctuation, kana for names, and what Qt writes in dates and lists.
ALWAYS = {*range(0x3000, 0x3100), *map(ord, "年月日曜星期周一二三四五六七八九十火水木金土和")}
ASCENT, DESCENT = 1000, -300  # of 1,000 units; Noto's own lines are too tall for a plank


def characters_of(language: str) -> set[int]:
    texts = ElementTree.parse(RESOURCES / "translations" / f"mdapp_{language}.ts").getroot().itertext()
    return ALWAYS | {code for code in map(ord, "".join([*texts, LANGUAGES[language]])) if code >= FIRST_CJK}


def cut(font: TTFont, characters: set[int]) -> None:
    options = subset.Options(layout_features=[], hinting=False, desubroutinize=True)
    options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    font["hhea"].ascent = font["OS/2"].sTypoAscender = font["OS/2"].usWinAscent = ASCENT
    font["hhea"].descent = font["OS/2"].sTypoDescender = DESCENT
    font["OS/2"].usWinDescent = -DESCENT


def rename(font: TTFont, region: str) -> None:
    """Give it a name of its own, so that it's never taken for a whole Noto that the system has."""
    for record in font["name"].names:
        name = str(record).replace(f"Noto Sans CJK {region}", f"Magic Dance {region}")
        record.string = name.replace(f"NotoSansCJK{region.lower()}", f"MagicDance{region}")
    names = font["CFF "].cff.fontNames
    names[0] = names[0].replace(f"NotoSansCJK{region.lower()}", f"MagicDance{region}")


def main(folder: Path) -> None:
    for language, region in REGIONS.items():
        for weight in WEIGHTS:
            fonts = TTCollection(folder / f"NotoSansCJK-{weight}.ttc", lazy=True, recalcTimestamp=False).fonts
            font = next(each for each in fonts if each["name"].getDebugName(1) == f"Noto Sans CJK {region}")
            cut(font, characters_of(language))
            rename(font, region)
            file = RESOURCES / "fonts" / f"MagicDance{region}-{weight}.otf"
            font.save(file)
            print(f"{file.name}: {file.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else NOTO)
