# Mildest first: the first row knocks enemies out instead of killing them.
title: Damage
columns: [Harm, Damage, Enough to, Such as]
rows:
  Less than lethal: [d3, Hurt but not kill, "Fists, stunners"]
  Lethal: [d6, Kill someone, "Blades, guns"]
  Breaching: [2d6, Open up a wall, Breaching charges]
  Anti-vehicle: [4d6, Wreck an engine block, Rockets]
