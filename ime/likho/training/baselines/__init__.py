"""Published methods, to measure Likho against. Nothing else in Likho uses them.

Each is a class that is made from pairs of words, and then called with a word to convert it.
"""
