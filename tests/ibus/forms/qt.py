"""A Qt form that knows nothing of Likho. Its title holds its fields' texts."""

import json

from PyQt6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

application = QApplication([])
window = QWidget()
page = QPlainTextEdit(window)
entries = [QLineEdit(window) for _ in range(3)]
entries[-1].setEchoMode(QLineEdit.EchoMode.Password)


def report():
    preedit = page.textCursor().block().layout().preeditAreaText()
    texts = [page.toPlainText(), *(entry.text() for entry in entries), preedit]
    window.setWindowTitle("form" + json.dumps(texts))


for row, widget in enumerate((page, *entries)):
    widget.setGeometry(0, 100 * row, 500, 100)
    widget.textChanged.connect(report)
report()
window.show()
application.exec()
