title: Encounter Distance
dice: d6
columns: [Range band]
rows:
  1-: Close
  2-3: Medium
  4-5: Far
  6+: Distant
