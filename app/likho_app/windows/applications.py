"""On or off, for each application. The switch key sets one; the tray sets them all."""

import json
from contextlib import suppress
from pathlib import Path

from likho.files import read_text, replacing
from likho.user.folders import make_private
from likho.user.notices import Report

VERSION = 1


class Applications:
    """Only programs in which the user pressed the switch key are written down."""

    def __init__(self, path: Path, enabled: bool, report: Report) -> None:
        self._path = path
        self._report = report
        self._default = enabled
        self._exceptions: dict[str, bool] = {}
        self._may_write = True
        try:
            with suppress(FileNotFoundError):
                self._load(json.loads(read_text(path)))
        except (OSError, ValueError, RecursionError):
            self._may_write = False
            report(f"{path} is damaged or from a newer Likho; it was left alone")

    def is_on(self, program: str) -> bool:
        return self._exceptions.get(program, self._default)

    def switch(self, program: str, enabled: bool) -> None:
        self._exceptions[program] = enabled
        self._save()

    def switch_all(self, enabled: bool, current: str) -> None:
        """Those that were switched off one by one stay off, except the one in use."""
        self._exceptions = {
            program: False
            for program, is_on in self._exceptions.items()
            if not is_on and program != current
        }
        self._default = enabled
        self._save()

    def _load(self, stored: object) -> None:
        match stored:
            case {
                "version": int(version),
                "default": bool(default),
                "programs": dict(programs),
            } if version == VERSION and all(isinstance(is_on, bool) for is_on in programs.values()):
                # The `enabled` setting follows the application in use, so it is the default only
                # while all of them agree.
                if any(is_on != default for is_on in programs.values()):
                    self._default, self._exceptions = default, programs
            case _:
                raise ValueError

    def _save(self) -> None:
        if not self._may_write:
            return
        stored = {"version": VERSION, "default": self._default, "programs": self._exceptions}
        try:
            make_private(self._path.parent)
            with replacing(self._path, private=True) as stream:
                stream.write(json.dumps(stored, indent=2).encode())
        except OSError as error:
            self._report(f"on or off for each application was not saved: {error}")
