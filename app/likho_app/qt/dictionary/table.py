"""Dictionary entries as a table. A cell is made only when it is shown."""

from PyQt6.QtCore import QAbstractTableModel, QModelIndex, Qt

from likho.scripts import load_language
from likho.user.entry import Entry

HEADINGS = ("You type", "You get", "Language", "Origin")


class EntryTable(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []

    def show(self, entries: list[Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def rowCount(self, parent: QModelIndex | None = None) -> int:
        return len(self.entries)

    def columnCount(self, parent: QModelIndex | None = None) -> int:
        return len(HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        is_heading = orientation == Qt.Orientation.Horizontal
        return HEADINGS[section] if is_heading and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: QModelIndex, role: int = 0) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        entry = self.entries[index.row()]
        language = load_language(entry.language).name
        return (entry.roman, entry.word, language, entry.kind.capitalize())[index.column()]
