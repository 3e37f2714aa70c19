"""Start the tray at login: a Run value on Windows, an autostart entry elsewhere."""

import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from likho.files import replacing

_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"
_RUN_VALUE = "Likho"


def _command() -> list[str]:
    program = Path(sys.executable)
    # On Windows, the twin whose name ends in "w" opens no console.
    windowed = program.with_name(f"{program.stem}w.exe")
    module = [] if getattr(sys, "frozen", False) else ["-m", "likho_app"]
    return [str(windowed if windowed.exists() else program), *module, "tray"]


if sys.platform == "win32":
    import winreg

    def starts_at_login() -> bool:
        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            return bool(winreg.QueryValueEx(key, _RUN_VALUE)[0])
        return False

    def start_at_login(wanted: bool) -> None:
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            if wanted:
                command = subprocess.list2cmdline(_command())
                winreg.SetValueEx(key, _RUN_VALUE, 0, winreg.REG_SZ, command)
            elif starts_at_login():
                winreg.DeleteValue(key, _RUN_VALUE)

else:

    def _entry() -> Path:
        return platformdirs.user_config_path("autostart") / "likho.desktop"

    def _quoted(word: str) -> str:
        """A desktop entry's command is escaped twice: as a quoted argument, then as a string."""
        argument = re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%")
        return '"' + argument.replace("\\", "\\\\") + '"'

    def starts_at_login() -> bool:
        return _entry().exists()

    def start_at_login(wanted: bool) -> None:
        if not wanted:
            _entry().unlink(missing_ok=True)
            return
        _entry().parent.mkdir(parents=True, exist_ok=True)
        command = " ".join(map(_quoted, _command()))
        text = f"[Desktop Entry]\nType=Application\nName=Likho\nIcon=likho\nExec={command}\n"
        with replacing(_entry()) as stream:
            stream.write(text.encode())
