"""The light and dark looks."""

from PyQt6.QtCore import Qt
from PyQt6.QtGui import QColor, QGuiApplication, QPalette
from PyQt6.QtWidgets import QApplication

_Role = QPalette.ColorRole
# Roles, then their light and dark colours. Text has a contrast of 4.5 or more on its ground.
_COLOURS = (
    ((_Role.Window,), "#f4f2ee", "#26282c"),
    ((_Role.Base, _Role.ToolTipBase, _Role.Light), "#ffffff", "#1b1d20"),
    ((_Role.AlternateBase, _Role.Midlight), "#f7f5f1", "#2d3035"),
    ((_Role.Button,), "#fbfaf8", "#383b41"),
    ((_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText), "#1f2226", "#e9e7e3"),
    ((_Role.PlaceholderText,), "#666a70", "#a2a6ad"),
    ((_Role.Mid, _Role.Dark), "#c9c5bd", "#54585f"),
    ((_Role.Highlight, _Role.Accent, _Role.Link), "#0f6b72", "#6cc9cf"),
    ((_Role.HighlightedText,), "#ffffff", "#10282a"),
)
_DISABLED = QColor("#8b8e93")
_OUTLINED = ("QCheckBox", "QMenu", "QLineEdit", "QListWidget")
# Amber stands out on both grounds.
MARK_COLOUR = QColor("#d98a00")


def apply_theme(theme: str) -> None:
    """Colour every window: `theme` is `light`, `dark` or `system`."""
    hints = QGuiApplication.styleHints()
    assert hints
    dark = theme == "dark" or (theme == "system" and hints.colorScheme() == Qt.ColorScheme.Dark)
    palette = QPalette()
    for roles, light_colour, dark_colour in _COLOURS:
        for role in roles:
            palette.setColor(role, QColor(dark_colour if dark else light_colour))
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, _DISABLED)
    if palette != QApplication.palette():
        QApplication.setPalette(palette)
        # Fusion draws an outline in a darker window colour, which a dark theme would not show.
        if dark:
            palette.setColor(_Role.Window, _DISABLED)
        for kind in _OUTLINED:
            QApplication.setPalette(palette, kind)
