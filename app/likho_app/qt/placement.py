"""Where the popup goes: plain geometry, with no window."""

from PyQt6.QtCore import QPoint, QRect, QSize

# Leaves the underline and the vowel signs below a line in view.
GAP = 4


def place(size: QSize, word: QRect, screen: QRect, *, right_to_left: bool = False) -> QPoint:
    """Return the top left corner for a popup that starts where `word` does and stays on screen.

    It goes below the word, or above where there is no room. A screen may lie at negative
    coordinates, as one to the left of the primary screen does.
    """
    x = word.x() + word.width() - size.width() if right_to_left else word.x()
    y = word.y() + word.height() + GAP
    screen_bottom = screen.y() + screen.height()
    if y + size.height() > screen_bottom:
        y = word.y() - GAP - size.height()
    return QPoint(
        max(screen.x(), min(x, screen.x() + screen.width() - size.width())),
        max(screen.y(), min(y, screen_bottom - size.height())),
    )
