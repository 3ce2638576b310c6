title: Sizes
columns: [Size, Class, Such as]
rows:
  0: [Characters, "People, animals and robots of their size"]
  1: [Vehicles, "Cars, boats, small aircraft and mechs"]
  2: [Starships, "Big aircraft, fighters, scouts and escorts"]
  3: [Capital ships, The giants of a fleet]
