"""Dice: sources of faces, notation, rolling and exact odds."""
