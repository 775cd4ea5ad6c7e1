"""The titles of the journey's puzzles."""

from mdapp.core.phrases import phrase

TITLES = {
    "fit-01": phrase("Titles", "Room for one more"),
    "fit-02": phrase("Titles", "On the edge"),
    "fit-03": phrase("Titles", "The eye of the storm"),
    "fit-04": phrase("Titles", "A little twist"),
    "fit-05": phrase("Titles", "Budge up"),
    "fit-06": phrase("Titles", "The sleeping giant"),
    "fit-07": phrase("Titles", "Cheek to cheek"),
    "fit-08": phrase("Titles", "The compass"),
    "fit-09": phrase("Titles", "The tightrope"),
    "fit-10": phrase("Titles", "Too good to be true"),
    "fit-11": phrase("Titles", "Among the boulders"),
    "fit-12": phrase("Titles", "Hold your breath"),
}
