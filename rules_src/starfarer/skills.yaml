# What each skill covers, the stat that usually goes with it, and items for new characters.
# A speciality's `kind` lets a table row ask for only some: "Piloting (planet-based vehicle)".
Admin:
  stat: INT
  covers: Permits, manifests and budgets, and knowing which desk can really say yes.
  items: [Pad of pre-stamped customs forms, Notary's seal, Port authority lanyard, Ledger slate with two sets of books, Binder of tariff loopholes, Queue-priority token, Self-inking DENIED stamp, Directory of harbourmasters]
Astrobiology:
  stat: INT
  covers: Alien life. What it eats, how it breeds, and whether you are either to it.
  items: [Specimen jar that ticks, Handheld gene sniffer, Annotated field guide, Spore mask and swabs, Folding live trap, Pocket microscope, Pheromone lure kit, Tame lichen in a tin]
Bribery:
  stat: PRV
  covers: Finding someone's price and paying it so that nobody has to call it a bribe.
  items: [Roll of untraceable credit chits, Bottle of real whisky, Box seats to the null-g opera, Case of uncut opals, Blank consultancy contract, Tin of planet-grown coffee, Little book of favours owed, Bearer bonds in a hatbox]
Computing:
  stat: INT
  covers: Writing code, digging through data and getting into systems that want you out.
  items: [Sticker-covered intrusion deck, Ring of data spikes, Wrist terminal, Signal tap and cable, Drive of stale exploits, Jailbroken maintenance tablet, Keycard cloner, Pocket daemon with opinions]
Cultural Studies:
  stat: INT
  covers: The languages, faiths, histories and table manners of the Sector's peoples.
  items: [Translator earpiece, Phrasebook of dead dialects, Case of guest-gifts, Pilgrim's sash, Recorder full of work songs, Atlas of feuds, Tea set for negotiations, Reversible mourning coat]
Cybernetics:
  stat: INT
  covers: Fitting, tuning and shutting down implants and artificial limbs.
  items: [Nerve-splicing kit, Spare hand (left), Implant scanner, Case of mismatched eyes, Limb override key, Roll of synthetic skin, Neural probe, Anti-rejection patches]
Engineering:
  stat: INT
  covers: Designing and overhauling reactors, drives, hulls and other things too big to carry.
  items: [Plasma cutter, Hull-stress scanner, Tube of starship schematics, Reactor dosimeter, Hydraulic spreader, Can of breach foam, Magnetic boots, Arm-length torque wrench]
Extortion:
  stat: STR
  covers: Finding what someone fears to lose, and making them believe you would take it.
  items: [Envelope of photographs, Directional microphone, Voice scrambler, Debt collector's ledger, Conspicuous bolt cutters, Dead-man's-switch pager, Gang signet ring, Button camera]
Fraud:
  stat: INT
  covers: False papers, false names and stories that hold up for just long enough.
  items: [Three passports with one face, Hologram seal printer, Inspector's badge (fake), Deed to a moon that does not exist, Fingerprint gloves, Marked deck, Expensive-looking suit, Prospectus for a sure thing]
Genemodding:
  stat: INT
  covers: Reading and rewriting living genes, and spotting where someone else has.
  items: [Portable gene splicer, Chilled rack of viral vectors, Glowing lab mouse, Stolen genome on a wafer, Tissue culture flask, Unlabelled trait injector, Pocket sequencer, Seeds under patent]
Medical:
  stat: INT
  covers: First aid, diagnosis and surgery. This is the skill that stops someone bleeding out.
  items: [Trauma kit, Wound stapler, Diagnostic wand, Field surgery roll, Bags of synthetic blood, Clotting foam, Folding stretcher, Second-hand defibrillator]
Melee Combat:
  stat: STR
  covers: Fighting at arm's length with one kind of weapon.
  items: [Heirloom weapon]
  specify: weapon
  specialities:
    knife: {items: [Ceramic boot knife, Vibro-knife, Rigger's hook knife]}
    sword: {items: [Boarding cutlass, Monofilament sabre, Duelling rapier]}
    axe: {items: [Bulkhead fire axe, Ice miner's pick-axe, Powered hatchet]}
    hammer: {items: [Piston maul, Dockhand's sledge, Prospector's hammer]}
    spear: {items: [Telescoping spear, Boarding pike, Cargo gaff]}
    chain: {items: [Weighted tow chain, Razor lash]}
    baton: {damage: Less than lethal, items: [Shock baton, Riot tonfa, Livestock prod]}
    fists: {damage: Less than lethal, items: [Weighted gloves, Prizefighter's hand wraps]}
Pharmacology:
  stat: INT
  covers: Making, naming and dosing drugs, poisons and their antidotes.
  items: [Bandolier of stims, Suitcase drug lab, Broad-spectrum antitoxin, Sleeper patches, Prescription pad, Reagent test strips, Vial of truth serum (expired), Inhaler of something blue]
Piloting:
  stat: SPD
  covers: Flying, driving or sailing one type of vehicle when it matters how well.
  items: [Scuffed flight helmet, Lucky dashboard idol, Universal ignition key]
  specify: vehicle type
  specialities:
    hoverbike: {kind: planet-based vehicle, items: [Mirrored racing helmet, Armoured riding gloves, Hoverbike hotwire kit]}
    ground car: {kind: planet-based vehicle, items: [Set of false plates, Traffic scanner, Tyre iron and jack]}
    crawler: {kind: planet-based vehicle, items: [Dust goggles, Winch cable, Map of the salt flats]}
    skimmer: {kind: planet-based vehicle, items: [Pocket weather radar, Parachute, Crop-duster's jacket]}
    walker: {kind: planet-based vehicle, items: [Control gauntlets, Spare gyro, Loader's hard hat]}
    submersible: {kind: planet-based vehicle, items: [Sonar headphones, Rebreather, Depth charts]}
    shuttle: {items: [Book of landing codes, Re-entry calculator, Beacon flares]}
    freighter: {items: [Star charts with pencilled shortcuts, Spare transponder, Dead captain's logbook]}
    starfighter: {items: [G-suit, Helmet with a targeting visor, Squadron jacket]}
    yacht: {items: [Regatta sextant, Commodore's cap, Marina pass for nine systems]}
Ranged Combat:
  stat: SPD
  covers: Shooting or throwing one kind of weapon.
  items: [Heirloom weapon]
  specify: weapon
  specialities:
    pistol: {items: [Slug revolver, Snub laser pistol, Pearl-handled needler]}
    rifle: {items: [Gauss rifle, Colonial hunting rifle, Surplus laser rifle]}
    carbine: {items: [Folding marine carbine, Recoilless carbine]}
    shotgun: {items: [Sawn-off scattergun, Flechette deck-sweeper]}
    bow: {items: [Carbon recurve bow, Magnetic crossbow]}
    harpoon gun: {items: [Salvager's harpoon gun, Gas-powered speargun]}
    stunner: {damage: Less than lethal, items: [Police stunner, Sonic palm pistol]}
    throwing knives: {weapon: thrown, items: [Brace of throwing knives, Glass throwing darts]}
    bolas: {weapon: thrown, damage: Less than lethal, items: [Shock bolas, Herder's bolas]}
Sector Law:
  stat: INT
  covers: Statutes, contracts and salvage rights, and arguing them before whoever has the guns.
  items: [Sector code on a cracked slate, Advocate's collar, Blank writ of salvage, Sworn-testimony recorder, Letter of marque (lapsed), Contract analyser, Bail bond vouchers, Judge's private number]
Streetwise:
  stat: INT
  covers: Who runs the block, where to buy what is banned, and when to leave.
  items: [Burner comms, Lockpicks, Map of the service tunnels, Coat with eleven pockets, Fence's calling card, Chalk for gang signs, Carton of trade cigarettes, Key to a safe house]
Superintelligences:
  stat: INT
  covers: Understanding, questioning and bargaining with minds far larger than yours.
  items: [Shard of a dead mind, Faraday hood, Book of safe questions, Air-gapped interview box, Paradox flash cards, Oracle access token, Hardware kill switch, Letter from a machine]
Survival:
  stat: INT
  covers: Staying alive far from help, either on wild planets (Worlds) or in vacuum (Void).
  items: [Emergency rations]
  specify: Worlds or Void
  specialities:
    Worlds: {items: [Pop-up storm tent, Water reclaimer, Climbing line and pitons, Thermal cloak, Is-it-edible tester, Solar stove]}
    Void: {items: [Patched vacuum suit, Spare oxygen bottle, Tether and grapnel, Rescue bubble, Hand thruster, Distress beacon]}
Tech Repairs:
  stat: INT
  covers: Getting broken devices going again with whatever is to hand.
  items: [Multitool, Roll of hull tape, Soldering glove, Bag of salvaged parts, Palm-sized repair drone, Circuit tester, Pocket fabricator, Percussive maintenance mallet]
