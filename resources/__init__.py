"""Likho's data: language descriptions, packs and icons."""
