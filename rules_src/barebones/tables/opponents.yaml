# The tools read the first eight cells. "Resist" serves for every ability but DEX.
title: Opponents
columns: [Opponent, BP, DR, INIT, DEX, Resist, Attack, Damage, Weapon, In a fight]
rows:
  Street thug: [20, 0, 1, 45, 40, 35, 1D+1, Melee, Runs when hurt]
  Port guard: [25, 2, 1, 50, 45, 45, 1D+3, Ranged, Calls for two more each minute]
  Pirate: [26, 2, 1, 55, 45, 50, 2D, Ranged, Takes a hostage if losing]
  Pirate captain: [34, 3, 2, 65, 60, 68, 2D+3, Melee, Offers terms that she may even keep]
  Marine: [32, 5, 2, 60, 55, 63, 2D+2, Ranged, Advances in pairs]
  Assault trooper: [34, 11, 1, 45, 60, 70, 3D, Ranged, "In power armor, which a Tech can jam"]
  Assassin: [26, 1, 3, 75, 60, 73, 3D, Melee, Strikes once and leaves]
  Rogue psionic: [22, 1, 2, 50, 75, 65, 3D, Psionic, Goes for the best armored]
  Security drone: [10, 2, 2, 65, 30, 45, 1D+2, Ranged, Flies and never tires]
  War robot: [50, 7, 1, 30, 50, 58, 3D+2, Ranged, Obeys its last order to the letter]
  Razorback hound: [18, 1, 2, 65, 35, 52, 1D+4, Melee, Hunts in threes]
  Dune leviathan: [90, 4, 1, 20, 70, 55, 4D, Melee, Follows the heaviest footsteps]
