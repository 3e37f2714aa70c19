"""Builds the installers. It starts from the standard library alone, and fetches the rest."""
