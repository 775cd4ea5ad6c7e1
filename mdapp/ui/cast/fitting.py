"""How the rig fits each head, as the `<metadata>` of the head's SVG file says.

Its elements `eyes`, `brows` and `mouth` have the fields below as attributes, with hyphens for underscores.
Lengths are in the units of the file's view box. The defaults suit a person.
"""

from functools import cache
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QXmlStreamReader

from mdapp.ui.style import art


class Eyes(NamedTuple):
    shape: str = "round"  # or "almond" or "carved"
    pair: int = 1  # 0 for a head in profile or with a patch, which has only the eye on the left
    x: float = 6.3  # to either side
    y: float = 3.0
    width: float = 3.9  # from the eye's middle, as is the height
    height: float = 4.2
    white: str = "#FFFFFF"
    iris: str = "#5A3220"
    iris_size: float = 0.78  # as a share of the eye
    pupil: str = "#120D22"
    pupil_shape: float = 1.0  # its width over its height
    lid: str = "#D99868"
    droop: float = 0.0  # the share of the eye that the lid covers at rest
    ink: str = "#120D22"
    outline: float = 0.0
    lashes: int = 0


class Brows(NamedTuple):
    colour: str = "#2A1616"
    thickness: float = 1.5
    gap: float = 1.8  # above the eye
    slope: float = -5.0  # at rest, in degrees down toward the nose


class Mouth(NamedTuple):
    kind: str = "lips"  # of `cast/mouth_*.svg`; of several, the first that has a mood draws it
    y: float = 11.4
    size: float = 1.0
    colour: str = "#7A2A2A"


class Fitting(NamedTuple):
    eyes: Eyes
    brows: Brows
    mouth: Mouth


Part = TypeVar("Part", Eyes, Brows, Mouth)


@cache
def fitting_for(name: str) -> Fitting:
    reader = QXmlStreamReader(art.file_of(name).read_text(encoding="utf-8"))
    elements: dict[str, dict[str, str]] = {}
    if reader.readNextStartElement() and reader.readNextStartElement() and reader.name() == "metadata":
        while reader.readNextStartElement():
            found = reader.attributes()
            attributes = (found.at(index) for index in range(found.size()))
            elements[reader.name()] = {each.name().replace("-", "_"): each.value() for each in attributes}
            reader.skipCurrentElement()
    if elements.keys() != set(Fitting._fields):
        raise ValueError(f"{name} must begin with <metadata> that holds <eyes>, <brows> and <mouth>")
    return Fitting(
        _parse(Eyes, elements["eyes"]), _parse(Brows, elements["brows"]), _parse(Mouth, elements["mouth"])
    )


def _parse(part: type[Part], attributes: dict[str, str]) -> Part:
    if unknown := attributes.keys() - part._fields:
        raise ValueError(f"<{part.__name__.lower()}> has no attribute {min(unknown)}")
    return part(**{key: type(part._field_defaults[key])(text) for key, text in attributes.items()})
