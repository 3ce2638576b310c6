"""BareBones Sci-Fi, the d00 game."""
