"""A panel beside or below the page."""

from PyQt6.QtCore import pyqtSignal
from PyQt6.QtGui import QCloseEvent
from PyQt6.QtWidgets import QApplication, QDockWidget, QWidget


class Panel(QDockWidget):
    closed = pyqtSignal()

    def __init__(self, title: str, content: QWidget, window: QWidget) -> None:
        super().__init__(title, window)
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        self.setWidget(content)
        self.setFocusProxy(content)
        self.hide()

    def enter_or_close(self) -> None:
        """One key opens the panel and moves into it and, from inside, closes it."""
        if self.isVisible() and self.isAncestorOf(QApplication.focusWidget()):
            self.close()
        else:
            self.show()
            self.setFocus()

    def closeEvent(self, event: QCloseEvent | None) -> None:
        super().closeEvent(event)
        self.closed.emit()
