title: Hindering Descriptors
dice: d00
columns: [Descriptor]
rows:
  00-04: Sick at every jump
  05-09: Wanted in two systems
  10-14: Cannot leave a button unpressed
  15-19: In debt to a cartel
  20-24: Afraid of open sky
  25-29: Talks when nervous
  30-34: Trusts any uniform
  35-39: Hates robots, and says so
  40-44: Terrible liar
  45-49: Old wound that picks its moments
  50-54: Must have the last word
  55-59: Bets on anything
  60-64: Has a rival who is better
  65-69: Adopts strays
  70-74: Homesick
  75-79: Steals small souvenirs
  80-84: Sure that they are being followed
  85-89: Deserter
  90-94: Will not abandon cargo
  95-99: Mistaken for someone infamous
