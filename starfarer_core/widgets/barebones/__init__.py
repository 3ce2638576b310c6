"""BareBones Sci-Fi's tools."""
