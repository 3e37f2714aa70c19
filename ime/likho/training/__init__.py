"""Making and scoring packs. Typing never imports this package."""
