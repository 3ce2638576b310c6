title: Institutional Skills
dice: d6
columns: [Skill]
rows:
  1: Medical
  2: Sector Law
  3: Astrobiology
  4: Cybernetics
  5: Superintelligences
  6: Genemodding
