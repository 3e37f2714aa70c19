"""Run the desktop's own programs."""

import os
import subprocess

# They answer at once, unless the service behind them hangs.
TOOL_SECONDS = 20


def output_of(*command: str) -> str | None:
    """What a program prints; None if it is missing or fails."""
    environment = dict(os.environ)
    if "_PYI_APPLICATION_HOME_DIR" in environment:  # PyInstaller's libraries would break it
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    try:
        return subprocess.run(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=TOOL_SECONDS,
            check=True,
        ).stdout.strip()
    except (OSError, subprocess.SubprocessError):
        return None
