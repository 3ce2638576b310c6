"""Starfarer's tools."""
