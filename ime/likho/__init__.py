"""Likho: type Indic languages in Roman letters.

>>> import likho
>>> likho.load("hi").suggest("namaste")[0]
'नमस्ते'
>>> likho.convert("mera naam raam hai.", "roman", "hi")
'मेरा नाम राम है।'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from likho.errors import LikhoError

if TYPE_CHECKING:
    from likho.suggest.engine import load
    from likho.text.convert import convert
    from likho.text.label import label

__version__ = "0.1.0"
__all__ = ["LikhoError", "convert", "label", "load"]

# Imported on first use, so that each command pays only for what it calls.
_HOMES = {"load": "suggest.engine", "convert": "text.convert", "label": "text.label"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    function = globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    return function
