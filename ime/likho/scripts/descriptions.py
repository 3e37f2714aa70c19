"""Read the TOML files that describe languages, scripts and schemes."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

import likho_resources

Description = dict[str, Any]

_RESOURCES = Path(likho_resources.__file__).parent


def names_in(folder: str) -> list[str]:
    return sorted(path.stem for path in (_RESOURCES / folder).iterdir() if path.suffix == ".toml")


@cache
def read_description(folder: str, name: str) -> Description:
    """Return a file's settings, laid over those of the file that it is `based_on`."""
    description = tomllib.loads((_RESOURCES / folder / f"{name}.toml").read_text("utf-8"))
    if "based_on" in description:
        return overlay(read_description(folder, description["based_on"]), description)
    return description


def table(entries: str) -> dict[str, str]:
    """Read "key=value key=value", which TOML parses far sooner than a table of its own."""
    return dict(entry.split("=") for entry in entries.split())


def overlay(general: Description, particular: Description) -> Description:
    """Merge tables key by key, put the particular's rules first, and let its other values win."""
    merged = general | particular
    for key in general.keys() & particular.keys():
        if isinstance(general[key], dict):
            merged[key] = general[key] | particular[key]
        elif isinstance(general[key], list):
            merged[key] = particular[key] + general[key]
    return merged
