title: Vehicles
columns: [Vehicle, Size, Movement, Initiative, BP, DR, Maneuvering, Weapons, Minimum crew]
note: BP, DR and weapons are in each vehicle's own scale.
rows:
  Hoverbike: [1, 300 km/h, 3, 12, 0, +20, 1D, 1]
  Survey crawler: [1, 60 km/h, 1, 30, 3, 0, 1D+2, 1]
  Battle tank: [1, 80 km/h, 1, 40, 5, −10, 3D, 3]
  Starfighter: [2, 6 g, 3, 16, 1, +20, 2D, 1]
  Free trader: [2, 2 g, 1, 35, 3, 0, 1D+3, 2]
  Patrol escort: [2, 4 g, 2, 40, 4, +10, 2D+3, 5]
  Bulk hauler: [3, 0.5 g, 1, 30, 1, −20, 1D, 12]
  Cruiser: [3, 2 g, 2, 40, 4, −10, 3D, 200]
  Dreadnought: [3, 1 g, 1, 60, 6, −20, 4D, 900]
