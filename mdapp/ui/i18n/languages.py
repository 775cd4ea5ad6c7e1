"""The languages of the app, each under its own name. Free of Qt, as the command line lists them."""

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt_BR": "Português",
    "ru": "Русский",
    "ja": "日本語",
    "zh_CN": "简体中文",
}
