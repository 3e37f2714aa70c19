"""Put the program's folder on the user's PATH, or take it off, and leave the rest as it is."""

import sys
from pathlib import Path, PureWindowsPath


def edited(path: str, folder: str, *, wanted: bool) -> str:
    entries = path.split(";") if path else []
    others = [entry for entry in entries if PureWindowsPath(entry) != PureWindowsPath(folder)]
    if not wanted:
        return ";".join(others)
    return path if others != entries else ";".join([*entries, folder])


if sys.platform == "win32":
    import winreg

    def list_program(*, wanted: bool) -> None:
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
            try:
                path, kind = winreg.QueryValueEx(key, "Path")
            except FileNotFoundError:
                path, kind = "", winreg.REG_EXPAND_SZ
            folder = str(Path(sys.executable).parent)
            winreg.SetValueEx(key, "Path", 0, kind, edited(path, folder, wanted=wanted))
