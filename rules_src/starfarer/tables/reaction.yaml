title: Reaction
dice: 2d6
columns: [Reaction]
rows:
  5-: Negative
  6-8: Neutral
  9+: Positive
