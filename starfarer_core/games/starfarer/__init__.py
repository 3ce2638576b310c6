"""Starfarer, the 2d6 game."""
