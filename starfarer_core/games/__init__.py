"""One package for each game, and the parts that games share."""
