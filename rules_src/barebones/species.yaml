Human:
  about: Late to the stars and already everywhere. Other peoples find them stubborn, sociable and hard to get rid of.
  move: 8
  bonuses: {WIL: 10}
  resistance: 10
  descriptors: 3
  language: Terran
  given: [Ada, Amaru, Basim, Brisa, Chidi, Dagny, Dario, Eleni, Femi, Greer, Haru, Idris, Imani, Jorun, Kofi, Lazlo, Mei, Noor, Oksana, Priya, Rafiq, Soren, Thandi, Wen, Ximena, Yuki]
  family: [Abara, Bakshi, Brandt, Calloway, Dekker, Diallo, Farouk, Haddad, Huang, Ibarra, Kamara, Lindqvist, Machado, Moreau, Novak, Okonkwo, Rahimi, Sato, Tran, Varga, Yilmaz]
Orrowun:
  about: Slab-shouldered miners from a heavy world, with hide like cooled lava. They speak slowly because they consider a sentence a promise.
  move: 6
  bonuses: {STR: 10}
  hide: 1
  trait: You see in the dark by heat, out to 10 spaces, and you sink in water.
  language: Rumble
  given: [Bauld, Dorrum, Gault, Hessock, Kolm, Marl, Norrag, Ondra, Schist, Tuff, Ulgra, Vorrow]
  family: [Deepseam, Slowfire, Underweight, Ninth-Shaft, Coldvein, Oathkept, Ashmother, Loadbearer]
Ississi:
  about: Long-limbed gliders who grew up in the cloud forests of a gas giant's moon. They sleep hanging, and regard floors as a fad.
  move: 10
  bonuses: {DEX: 10}
  trait: You glide 3 spaces for each one that you drop, and falls do not harm you while you are awake in an atmosphere.
  language: Whistle
  given: [Eesh, Fli, Hyssa, Iriil, Kiwhi, Lirra, Pirrit, Quee, Siiv, Tirri, Wheel, Ziri]
  family: [Updraft, High Bough, Stormrider, Late Dusk, Thin Air, Second Wind, Farfall, Brightwing]
Concord:
  about: A few thousand thumb-sized creatures that share one pressure suit and, on most days, one opinion. A Concord says "we", and means it.
  move: 7
  bonuses: {LOG: 10}
  trait: Your suit holds 8 hours of air. You can send one member up to 5 spaces through any gap, and learn what it saw when it returns.
  language: Quorum
  given: [Ample, Broad, Cautious, Narrow, Provisional, Reluctant, Rousing, Silent, Slim, Standing, Uneasy, Working]
  family: [Majority, Consensus, Coalition, Assembly, Agreement, Caucus, Plurality, Committee]
Velleth:
  about: Tall, eyeless people from a world of endless fog, who perceive through a crown of fronds. They find it odd that others have to ask how you are.
  move: 8
  bonuses: {WIL: 10}
  trait: You sense shapes and movement within 10 spaces, through smoke or darkness. You cannot see color, or read a screen without a reader.
  language: Murmur
  given: [Aume, Ellume, Halen, Ioma, Lume, Maelis, Nuala, Omme, Selu, Thaum, Ulime, Yelle]
  family: [of the Low Mist, of the Still Pool, of the Warm Stone, Who Listens, Who Waited, of the Long Rain, Twice-Woken, of No Shore]
