"""The settings file, which people edit and which every Likho process follows."""

import os
import tomllib
from collections.abc import Mapping
from typing import Any

from likho.errors import InputError, LikhoError
from likho.files import read_text, replacing
from likho.user.folders import config_folder, make_private
from likho.user.keys import Key
from likho.user.notices import Report, to_stderr
from likho.user.options import OPTIONS, Settings

__all__ = ["Settings", "SettingsError", "SettingsFile"]

VERSION = 1
# The file that Likho writes has about 1,500 bytes.
MAX_BYTES = 64 * 1024
# What cannot be read may have asked for privacy, so the doubt is settled that way.
_CAUTIOUS = {"private": True, "learning": False}


class SettingsError(LikhoError, ValueError):
    """A setting's value, or the whole file, cannot be used."""


def _checked(name: str, value: object) -> Any:
    if name not in OPTIONS:
        raise SettingsError(f"{name!r} is not a setting")
    try:
        return OPTIONS[name].read(value)
    except InputError as error:
        raise SettingsError(f"{name} {error}") from None


def _as_toml(value: object) -> object:
    if isinstance(value, Key):
        return str(value)
    return list(value) if isinstance(value, tuple) else value


def _edited(text: str, values: Mapping[str, Any]) -> str:
    """Return the file's text with new values, its comments and layout kept."""
    import tomlkit  # slow to import, and only a change needs it

    document = tomlkit.parse(text)
    if not text:
        document["version"] = VERSION
        for name, default in Settings()._asdict().items():
            document.add(tomlkit.nl()).add(tomlkit.comment(OPTIONS[name].meaning))
            document[name] = _as_toml(default)
    for name, value in values.items():
        document[name] = _as_toml(value)
    return document.as_string()


class SettingsFile:
    """`current` is always usable: trouble with the file goes to `report`, and typing goes on."""

    def __init__(self, report: Report = to_stderr) -> None:
        self.path = config_folder() / "settings.toml"
        self.current = Settings()
        self._report = report
        self._stamp: tuple[int, ...] = ()
        self._unsaved: dict[str, Any] = {}
        self.refresh()

    def refresh(self) -> bool:
        """Follow the file, at the cost of one `stat`. Return whether a setting changed."""
        stamp = self._read_stamp()
        if stamp == self._stamp:
            return False
        self._stamp, before = stamp, self.current
        try:
            self.current = self._settings(self._read()[1])
        except SettingsError as error:
            self.current = self.current._replace(learning=False)
            self._report(f"{error}; nothing is learned until it is mended")
        self.current = self.current._replace(**self._unsaved)
        return self.current != before

    def update(self, **values: object) -> None:
        """Change some settings. If the file cannot take them, they hold for this process."""
        self._unsaved |= {name: _checked(name, value) for name, value in values.items()}
        try:
            text = _edited(self._read()[0], self._unsaved)
            make_private(self.path.parent)
            with replacing(self.path) as stream:
                stream.write(text.encode())
        except (OSError, ValueError) as error:  # tomlkit's errors are ValueErrors too
            self.current = self.current._replace(**self._unsaved)
            self._report(f"the settings were not saved: {error}")
        else:
            self._unsaved, self._stamp = {}, ()
            self.refresh()

    def _read_stamp(self) -> tuple[int, ...]:
        try:
            status = os.stat(self.path)  # noqa: PTH116 (half the time of Path.stat)
        except OSError:
            return ()
        return status.st_ino, status.st_mtime_ns, status.st_size

    def _read(self) -> tuple[str, dict[str, Any]]:
        try:
            if self.path.stat().st_size > MAX_BYTES:
                raise InputError(f"it is larger than {MAX_BYTES:,} bytes")
            text = read_text(self.path)
            table = tomllib.loads(text)
        except (FileNotFoundError, NotADirectoryError):
            return "", {}
        except (OSError, ValueError, RecursionError) as error:
            raise SettingsError(f"{self.path} cannot be read: {error}") from None
        version = table.pop("version", VERSION)
        if type(version) is not int or version < 1:
            raise SettingsError(f"{self.path}: version must be {VERSION}")
        if version > VERSION:
            raise SettingsError(f"{self.path} has version {version}, from a newer Likho")
        return text, table

    def _settings(self, table: Mapping[str, object]) -> Settings:
        values: dict[str, Any] = {}
        for name, value in table.items():
            try:
                values[name] = _checked(name, value)
            except SettingsError as error:
                self._report(f"{self.path}: {error}")
                if name in _CAUTIOUS:
                    values[name] = _CAUTIOUS[name]
        return Settings(**values)
