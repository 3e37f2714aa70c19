"""Between the pixels of Windows, of Qt and of SendInput: plain geometry."""

from collections.abc import Sequence
from typing import NamedTuple

from likho_app.windows.system import Box

_MOUSE_RANGE = 65536


class Monitor(NamedTuple):
    """As Qt has it: the corner stays in physical pixels, and only the size is scaled down."""

    box: Box
    scale: float

    def distance(self, x: int, y: int) -> float:
        """From a physical point; 0 on the monitor itself."""
        left, top, width, height = self.box
        across = max(left - x, 0, x - (left + width * self.scale - 1))
        down = max(top - y, 0, y - (top + height * self.scale - 1))
        return across + down


def to_logical(caret: Box, monitors: Sequence[Monitor]) -> Box:
    """Scale a physical box about the corner of the monitor that it is on, or nearest to."""
    box, scale = min(
        monitors, key=lambda monitor: monitor.distance(caret.x, caret.y + caret.height // 2)
    )
    width, height = max(round(caret.width / scale), 1), max(round(caret.height / scale), 1)
    x, y = round((caret.x - box.x) / scale), round((caret.y - box.y) / scale)
    return Box(
        box.x + max(0, min(x, box.width - width)),
        box.y + max(0, min(y, box.height - height)),
        width,
        height,
    )


def to_mouse_units(x: int, y: int, desktop: Box) -> tuple[int, int]:
    """SendInput counts 0 to 65,535 across the whole desktop. Aim at the middle of the pixel."""
    return (
        int((x - desktop.x + 0.5) * _MOUSE_RANGE / desktop.width),
        int((y - desktop.y + 0.5) * _MOUSE_RANGE / desktop.height),
    )
