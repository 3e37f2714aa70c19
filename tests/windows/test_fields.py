"""Window classes and UI Automation, against fakes."""

from threading import Event, current_thread
from types import SimpleNamespace

import pytest

from likho.composer import Field
from likho_app.windows.elements import describe
from likho_app.windows.fields import field_of_window
from likho_app.windows.lookout import Lookout
from likho_app.windows.system import Box, Sight
from tests.desktop import PATIENCE_SECONDS

BUTTON, EDIT, LIST_ITEM, DOCUMENT = 50000, 50004, 50007, 50030


@pytest.mark.parametrize(
    ("window", "control", "style", "field"),
    [
        ("Notepad", "Edit", 0x4, Field.TEXT),
        ("Notepad", "RichEditD2DPT", 0x4, Field.TEXT),
        ("#32770", "Edit", 0xA0, Field.PASSWORD),
        ("#32770", "Edit", 0x2000, Field.LITERAL),
        ("#32770", "Button", 0x20, Field.LITERAL),
        ("Form", "WindowsForms10.EDIT.app.0.141b42a", 0x20, Field.PASSWORD),
        ("ConsoleWindowClass", "ConsoleWindowClass", 0, Field.TERMINAL),
        ("Chrome_WidgetWin_1", "Chrome_WidgetWin_1", 0x20, None),
        ("Studio", "EditorPane", 0, None),
    ],
)
def test_a_window_class_tells_the_field(window, control, style, field):
    assert field_of_window(window, control, style) is field


class ComError(Exception):
    pass


class EmptySelection:
    """A text pattern, its list of ranges and its one range, which has no box until it is wide."""

    Length = 1
    _boxes = ()

    def _itself(self, *_):
        return self

    QueryInterface = GetSelection = GetElement = _itself

    def ExpandToEnclosingUnit(self, _):
        self._boxes = (120.0, 210.0, 9.0, 18.0)

    def GetBoundingRectangles(self):
        return self._boxes


def sight_of(kind, *, password=False, read_only=False, height=30, text=None, caret=lambda: None):
    element = SimpleNamespace(
        CurrentControlType=kind,
        CurrentIsPassword=password,
        CurrentBoundingRectangle=SimpleNamespace(left=100, top=200, bottom=200 + height),
        GetCurrentPropertyValue=lambda _: read_only,
        GetRuntimeId=lambda: [42, 7],
        GetCurrentPattern=lambda _: text,
    )
    return describe(element, object, caret, ComError)


def test_an_element_tells_the_field():
    assert sight_of(EDIT, password=True) == Sight(Field.PASSWORD, (42, 7))
    assert sight_of(BUTTON) == Sight(Field.LITERAL, (42, 7))
    assert sight_of(DOCUMENT)[:2] == (Field.TEXT, ())
    assert sight_of(DOCUMENT, read_only=True)[:2] == (Field.UNKNOWN, ())
    assert sight_of(LIST_ITEM)[:2] == (Field.UNKNOWN, ())


def test_the_caret_comes_from_the_best_source_that_answers():
    def fail():
        raise ComError

    own = Box(1, 2, 1, 16)
    assert sight_of(EDIT, text=EmptySelection(), caret=lambda: own).caret == own
    assert sight_of(EDIT, text=EmptySelection(), caret=fail).caret == Box(120, 210, 1, 18)
    assert sight_of(EDIT).caret == Box(100, 200, 1, 30)
    assert sight_of(EDIT, height=900).caret is None


def test_a_hung_application_holds_up_no_key_and_piles_up_no_questions():
    is_answering, threads = Event(), []

    def look():
        threads.append(current_thread())
        is_answering.wait(PATIENCE_SECONDS)
        return Sight(Field.PASSWORD)

    lookout = Lookout(lambda: look, pytest.fail)
    answers = [lookout.ask(True) for _ in range(50)]
    assert not answers[-1].done()
    is_answering.set()
    assert answers[-1].result(PATIENCE_SECONDS) == Sight(Field.PASSWORD)
    assert len(threads) <= 2 and current_thread() not in threads


def test_a_failure_is_told_once_and_leaves_the_field_unknown():
    notices = []
    lookout = Lookout(lambda: lambda: int("secret"), notices.append)
    assert [lookout.ask(True).result(PATIENCE_SECONDS) for _ in range(2)] == [Sight()] * 2
    assert len(notices) == 1 and "secret" not in notices[0]
