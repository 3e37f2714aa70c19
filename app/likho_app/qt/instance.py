"""One Likho on a desktop: a later start hands its request to the first.

Requests are small files in a folder of the user's own, so there is no socket to guess or squat.
"""

import hashlib
import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from PyQt6.QtCore import QFileSystemWatcher, QLockFile, QObject, QSysInfo, pyqtSignal

from likho.files import replacing

# The first Likho may itself be starting; one that stays silent for longer is taken to be stuck.
ANSWER_SECONDS = 10
_POLL_MS = 50
_ANY_PROCESS = -1


def lock_beside(file: Path) -> QLockFile:
    lock = QLockFile(str(file.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # a lock is stale when its process is gone, never by its age
    return lock


class Instance(QObject):
    requested = pyqtSignal(dict)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        # One home folder can serve several machines and displays, each with a Likho of its own.
        screen = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY")
        desktop = f"{QSysInfo.machineHostName()} {screen}"
        self._folder = folder / hashlib.sha256(desktop.encode()).hexdigest()[:16]
        self._lock = lock_beside(self._folder)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._take_requests)

    def hand_over(self, request: dict[str, object]) -> bool:
        """Return whether a running Likho took the request. If not, this one must serve it."""
        try:
            self._folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.mkdir(mode=0o700, exist_ok=True)
            if not self._lock.tryLock(0) and self._ask(request):
                return True
        except OSError:  # a read-only or full home folder is no reason not to type
            return False
        if self._lock.isLocked():
            self._watcher.addPath(str(self._folder))
        return False

    def release(self) -> None:
        self._lock.unlock()

    def _ask(self, request: dict[str, object]) -> bool:
        if self._lock.error() != QLockFile.LockError.LockFailedError:
            return False
        if sys.platform == "win32":
            import ctypes

            # Windows lets a process come to the front only with the leave of the one that is there.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        file = self._folder / f"{os.urandom(8).hex()}.request"
        deadline = time.monotonic() + ANSWER_SECONDS
        with replacing(file, private=True) as stream:
            stream.write(json.dumps(request).encode())
        # Trying the lock is both the pause and the way to notice that the first Likho has quit.
        while file.exists() and time.monotonic() < deadline and not self._lock.tryLock(_POLL_MS):
            with suppress(FileNotFoundError):
                os.utime(file)  # in case the first Likho was not yet watching
        try:
            file.unlink()
        except FileNotFoundError:
            return True
        return False

    def _take_requests(self) -> None:
        for file in self._folder.glob("*.request"):
            try:
                request = json.loads(file.read_bytes())
                file.unlink()  # whoever removes a request serves it
            except (OSError, ValueError):
                continue
            self.requested.emit(request)
