"""The settings and the dictionary that all windows of one process share."""

import atexit
from contextlib import suppress
from functools import cache
from weakref import WeakSet

from PyQt6.QtCore import QFileSystemWatcher, QObject, Qt, pyqtSignal

from likho.composer import Composer
from likho.scripts import Language, load_language
from likho.user.dictionary import Dictionary
from likho.user.folders import make_private
from likho.user.settings import Settings, SettingsFile


class Session(QObject):
    """`changed` fires when any process changes a setting. `notice` is a line for the user."""

    changed = pyqtSignal()
    notice = pyqtSignal(str)
    _reported = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__()
        # Queued, so that a fault found at the start is told once there is a window to show it.
        self._reported.connect(self.notice, Qt.ConnectionType.QueuedConnection)  # type: ignore[call-arg]
        self.settings_file = SettingsFile(report=self.report)
        self.dictionary = Dictionary(report=self.report)
        self._composers: WeakSet[Composer] = WeakSet()
        self._announced = self.settings
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self.refresh)
        self._watcher.fileChanged.connect(self.refresh)
        with suppress(OSError):
            make_private(self.settings_file.path.parent)
        self._watch()

    @property
    def settings(self) -> Settings:
        return self.settings_file.current

    @property
    def language(self) -> Language:
        return load_language(self.settings.language)

    def report(self, text: str) -> None:
        """Pass a line to `notice`, from any thread."""
        self._reported.emit(text)

    def composer(self) -> Composer:
        composer = Composer(self.settings_file, self.dictionary, self.report)
        self._composers.add(composer)
        return composer

    def change(self, **values: object) -> None:
        self.settings_file.update(**values)
        self.refresh()

    def refresh(self) -> None:
        self._watch()
        self.settings_file.refresh()
        if self.settings != self._announced:
            self._announced = self.settings
            self.changed.emit()

    def close(self) -> None:
        for composer in self._composers:
            composer.close()
        self.dictionary.close()

    def _watch(self) -> None:
        # The folder tells when the file is replaced, and the file when it is edited in place.
        watched = self._watcher.files() + self._watcher.directories()
        for path in (self.settings_file.path.parent, self.settings_file.path):
            if str(path) not in watched and path.exists():
                self._watcher.addPath(str(path))


@cache
def shared_session() -> Session:
    session = Session()
    atexit.register(session.close)
    return session
