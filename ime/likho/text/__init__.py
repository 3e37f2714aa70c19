"""Whole texts: convert, label and search."""
