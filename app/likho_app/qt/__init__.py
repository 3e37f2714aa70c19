"""Likho's windows, and `attach`, which brings its typing to any Qt text widget."""

from likho.errors import LikhoError


def require_qt() -> None:
    """Qt needs libraries of the system's, which pip cannot bring."""
    try:
        import PyQt6.QtWidgets  # noqa: F401
    except ImportError as error:
        raise LikhoError(f"Qt cannot be loaded, so no window can open: {error}") from None
