title: Power Armor
columns: [Suit, DR, Credits, Hours of charge, It also]
rows:
  Loader frame: [6, 900, 12, Lifts a ton]
  Ranger suit: [8, 2500, 24, Leaps 10 spaces as a move]
  Assault suit: [11, 6000, 6, Walks through interior walls]
