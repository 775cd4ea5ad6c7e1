"""The languages of the app, each under its own name. Free of Qt, as the command line lists them."""

LANGUAGES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "ru": "Русский"}
