"""Settings. What differs between sites comes from the environment."""

from config.settings.accounts import *  # noqa: F403
from config.settings.core import *  # noqa: F403
from config.settings.games import *  # noqa: F403
from config.settings.languages import *  # noqa: F403
from config.settings.pages import *  # noqa: F403
from config.settings.security import *  # noqa: F403
from config.settings.storage import *  # noqa: F403
