"""The languages that the site offers, and where their catalogues are."""

from config.settings.core import ASSETS_DIR
from config.settings.games import game_folders
from config.settings.pages import static_digest

USE_I18N = True
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("nl", "Nederlands"), ("de", "Deutsch")]
"""Each under its own name for itself."""
LANGUAGE_COOKIE_AGE = 365 * 86_400
LOCALE_PATHS = [ASSETS_DIR / "locale", *game_folders("locale")]
"""The site's own comes first, so a game's package cannot reword the site."""
CATALOG_VERSION = static_digest(*LOCALE_PATHS)
"""Part of the JavaScript catalogue's URL, so that browsers fetch a corrected translation."""
