"""Where the host's files live."""

import os
from pathlib import Path

import platformdirs

APP = "party-host"


def shipped(folder: str) -> Path:
    """`grammars` or `voices`: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def user_folder() -> Path:
    """Settings and the files that users write."""
    return _chosen_home() or platformdirs.user_config_path(APP)


def saves_folder() -> Path:
    """Saved games and what the host remembers."""
    return _chosen_home() or platformdirs.user_data_path(APP)


def cache_folder() -> Path:
    """Models and rendered speech."""
    return platformdirs.user_cache_path(APP)


def _chosen_home() -> Path | None:
    home = os.environ.get("PARTY_HOST_HOME")
    return Path(home).expanduser() if home else None
