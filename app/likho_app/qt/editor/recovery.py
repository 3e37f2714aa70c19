"""Keep unsaved text in a private file, so that a crash does not lose it.

A draft is a line of JSON, then the text. Its editor holds a lock beside it, so a draft whose lock
is free was left by an editor that died.
"""

import json
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PyQt6.QtCore import QLockFile, QObject, QTimer, pyqtSignal

from likho.files import replacing
from likho_app.qt.editor.textfile import PARAGRAPH_END, Form
from likho_app.qt.instance import lock_beside

VERSION = 1
# A draft is taken in the first pause in typing, so that it delays no key...
PAUSE_MS = 400
# ...or after this long with no pause, which is the most that a crash can lose.
LONGEST_WAIT_MS = 3000
# No living editor takes this long to write a draft.
SCRAP_SECONDS = 60
# The quickest to encode, and the writer holds the interpreter's lock while it encodes.
_ENCODING = "utf-16-le"


class Draft(NamedTuple):
    text: str
    path: str
    form: Form
    stamp: str
    caret: int
    unfinished: str


class Recovery(QObject):
    """Writes what `snapshot` returns, soon after each call of `touch`, off the window's thread."""

    failed = pyqtSignal(str)

    def __init__(self, folder: Path, snapshot: Callable[[], Draft | None], parent: QObject) -> None:
        super().__init__(parent)
        self._file = folder / f"{os.urandom(8).hex()}.draft"
        self._lock = lock_beside(self._file)
        self._snapshot = snapshot
        self._writer = ThreadPoolExecutor(max_workers=1)
        self._pause = self._timer(PAUSE_MS)
        self._deadline = self._timer(LONGEST_WAIT_MS)

    def touch(self) -> None:
        self._pause.start()
        if not self._deadline.isActive():
            self._deadline.start()

    def keep(self) -> Future[None]:
        self._pause.stop()
        self._deadline.stop()
        return self._writer.submit(self._write, self._snapshot())

    def adopt(self, file: Path, lock: QLockFile) -> None:
        """Carry on with a dead editor's draft, which so stays safe until the text is saved."""
        self.discard()
        self._file, self._lock = file, lock

    def discard(self) -> None:
        self._pause.stop()
        self._deadline.stop()
        self._writer.submit(self._write, None).result()
        self._lock.unlock()

    def _timer(self, milliseconds: int) -> QTimer:
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.setInterval(milliseconds)
        timer.timeout.connect(self.keep)
        return timer

    def _write(self, draft: Draft | None) -> None:
        if draft is None:
            with suppress(OSError):
                self._file.unlink()
            return
        header = draft._asdict() | {"version": VERSION}
        del header["text"]
        try:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            with replacing(self._file, private=True) as stream:
                stream.write(json.dumps(header).encode() + b"\n")
                stream.write(draft.text.encode(_ENCODING, errors="replace"))
        except OSError as error:
            self.failed.emit(error.strerror)


def _read(file: Path) -> Draft:
    line, _, body = file.read_bytes().partition(b"\n")
    header = json.loads(line)
    if header.pop("version") != VERSION:
        raise ValueError("another version")
    form = Form(*header.pop("form"))
    text = body.decode(_ENCODING, errors="replace").replace(PARAGRAPH_END, form.line_end)
    return Draft(text, form=form, **header)


def abandoned(folder: Path) -> Iterator[tuple[Path, QLockFile, Draft | None]]:
    """Lock and yield each dead editor's draft; None stands for one that cannot be read."""
    for scrap in folder.glob("*.tmp"):  # half a draft, if the editor died while writing it
        with suppress(OSError):
            if time.time() - scrap.stat().st_mtime > SCRAP_SECONDS:
                scrap.unlink()
    for file in sorted(folder.glob("*.draft")):
        lock = lock_beside(file)
        if lock.tryLock(0):
            try:
                draft = _read(file)
            except (OSError, ValueError, KeyError, TypeError, AttributeError):
                draft = None
            yield file, lock, draft
