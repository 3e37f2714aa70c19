"""What the Help menu shows."""

from PyQt6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

import likho
from likho.user.settings import Settings
from likho_app.qt.widgets import plain_label

_KEYS = (
    ("Space, Tab, Enter", "Take the highlighted word"),
    ("Down, Up", "Move the highlight; a digit then picks"),
    ("Ctrl+1 to Ctrl+9, click", "Take that word; Likho remembers your choice"),
    ("Esc, Shift+Space", "Keep the Roman letters"),
    ("Backspace after a word", "Open it again"),
    ("Click on a word", "See what else it could be"),
    ("Ctrl+Delete", "Forget the highlighted word, if Likho learned it"),
)


def keys_dialog(parent: QWidget, settings: Settings) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle("Keys - Likho")
    form = QFormLayout(dialog)
    form.setHorizontalSpacing(3 * dialog.fontMetrics().height() // 2)
    for keys, effect in (*_KEYS, (str(settings.switch_key), "Switch to English, and back")):
        form.addRow(keys, plain_label(effect))
    about = f"Likho {likho.__version__} works offline. It is free software, under the GPL 3.0."
    form.addRow(plain_label(f"\n{about}"))
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    buttons.rejected.connect(dialog.close)
    form.addRow(buttons)
    dialog.finished.connect(dialog.deleteLater)
    return dialog
