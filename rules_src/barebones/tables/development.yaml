title: Development Checklist
columns: ["In this game session, did you", DP]
rows:
  Take part: 1
  Get closer to the party's goal: 1
  Play a descriptor: 1
  Stay true to your moral code at a cost: 1
  Do something that the table will retell: 1
