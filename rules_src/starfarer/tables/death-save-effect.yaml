# The tools take an effect's amount from the first dice or number in its text.
title: Death Save Effect
dice: d6
columns: [Effect]
rows:
  1: {effect: rally, result: "Second wind. Regain d3+1 HP and take a free action at once."}
  2: {effect: downed, result: "Downed. Regain d3 HP."}
  3: {effect: unconscious, result: "Unconscious."}
  4: {effect: stat_loss, result: "Unconscious. A stat that fits the wound drops by 1."}
  5: {effect: stat_loss, result: "Unconscious and scarred. A stat that fits the wound drops by d3."}
  6: {effect: bleeding, result: "Unconscious. Bleeding out: you have 2d6 rounds to live unless Medical aid stops it."}
  7+: {effect: last_action, result: "You choose how it ends. Take a final action at +4 DM, then die."}
