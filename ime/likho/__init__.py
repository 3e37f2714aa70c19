"""Likho: type Indic languages in Roman letters."""

__version__ = "0.1.0"
