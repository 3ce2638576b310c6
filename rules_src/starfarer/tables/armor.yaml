title: Armor
columns: [Target wears, To hit]
rows:
  No Armor: 6+
  Modest Armor: 8+
  Full Armor: 10+
