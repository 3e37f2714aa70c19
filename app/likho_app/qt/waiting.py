"""Long jobs, during which windows still paint and typing elsewhere goes on."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import TypeVar

from PyQt6.QtCore import QEventLoop, Qt, QTimer
from PyQt6.QtWidgets import QApplication, QProgressDialog, QWidget

# A job that ends sooner than this needs no progress bar.
QUIET_SECONDS = 0.1
_POLL_MS = 30
_Result = TypeVar("_Result")


class _CancelledError(Exception):
    pass


def _dialog(parent: QWidget, text: str, cancel: str | None) -> QProgressDialog:
    dialog = QProgressDialog(text, cancel, 0, 0, parent)
    dialog.setWindowTitle("Likho")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setAutoReset(False)
    dialog.show()
    return dialog


@contextmanager
def progress(parent: QWidget, text: str) -> Iterator[Callable[[int, int], None]]:
    """Give the block a `report(done, total)`, which ends the block if the user cancels.

    This is for jobs that use the models, which typing shares and only one thread may touch.
    """
    dialog: QProgressDialog | None = None
    due = time.monotonic() + QUIET_SECONDS

    def report(done: int, total: int) -> None:
        nonlocal dialog, due
        if time.monotonic() < due:
            return
        dialog = dialog or _dialog(parent, text, "Cancel")
        dialog.setMaximum(total)
        dialog.setValue(done)
        QApplication.processEvents()
        if dialog.wasCanceled():
            raise _CancelledError
        due = time.monotonic() + _POLL_MS / 1000

    try:
        with suppress(_CancelledError):
            yield report
    finally:
        if dialog:
            dialog.hide()
            dialog.deleteLater()


def wait_for(parent: QWidget, text: str, job: Callable[[], _Result]) -> _Result:
    """Return the job's result or raise its error. It runs on another thread."""
    with ThreadPoolExecutor(max_workers=1) as worker:
        future = worker.submit(job)
        if wait([future], QUIET_SECONDS).not_done:
            dialog = _dialog(parent, text, None)
            loop, timer = QEventLoop(), QTimer()
            timer.timeout.connect(lambda: loop.quit() if future.done() else None)
            timer.start(_POLL_MS)
            loop.exec()
            timer.stop()
            dialog.hide()
            dialog.deleteLater()
        return future.result()
