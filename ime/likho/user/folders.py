"""Where a user's files live. Asking creates nothing."""

import os
from pathlib import Path


def _folder(kind: str) -> Path:
    if home := os.environ.get("LIKHO_HOME"):
        return Path(home).absolute()
    import platformdirs  # takes milliseconds, which a portable start can skip

    return Path(getattr(platformdirs, f"user_{kind}_dir")("likho", appauthor=False))


def config_folder() -> Path:
    return _folder("config")


def data_folder() -> Path:
    return _folder("data")


def cache_folder() -> Path:
    return _folder("cache")


def dictionary_path() -> Path:
    return data_folder() / "dictionary.sqlite3"


def make_private(folder: Path) -> None:
    """Create a folder, if it is missing, that only its owner can enter."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
