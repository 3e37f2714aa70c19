"""The dictionary window."""
