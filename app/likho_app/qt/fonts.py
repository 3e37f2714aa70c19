"""The font for each language."""

from PyQt6.QtGui import QFont, QGuiApplication

from likho.scripts import Language


def font_for(language: Language, points: float) -> QFont:
    """The language's own families come first: a desktop's font may hold the script, ill drawn."""
    font = QGuiApplication.font()
    font.setFamilies([*language.fonts, *font.families()])
    font.setPointSizeF(points)
    return font
