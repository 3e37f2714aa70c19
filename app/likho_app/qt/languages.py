"""Ways to choose languages, each shown by its own name in its own script."""

from functools import partial

from PyQt6.QtCore import QSize, Qt
from PyQt6.QtGui import QActionGroup
from PyQt6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QWidget

from likho.scripts import Language, language_codes, load_language
from likho_app.qt.session import Session
from likho_app.qt.widgets import add_action

# Scripts differ in height, and a list of even rows is easier to read.
ROW_LINES = 1.5
WIDTH_CHARACTERS = 30
_LEFT_TO_RIGHT_MARK = "\u200e"
_CODE = Qt.ItemDataRole.UserRole


def all_languages() -> list[Language]:
    return sorted(map(load_language, language_codes()), key=lambda language: language.name)


def title(language: Language) -> str:
    # The mark keeps the native name first in right-to-left languages too.
    return f"{_LEFT_TO_RIGHT_MARK}{language.native_name}  ·  {language.name}"


def searchable_title(language: Language) -> str:
    """In a list, typing the first letters of the English name finds the language."""
    return f"{language.name}  ·  {language.native_name}"


class LanguageMenu(QMenu):
    """The user's languages, with the others one level down. It is filled when it opens."""

    def __init__(self, text: str, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(text, parent)
        self._session = session
        self._others = QMenu("&More languages", self)
        self._group = QActionGroup(self)
        self.aboutToShow.connect(self.fill)

    def fill(self) -> None:
        settings = self._session.settings
        self.clear()
        self._others.clear()
        for language in all_languages():
            is_current = language.code == settings.language
            menu = self if is_current or language.code in settings.menu else self._others
            action = add_action(menu, title(language), partial(self._choose, language.code))
            action.setCheckable(True)
            action.setChecked(is_current)
            action.setActionGroup(self._group)
        if not self._others.isEmpty():
            self.addSeparator()
            self.addMenu(self._others)

    def _choose(self, code: str) -> None:
        chosen = self._session.settings.languages
        if chosen and code not in chosen:
            chosen = (*chosen, code)
        self._session.change(language=code, languages=chosen, enabled=True)


class LanguageList(QListWidget):
    """Ticks for the languages that the menus show. A tick takes effect at once."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName("Your languages")
        row_height = round(ROW_LINES * self.fontMetrics().height())
        self.setMinimumWidth(WIDTH_CHARACTERS * self.fontMetrics().averageCharWidth())
        for language in all_languages():
            item = QListWidgetItem(searchable_title(language), self)
            item.setData(_CODE, language.code)
            item.setSizeHint(QSize(0, row_height))
        self._show_settings()
        self.itemChanged.connect(self._ticked)
        session.changed.connect(self._show_settings)

    def _items(self) -> list[QListWidgetItem]:
        return self.findItems("", Qt.MatchFlag.MatchContains)

    def _show_settings(self) -> None:
        self.blockSignals(True)
        for item in self._items():
            ticked = item.data(_CODE) in self._session.settings.languages
            item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.blockSignals(False)

    def _ticked(self, item: QListWidgetItem) -> None:
        settings, code = self._session.settings, item.data(_CODE)
        chosen = tuple(other for other in settings.languages if other != code)
        if item.checkState() == Qt.CheckState.Checked:
            self._session.change(languages=(*chosen, code), language=code)
        elif chosen and code == settings.language:
            self._session.change(languages=chosen, language=chosen[0])
        else:
            self._session.change(languages=chosen)
