"""The language server, which brings Likho to text editors."""
