"""What to make of a UI Automation element."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from likho.composer import Field
from likho_app.windows.fields import DOCUMENT, LITERAL_FIELDS, field_of_element
from likho_app.windows.system import Box, Sight

# In physical pixels. A box no taller than this has a line or two, so the popup can go below it.
TALLEST_LINE = 120

_TEXT_PATTERN = 10014
_IS_READ_ONLY = 30046  # UIA_ValueIsReadOnlyPropertyId; true if the element has no value at all
_HAS_VALUE = 30043  # UIA_IsValuePatternAvailablePropertyId
_CHARACTER = 0


def describe(
    element: Any, text_pattern: type, own_caret: Callable[[], Box | None], failure: type[Exception]
) -> Sight:
    """A caret that cannot be found, for which COM raises `failure`, does not hide the kind."""
    is_read_only = all(map(element.GetCurrentPropertyValue, (_HAS_VALUE, _IS_READ_ONLY)))
    kind = element.CurrentControlType
    field = field_of_element(kind, element.CurrentIsPassword, is_read_only)
    # A document may stand in for a field inside it, so it cannot tell one field from another.
    is_vague = field is Field.UNKNOWN or kind == DOCUMENT
    identity = () if is_vague else tuple(element.GetRuntimeId())
    if field in LITERAL_FIELDS:
        return Sight(field, identity)
    for find in (own_caret, partial(_selection, element, text_pattern), partial(_line, element)):
        with suppress(failure):
            if caret := find():
                return Sight(field, identity, caret)
    return Sight(field, identity)


def _selection(element: Any, text_pattern: type) -> Box | None:
    pattern = element.GetCurrentPattern(_TEXT_PATTERN)
    ranges = pattern.QueryInterface(text_pattern).GetSelection() if pattern else None
    if not ranges or not ranges.Length:
        return None
    selection = ranges.GetElement(0)
    if not (boxes := selection.GetBoundingRectangles()):  # as is documented for an empty range
        selection.ExpandToEnclosingUnit(_CHARACTER)  # widens this copy, and selects nothing
        boxes = selection.GetBoundingRectangles()
    return Box(round(boxes[0]), round(boxes[1]), 1, round(boxes[3])) if boxes else None


def _line(element: Any) -> Box | None:
    box = element.CurrentBoundingRectangle
    height = box.bottom - box.top
    return Box(box.left, box.top, 1, height) if 0 < height <= TALLEST_LINE else None
