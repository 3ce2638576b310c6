title: Armor
columns: [Armor, DR, Credits]
rows:
  Padded jumpsuit: [1, 8]
  Mesh coat: [2, 25]
  Flak vest: [3, 50]
  Combat plate: [5, 200]
  Armored vacuum suit: [6, 450]
