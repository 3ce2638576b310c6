"""The `starfarer` command."""
