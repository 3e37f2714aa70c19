"""The font for each language."""

from collections.abc import Iterable

from PyQt6.QtGui import QFont, QGuiApplication

from likho.scripts import Language, load_language


def font_for(language: Language, points: float, others: Iterable[str] = ()) -> QFont:
    """The language's families come first, then those of the languages with the `others` codes.

    The desktop's font comes last, because it may hold a script and draw it badly.
    """
    families = [family for code in others for family in load_language(code).fonts]
    font = QGuiApplication.font()
    font.setFamilies([*language.fonts, *families, *font.families()])
    font.setPointSizeF(points)
    return font
