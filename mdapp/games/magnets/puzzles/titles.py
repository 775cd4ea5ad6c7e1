"""The titles of the journey's puzzles."""

from mdapp.core.phrases import phrase

TITLES = {
    "fit-01": phrase("Titles", "Room for one more"),
    "fit-02": phrase("Titles", "A little twist"),
    "corner-02": phrase("Titles", "Too good to be true"),
    "fit-05": phrase("Titles", "The wrong clearing"),
    "fit-07": phrase("Titles", "The sleeping giant"),
    "fit-08": phrase("Titles", "Among the boulders"),
    "name-08": phrase("Titles", "Your own giant magnet"),
    "fit-11": phrase("Titles", "Hold your breath"),
}
