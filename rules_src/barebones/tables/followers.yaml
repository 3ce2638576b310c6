title: Followers
columns: [Commander level, Followers]
rows:
  3: 1D/2
  4: 1D
  5: 2D
