title: Helpful Descriptors
dice: d00
columns: [Descriptor]
rows:
  00-04: Never forgets a face
  05-09: Raised on a freighter
  10-14: Calm when alarms sound
  15-19: Owed a favor in every port
  20-24: Light sleeper
  25-29: Can fix it with tape
  30-34: Honest face
  35-39: Reads the fine print
  40-44: Iron stomach
  45-49: Ex-customs officer
  50-54: Always knows the way out
  55-59: Good with children and robots
  60-64: At home in zero gravity
  65-69: Wins at cards
  70-74: Minor noble, major manners
  75-79: Hears an engine going wrong
  80-84: Patient as a stone
  85-89: Famous on one small moon
  90-94: Collects languages' insults
  95-99: Always packs a spare
