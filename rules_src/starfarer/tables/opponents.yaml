# The tools read the first six cells. Damage is dice, and the weapon is melee, thrown or ranged.
title: Opponents
columns: [Opponent, HP, SPD, DM, Armor, Weapon, Damage, In a fight]
rows:
  Dock tough: [6, 7, 0, No Armor, Melee, d3, Quits when the loudest one drops]
  Ganger: [5, 8, 0, No Armor, Ranged, d6, "Fires early, misses often, runs for cousins"]
  Pirate: [7, 7, +1, Modest Armor, Ranged, d6, Wants the cargo in one piece]
  Security guard: [7, 6, 0, Modest Armor, Ranged, d3, "Stuns, cuffs and calls it in"]
  Marine: [9, 8, +2, Full Armor, Ranged, d6, Never alone and never in the open]
  Bounty hunter: [11, 10, +3, Modest Armor, Ranged, d6, "Picks one target, and is paid more for alive"]
  Zealot: [5, 7, +1, No Armor, Melee, d6, Does not flee]
  Scavenger: [5, 9, 0, No Armor, Thrown, d6, Grabs something and scatters]
  Sentry drone: [3, 11, 0, No Armor, Ranged, d3, Shrieks for backup in the second round]
  Loader robot: [14, 3, −1, Full Armor, Melee, 2d6, Treats people as misplaced freight]
  Vent stalker: [8, 11, +2, No Armor, Melee, d6, Drags off whoever falls first]
  Hull ticks: [2, 5, 0, Modest Armor, Melee, d3, Drop from above onto anything warm]
