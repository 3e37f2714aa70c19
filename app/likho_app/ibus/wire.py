"""IBus's objects as D-Bus variants. Each is a structure: type name, attachments, then fields."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Any

Variant = tuple[str, Any]

_UNDERLINE, _SINGLE = 1, 1


class PropertyType(IntEnum):
    NORMAL = 0
    TOGGLE = 1
    RADIO = 2
    MENU = 3


def structure(name: str, signature: str, *fields: object) -> Variant:
    return f"(sa{{sv}}{signature})", (name, {}, *fields)


def text(content: str, *, underlined: bool = False) -> Variant:
    underline = structure("IBusAttribute", "uuuu", _UNDERLINE, _SINGLE, 0, len(content))
    attributes = structure("IBusAttrList", "av", [underline] if underlined else [])
    return structure("IBusText", "sv", content, attributes)


def lookup_table(
    candidates: Iterable[str],
    labels: Iterable[str],
    page_size: int,
    cursor: int | None,
    *,
    vertical: bool,
) -> Variant:
    is_round = True
    return structure(
        "IBusLookupTable",
        "uubbiavav",
        *(page_size, cursor or 0, cursor is not None, is_round, int(vertical)),
        [text(candidate) for candidate in candidates],
        [text(label) for label in labels],
    )


def property_list(properties: Sequence[Variant]) -> Variant:
    return structure("IBusPropList", "av", list(properties))


def menu_item(
    key: str,
    kind: PropertyType,
    label: str,
    *,
    checked: bool = False,
    symbol: str = "",
    children: Sequence[Variant] = (),
) -> Variant:
    icon, tooltip, is_sensitive, is_visible = "", text(label), True, True
    return structure(
        "IBusProperty",
        "suvsvbbuvv",
        *(key, int(kind), text(label), icon, tooltip, is_sensitive, is_visible, int(checked)),
        *(property_list(children), text(symbol)),
    )
