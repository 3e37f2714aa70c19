"""What kind of field has the focus, from its window class or from UI Automation."""

import re

from likho.composer import Field

LITERAL_FIELDS = (Field.PASSWORD, Field.LITERAL)
# Windows' own edit controls, also as Delphi and Windows Forms rename them. A style bit means
# something else in any other class.
_EDIT_CLASS = re.compile(r"(WindowsForms\d+\.)?(T?Edit|TMemo|RichEdit\w*)(\..*)?", re.IGNORECASE)
_PASSWORD_STYLE, _NUMBER_STYLE = 0x20, 0x2000  # ES_PASSWORD, ES_NUMBER
_TERMINAL_CLASSES = (
    *("ConsoleWindowClass", "CASCADIA_HOSTING_WINDOW_CLASS"),
    *("mintty", "PuTTY", "VirtualConsoleClass"),
)
# The taskbar and its hidden icons: a click on the tray icon brings one of these to the front.
TASKBAR_CLASSES = (
    *("Shell_TrayWnd", "Shell_SecondaryTrayWnd"),
    *("NotifyIconOverflowWindow", "TopLevelWindowForOverflowXamlIsland"),
)
DOCUMENT = 50030
# UI Automation's control types. On the second kind a letter is a command. List items, menu items
# and cells are left unknown: they get the focus while a box of suggestions or a sheet takes text.
_CONTROL_TYPES = {
    **dict.fromkeys((50003, 50004, DOCUMENT), Field.TEXT),  # combo box, edit
    # button, check box, link, menu bar, radio button, slider, tab
    **dict.fromkeys((50000, 50002, 50005, 50010, 50013, 50015, 50019), Field.LITERAL),
}


def field_of_window(window_class: str, control_class: str, style: int) -> Field | None:
    """None means that only the application can tell."""
    if _EDIT_CLASS.fullmatch(control_class):
        if style & _PASSWORD_STYLE:
            return Field.PASSWORD
        return Field.LITERAL if style & _NUMBER_STYLE else Field.TEXT
    if control_class == "Button":
        return Field.LITERAL
    return Field.TERMINAL if window_class in _TERMINAL_CLASSES else None


def field_of_element(control_type: int, is_password: bool, is_read_only: bool) -> Field:
    if is_password:
        return Field.PASSWORD
    # A browser that has not yet described its page answers for any field with the page itself.
    if control_type == DOCUMENT and is_read_only:
        return Field.UNKNOWN
    return _CONTROL_TYPES.get(control_type, Field.UNKNOWN)
