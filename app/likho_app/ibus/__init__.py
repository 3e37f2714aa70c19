"""Likho as IBus engines, one for each language, spoken to over D-Bus."""
