title: Experimental Devices
columns: [Device, Effect, Charges, Days, Credits]
rows:
  Clotting nano-booster: [Heal at level 1, 1, 1, 15]
  Scrubber nano-booster: [Bio-metric Repair at level 2, 1, 1, 20]
  Tangle charge: [Entangle at level 2, 2, 2, 40]
  Memory tape: [One skill at level 1 for an hour, 1, 4, 60]
  Reflex splice: [Aid at level 1 on yourself, 3, 7, 150]
  Arc gauntlet: [Offensive Strike at level 1, 3, 7, 180]
  Shield belt: [Protection at level 2 on yourself, 3, 10, 250]
  Grav soles: [Transport at level 2, 3, 10, 220]
