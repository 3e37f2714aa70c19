"""Make the QApplication, or say in one line why no window can open."""

import os
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import TracebackType

import likho_resources
from PyQt6 import sip
from PyQt6.QtCore import (
    QLoggingCategory,
    QMessageLogContext,
    QObject,
    QSocketNotifier,
    QtMsgType,
    qInstallMessageHandler,
)
from PyQt6.QtGui import QIcon
from PyQt6.QtWidgets import QApplication

from likho.user.notices import Report, to_stderr
from likho_app.cli.main import MISTAKE


def make_application() -> QApplication:
    if sys.platform == "win32":
        import ctypes

        # Qt asks WinRT for the desktop's colours, and crashes under Wine, which has none.
        if hasattr(ctypes.windll.ntdll, "wine_get_version"):
            QApplication.setDesktopSettingsAware(False)
    qInstallMessageHandler(_explain_failed_start)
    application = QApplication(["likho"])
    qInstallMessageHandler(None)
    # Qt would warn of each font that it passes over on the way to one that has the script.
    QLoggingCategory.setFilterRules("qt.text.font.db=false")
    application.setApplicationName("Likho")
    application.setDesktopFileName("likho")
    application.setWindowIcon(QIcon(str(Path(likho_resources.__file__).parent / "icons/likho.png")))
    application.setStyle("Fusion")  # the one style that follows a palette on every system
    application.setQuitOnLastWindowClosed(False)
    return application


def _explain_failed_start(kind: QtMsgType, _: QMessageLogContext, message: str | None) -> None:
    if "could not connect to display" in (message or ""):
        cause = "there is no display to open a window on; see likho --help for other commands"
    elif kind == QtMsgType.QtFatalMsg:
        cause = "Qt cannot open a window; on Linux, install its libraries, such as libxcb-cursor0"
    else:
        return
    to_stderr(cause)
    os._exit(MISTAKE)  # Qt aborts as soon as this returns


def survive_errors(report: Report) -> None:
    """PyQt ends the program at an error in a slot, and Python's account of it may hold text."""

    def tell(kind: type[BaseException], _: BaseException, stack: TracebackType | None) -> None:
        if sys.stderr:
            print(*traceback.format_tb(stack), kind.__name__, sep="", file=sys.stderr)
        report(f"Likho met an error ({kind.__name__}). Save your text and start it again.")

    sys.excepthook = tell


def on_termination(stop: Callable[[], None], parent: QObject) -> None:
    """Call `stop` on Ctrl+C, a hang-up or `kill`, which Python cannot see while Qt waits."""
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        return
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    signal.set_wakeup_fd(writing)
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda *_: None)
    notifier = QSocketNotifier(sip.voidptr(reading), QSocketNotifier.Type.Read, parent)
    notifier.activated.connect(lambda: stop())
