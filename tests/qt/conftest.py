import pytest
from PyQt6.QtWidgets import QMenu

from likho_app.qt.editor import files
from likho_app.qt.editor.window import EditorWindow
from likho_app.qt.session import Session
from tests.qt.driving import activate, dispose


@pytest.fixture
def session(qapp, likho_home):
    session = Session()
    session.change(languages=["hi"])
    yield session
    session.close()
    dispose(session)


@pytest.fixture
def shown(session):
    """Show a window with the focus, and destroy it after the test without a question."""
    windows = []

    def show(window):
        windows.append(window)
        return activate(window)

    yield show
    for window in windows:
        dispose(window)


@pytest.fixture
def editor(session, shown):
    return shown(EditorWindow(session, QMenu("Typing")))


@pytest.fixture
def questions(monkeypatch):
    """Stands in for the user at the editor's message boxes: set `answer`, read `asked`."""

    class Questions:
        answer = None

        def __init__(self):
            self.asked = []

        def ask(self, parent, text, buttons, default):
            self.asked.append(text)
            return self.answer or default

    stand_in = Questions()
    monkeypatch.setattr(files, "ask", stand_in.ask)
    return stand_in
