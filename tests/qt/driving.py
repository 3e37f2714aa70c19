"""Press keys and click through the window system's door, so that shortcuts and focus take part."""

import re

from PyQt6 import sip
from PyQt6.QtCore import Qt
from PyQt6.QtGui import QGuiApplication, QKeySequence
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication, QLineEdit

from likho_app.qt.field import selection
from tests.desktop import wait_until


def activate(window):
    window.show()
    window.activateWindow()
    wait_until(lambda: QApplication.processEvents() or QApplication.activeWindow() is window)
    return window


def dispose(thing):
    if not sip.isdeleted(thing):
        sip.delete(thing)


def type_keys(keys):
    """Type characters, and keys named in angle brackets: `mera<Ctrl+S>`."""
    for named, character in re.findall("<(.+?)>|(.)", keys):
        window = QGuiApplication.focusWindow()
        if named:
            key = QKeySequence(named)[0]
            QTest.keyClick(window, key.key(), key.keyboardModifiers())
        else:
            QTest.keyClick(window, character)


def click(widget, point=None, button=Qt.MouseButton.LeftButton):
    window = widget.window()
    place = widget.mapTo(window, point or widget.rect().center())
    QTest.mouseClick(window.windowHandle(), button, pos=place)
    QApplication.processEvents()


def point_at(area, position):
    """Where a position of the document is, in the viewport."""
    return area.cursorRect(selection(area.document(), position, position)).center()


def text_of(widget):
    return widget.text() if isinstance(widget, QLineEdit) else widget.toPlainText()
