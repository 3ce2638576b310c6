title: Landlord Skills
dice: d6
columns: [Skill]
rows:
  1: Fraud
  2: Bribery
  3: Sector Law or Admin
  4: Pharmacology
  5: Piloting (vehicle type)
  6: Engineering or Computing
