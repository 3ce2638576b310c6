title: Common Skills
dice: d6
columns: [Skill]
rows:
  1: Melee Combat (weapon)
  2: Ranged Combat (weapon)
  3: Survival (Worlds or Void)
  4: Piloting (vehicle type)
  5: Tech Repairs
  6: Computing
