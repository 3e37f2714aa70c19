"""What belongs to one person: their settings and their dictionary."""
