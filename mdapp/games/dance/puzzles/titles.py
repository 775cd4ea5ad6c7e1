"""The titles of the journey's puzzles."""

from mdapp.core.phrases import phrase

TITLES = {
    "follow-01": phrase("Titles", "Leapfrog"),
    "win-01": phrase("Titles", "The home stretch"),
    "follow-02": phrase("Titles", "Make way!"),
    "win-02": phrase("Titles", "Not so fast!"),
    "follow-04": phrase("Titles", "Into the fog"),
    "follow-03": phrase("Titles", "Sharp elbows"),
    "win-03": phrase("Titles", "A friendly shove"),
    "fit-04": phrase("Titles", "Ships in the night"),
    "win-04": phrase("Titles", "A borrowed broom"),
    "name-03": phrase("Titles", "Light feet"),
    "name-04": phrase("Titles", "Is that you?"),
    "win-05": phrase("Titles", "Look behind you"),
    "follow-05": phrase("Titles", "Boing, boing"),
    "follow-06": phrase("Titles", "Mist in the trees"),
    "win-06": phrase("Titles", "Out of my way"),
    "win-07": phrase("Titles", "One step back"),
    "follow-07": phrase("Titles", "Two by two"),
    "win-08": phrase("Titles", "Tiptoe"),
    "follow-08": phrase("Titles", "A cloud of dust"),
    "win-09": phrase("Titles", "Off the cushion"),
    "follow-09": phrase("Titles", "Head in the clouds"),
    "win-10": phrase("Titles", "The long way round"),
    "win-12": phrase("Titles", "Oh no, you don't!"),
    "follow-11": phrase("Titles", "Bonfire smoke"),
    "corner-12": phrase("Titles", "Two birds, one roll"),
    "win-11": phrase("Titles", "The last waltz"),
    "follow-12": phrase("Titles", "A helping hand"),
}
