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
    "fit-03": phrase("Titles", "Ships in the night"),
    "win-04": phrase("Titles", "Frogs in a row"),
    "fit-04": phrase("Titles", "A borrowed broom"),
    "name-04": phrase("Titles", "Is that you?"),
    "win-05": phrase("Titles", "Out of my way"),
    "follow-05": phrase("Titles", "Boing, boing"),
    "win-06": phrase("Titles", "Light feet"),
    "fit-06": phrase("Titles", "Over the roots"),
    "win-07": phrase("Titles", "Down the shaft"),
    "follow-07": phrase("Titles", "Two by two"),
    "win-08": phrase("Titles", "The long way round"),
    "name-07": phrase("Titles", "Tiptoe"),
    "win-09": phrase("Titles", "Echo"),
    "win-10": phrase("Titles", "Head in the clouds"),
    "follow-09": phrase("Titles", "Thin air"),
    "win-12": phrase("Titles", "Oh no, you don't!"),
    "follow-11": phrase("Titles", "Bonfire smoke"),
    "corner-12": phrase("Titles", "Midnight"),
    "win-11": phrase("Titles", "The last waltz"),
    "follow-12": phrase("Titles", "Walpurgis night"),
}
