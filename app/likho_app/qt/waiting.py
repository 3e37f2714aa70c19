"""Run a long job on another thread, so that windows still paint and other typing goes on."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

from PyQt6.QtCore import QEventLoop, Qt, QTimer
from PyQt6.QtWidgets import QProgressDialog, QWidget

# A job that ends sooner than this needs no progress bar.
QUIET_SECONDS = 0.1
_POLL_MS = 30
_Result = TypeVar("_Result")


def wait_for(parent: QWidget, text: str, job: Callable[[], _Result]) -> _Result:
    """Return the job's result or raise its error. The job must touch no widget."""
    with ThreadPoolExecutor(max_workers=1) as worker:
        future = worker.submit(job)
        if wait([future], QUIET_SECONDS).not_done:
            dialog = QProgressDialog(text, None, 0, 0, parent)
            dialog.setWindowTitle("Likho")
            dialog.setWindowModality(Qt.WindowModality.WindowModal)
            dialog.show()
            loop, timer = QEventLoop(), QTimer()
            timer.timeout.connect(lambda: loop.quit() if future.done() else None)
            timer.start(_POLL_MS)
            loop.exec()
            timer.stop()
            dialog.hide()
            dialog.deleteLater()
        return future.result()
