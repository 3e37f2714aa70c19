"""The settings. Each change takes effect at once, in every process."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PyQt6.QtCore import QSignalBlocker
from PyQt6.QtGui import QKeySequence
from PyQt6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGridLayout,
    QGroupBox,
    QKeySequenceEdit,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from likho.composer import Key
from likho_app.qt.languages import LanguageList
from likho_app.qt.session import Session
from likho_app.qt.widgets import NoticeBar, mistakes_told, plain_label


class SettingsWindow(QDialog):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._showers: dict[QWidget, Callable[[], None]] = {}
        self.setWindowTitle("Settings - Likho")
        self.notice = NoticeBar()
        languages = QGroupBox("Your &languages")
        QVBoxLayout(languages).addWidget(LanguageList(session))
        layout = QGridLayout(self)
        layout.addWidget(self.notice, 0, 0, 1, 3)
        layout.addWidget(languages, 1, 0, 2, 1)

        keys = _group(layout, "Keys", 1, 1)
        self._shortcut(keys, "switch_key", "&Switch to English and back")
        self._tick(keys, "digits_pick", "Plain &digits pick a suggestion")
        self._tick(keys, "enter_passes", "&Enter also starts a new line, or sends")
        look = _group(layout, "Look", 1, 2)
        self._number(look, "candidates", "Suggestions on a &page", range(3, 10))
        self._number(look, "popup_size", "Popup si&ze, in percent", range(50, 301, 10))
        self._choice(look, "popup_direction", "Popup d&irection", ("vertical", "horizontal"))
        self._choice(look, "theme", "&Theme", ("system", "light", "dark"))
        words = _group(layout, "Suggestions", 2, 1)
        self._tick(words, "completions", "Complete lon&g words")
        self._tick(words, "next_word", "Suggest the ne&xt word")
        self._tick(words, "english_first", "&Keep clearly English words in English")
        self._tick(words, "native_digits", "Write the language's own &numerals")
        self._tick(words, "native_full_stop", "Write the language's own &full stop")
        privacy = _group(layout, "Learning", 2, 2)
        self._tick(privacy, "learning", "Learn the &words I pick")
        self._tick(privacy, "private", "Private &mode: learn nothing for now")
        privacy.addRow(plain_label("What Likho learns stays on this computer.", wrap=True))

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.close)
        layout.addWidget(buttons, 3, 0, 1, 3)
        session.changed.connect(self._show_settings)
        session.notice.connect(self.notice.tell)
        self._show_settings()

    def _show_settings(self) -> None:
        for control, show in self._showers.items():
            with QSignalBlocker(control):
                show()

    def _value(self, name: str) -> Any:
        return getattr(self._session.settings, name)

    def _change(self, name: str, value: object) -> None:
        self.notice.hide()
        with mistakes_told(self.notice.tell):
            self._session.change(**{name: value})

    def _add(
        self, form: QFormLayout, name: str, text: str, control: QWidget, show: Callable[[], None]
    ) -> None:
        control.setObjectName(name)
        control.setAccessibleName(text.replace("&", ""))
        self._showers[control] = show
        if isinstance(control, QCheckBox):
            form.addRow(control)
        else:
            form.addRow(text, control)

    def _tick(self, form: QFormLayout, name: str, text: str) -> None:
        box = QCheckBox(text)
        box.toggled.connect(partial(self._change, name))
        self._add(form, name, text, box, lambda: box.setChecked(self._value(name)))

    def _number(self, form: QFormLayout, name: str, text: str, allowed: range) -> None:
        box = QSpinBox()
        box.setRange(allowed[0], allowed[-1])
        box.setSingleStep(allowed.step)
        box.setKeyboardTracking(False)
        box.valueChanged.connect(partial(self._change, name))
        self._add(form, name, text, box, lambda: box.setValue(self._value(name)))

    def _choice(self, form: QFormLayout, name: str, text: str, values: tuple[str, ...]) -> None:
        box = QComboBox()
        box.addItems(value.capitalize() for value in values)
        box.currentIndexChanged.connect(lambda index: self._change(name, values[index]))
        self._add(form, name, text, box, lambda: box.setCurrentText(self._value(name).capitalize()))

    def _shortcut(self, form: QFormLayout, name: str, text: str) -> None:
        box = QKeySequenceEdit()
        box.setMaximumSequenceLength(1)

        def change() -> None:
            with mistakes_told(self.notice.tell):
                if not box.keySequence().isEmpty():
                    self._change(name, Key.parse(box.keySequence().toString()))
            self._show_settings()

        box.editingFinished.connect(change)
        self._add(
            form, name, text, box, lambda: box.setKeySequence(QKeySequence(str(self._value(name))))
        )


def _group(layout: QGridLayout, title: str, row: int, column: int) -> QFormLayout:
    group = QGroupBox(title)
    layout.addWidget(group, row, column)
    return QFormLayout(group)
