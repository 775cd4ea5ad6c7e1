"""The texts that name a witch's colour. Each colour has its own, as an adjective may change its form."""

from mdapp.core.phrases import phrase
from mdapp.core.seats import Colour

REVEAL = {
    Colour.BLUE: phrase("WitchColours", "She's blue."),
    Colour.LIGHT_BLUE: phrase("WitchColours", "She's light blue."),
    Colour.RED: phrase("WitchColours", "She's red."),
    Colour.GREEN: phrase("WitchColours", "She's green."),
    Colour.YELLOW: phrase("WitchColours", "She's yellow."),
    Colour.PINK: phrase("WitchColours", "She's pink."),
}
TAKEOFF_QUESTION = {
    Colour.BLUE: phrase("WitchColours", "Is she blue?"),
    Colour.LIGHT_BLUE: phrase("WitchColours", "Is she light blue?"),
    Colour.RED: phrase("WitchColours", "Is she red?"),
    Colour.GREEN: phrase("WitchColours", "Is she green?"),
    Colour.YELLOW: phrase("WitchColours", "Is she yellow?"),
    Colour.PINK: phrase("WitchColours", "Is she pink?"),
}
BRING_IN = {
    Colour.BLUE: phrase("WitchColours", "Bring in a blue witch."),
    Colour.LIGHT_BLUE: phrase("WitchColours", "Bring in a light blue witch."),
    Colour.RED: phrase("WitchColours", "Bring in a red witch."),
    Colour.GREEN: phrase("WitchColours", "Bring in a green witch."),
    Colour.YELLOW: phrase("WitchColours", "Bring in a yellow witch."),
    Colour.PINK: phrase("WitchColours", "Bring in a pink witch."),
}
# For screen readers.
WITCH = {
    Colour.BLUE: phrase("WitchColours", "a blue witch"),
    Colour.LIGHT_BLUE: phrase("WitchColours", "a light blue witch"),
    Colour.RED: phrase("WitchColours", "a red witch"),
    Colour.GREEN: phrase("WitchColours", "a green witch"),
    Colour.YELLOW: phrase("WitchColours", "a yellow witch"),
    Colour.PINK: phrase("WitchColours", "a pink witch"),
}
ENTRANCE = {
    Colour.BLUE: phrase("WitchColours", "blue witches come in here"),
    Colour.LIGHT_BLUE: phrase("WitchColours", "light blue witches come in here"),
    Colour.RED: phrase("WitchColours", "red witches come in here"),
    Colour.GREEN: phrase("WitchColours", "green witches come in here"),
    Colour.YELLOW: phrase("WitchColours", "yellow witches come in here"),
    Colour.PINK: phrase("WitchColours", "pink witches come in here"),
}
CLIFF = {
    Colour.BLUE: phrase("WitchColours", "the blue cliff"),
    Colour.LIGHT_BLUE: phrase("WitchColours", "the light blue cliff"),
    Colour.RED: phrase("WitchColours", "the red cliff"),
    Colour.GREEN: phrase("WitchColours", "the green cliff"),
    Colour.YELLOW: phrase("WitchColours", "the yellow cliff"),
    Colour.PINK: phrase("WitchColours", "the pink cliff"),
}
START_AREA = {
    Colour.BLUE: phrase("WitchColours", "This is the blue rug."),
    Colour.LIGHT_BLUE: phrase("WitchColours", "This is the light blue rug."),
    Colour.RED: phrase("WitchColours", "This is the red rug."),
    Colour.GREEN: phrase("WitchColours", "This is the green rug."),
    Colour.YELLOW: phrase("WitchColours", "This is the yellow rug."),
    Colour.PINK: phrase("WitchColours", "This is the pink rug."),
}
