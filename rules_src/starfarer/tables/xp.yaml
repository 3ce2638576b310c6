# Past the last row, the steps go on growing as the last ones did.
title: Experience
columns: [Level, Total XP]
rows:
  1: 1
  2: 3
  3: 6
  4: 10
  5: 15
