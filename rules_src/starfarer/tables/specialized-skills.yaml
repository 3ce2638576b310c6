title: Specialized Skills
dice: d6
columns: [Skill]
rows:
  1: Medical
  2: Admin
  3: Cultural Studies
  4: Pharmacology
  5: Astrobiology
  6: Engineering
