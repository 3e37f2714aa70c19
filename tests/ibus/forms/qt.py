"""A Qt form that knows nothing of Likho. Its title holds its state."""

import json

from PyQt6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

application = QApplication([])
window = QWidget()
page = QPlainTextEdit(window)
entries = [QLineEdit(window) for _ in range(3)]
entries[-1].setEchoMode(QLineEdit.EchoMode.Password)


def report():
    widgets, cursor = [page, *entries], page.textCursor()
    state = {
        "texts": [page.toPlainText(), *(entry.text() for entry in entries)],
        "preedit": cursor.block().layout().preeditAreaText(),
        "caret": cursor.position(),
        "row": next((row for row, widget in enumerate(widgets) if widget.hasFocus()), None),
    }
    window.setWindowTitle("form" + json.dumps(state))


for row, widget in enumerate((page, *entries)):
    widget.setGeometry(0, 100 * row, 500, 100)
    widget.textChanged.connect(report)
page.cursorPositionChanged.connect(report)
application.focusChanged.connect(report)
report()
window.show()
application.exec()
