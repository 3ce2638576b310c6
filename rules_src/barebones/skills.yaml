# The first score is the skill's own. `whole` scores use all of the ability, not half.
# `gear` is what the generator reaches for first.
Agent:
  summary: Spies, investigators and people who know the wrong people.
  untrained: yes
  scores:
    Agent: {ability: DEX}
    Deception: {ability: WIL}
    Forgery and disguise: {ability: LOG, whole: yes}
    Gather Information: {ability: WIL, whole: yes}
    Research: {ability: LOG, whole: yes}
  gear: [Security tools, Disguise kit]
Commander:
  summary: Leaders, in a firefight or across a table.
  scores: {Commander: {ability: WIL}}
  gear: [Comlink, Translator]
Pilot:
  summary: Anyone who flies, drives or crews a vehicle.
  scores: {Pilot: {ability: LOG}}
  paths: [helm, communications, weapon systems, tactician, ship systems]
  gear: [Vacuum suit, Astrogation slate]
Psionic:
  summary: Minds that reach outside their skulls.
  scores: {Psionic: {ability: WIL}}
  gear: [Focus stone]
Scientist:
  summary: Researchers, scholars and doctors.
  scores: {Scientist: {ability: LOG}}
  paths: [medicine, biology, physics, chemistry, astronomy, engineering, archaeology, psychology, researcher, historian, administration]
  gear: [Medkit, Hand scanner]
Scout:
  summary: Colonists, trackers and first-in surveyors.
  untrained: yes
  scores: {Scout: {ability: LOG}}
  gear: [Survival pack, Binoculars]
Soldier:
  summary: Marines, mercenaries and bar-room veterans.
  untrained: yes
  scores:
    Ranged: {ability: DEX}
    Melee: {ability: STR}
  gear: [Flak vest]
Tech:
  summary: Hackers, mechanics and builders of things that should not work.
  scores: {Tech: {ability: LOG}}
  gear: [Tool rig, Hacking deck]
