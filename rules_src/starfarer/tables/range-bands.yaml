# Nearest first. The weapons are melee, thrown and ranged.
title: Range Bands
columns: [Band, Weapons that work, Attack DM, Flee DM]
rows:
  Close: [Melee, 0, −2]
  Medium: [Thrown and ranged, 0, 0]
  Far: [Ranged, 0, 0]
  Distant: [Ranged, −2, +2]
