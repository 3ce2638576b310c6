title: Streetrat Skills
dice: d6
columns: [Skill]
rows:
  1: Fraud
  2: Extortion
  3: Streetwise or Cultural Studies
  4: Pharmacology
  5: Piloting (planet-based vehicle)
  6: Tech Repairs or Computing
