"""Everything in Likho that meets a person or a desktop."""
