# A row's effect names its opponent. Its first dice, if it has any, say how many there are.
title: Encounters
dice: d66
columns: [Encounter]
rows:
  11: {effect: Dock tough, result: "d3+1 dock toughs, on strike and drunk, have taken the party for replacement labor."}
  12: {effect: Dock tough, result: "d3 dock toughs are beating a customs clerk who would not lose their boss's paperwork."}
  13: {effect: Dock tough, result: "d3+1 dock toughs are collecting an air tax at a hatch that they painted red this morning."}
  14: {effect: Ganger, result: "d3+1 gangers, none over sixteen, must rob someone tonight to earn their jackets."}
  15: {effect: Ganger, result: "d3 gangers are carrying a wounded friend, and will take a medic by force if asking fails."}
  16: {effect: Ganger, result: "d3+2 gangers wait to ambush a rival crew, whose colors one of the party is wearing."}
  21: {effect: Pirate, result: "d3+1 pirates are posing as a rescue team. Their uniforms still have the holes in them."}
  22: {effect: Pirate, result: "d3 pirates, marooned by their captain, will trade her course for a ride or steal the ride."}
  23: {effect: Pirate, result: "d3+1 pirates are arguing over a stolen crate, which has begun to knock from the inside."}
  24: {effect: Security guard, result: "d3+1 security guards are sealing the section, and will not say what is in it with you."}
  25: {effect: Security guard, result: "d3 security guards are one arrest short of quota, ten minutes before the shift ends."}
  26: {effect: Security guard, result: "d3 security guards, unpaid for months, are looting the warehouse that they guard."}
  31: {effect: Marine, result: "d3 marines are escorting a prisoner, who calls out to one of the party by name."}
  32: {effect: Marine, result: "A marine, thawed from a lost pod, still holds this spot in a war that ended long ago."}
  33: {effect: Marine, result: "d3 marines have deserted with their armor, and cannot afford to leave witnesses."}
  34: {effect: Bounty hunter, result: "A bounty hunter has a warrant with a party member's face and someone else's crimes."}
  35: {effect: Bounty hunter, result: "A bounty hunter, cuffed to a dead fugitive, needs help to move the body before rivals come."}
  36: {effect: Bounty hunter, result: "A bounty hunter has come to repossess an implant. It is in someone that the party needs."}
  41: {effect: Zealot, result: "d6 zealots are venting a habitat's stores into space as an offering to the Void."}
  42: {effect: Zealot, result: "d3+1 zealots carry a dead superintelligence on a litter. It said that the party would come."}
  43: {effect: Zealot, result: "d3+2 zealots are hunting the genemodded door to door, with a scanner that is wrong half the time."}
  44: {effect: Scavenger, result: "d3+1 scavengers are stripping a shuttle. The pilot is still strapped in, and objecting."}
  45: {effect: Scavenger, result: "d3 scavengers run a false distress beacon, and have a net rigged over it."}
  46: {effect: Scavenger, result: "d3+2 scavengers, a family, are hauling a leaking reactor core home to keep warm."}
  51: {effect: Sentry drone, result: "d3 sentry drones demand a password that was last changed before anyone here was born."}
  52: {effect: Sentry drone, result: "A sentry drone follows the party, streaming to someone who whispers through its speaker."}
  53: {effect: Sentry drone, result: "d3+2 sentry drones herd everyone towards an evacuation lock with no ship on the other side."}
  54: {effect: Loader robot, result: "A loader robot has a manifest that lists one of the party as outbound cargo."}
  55: {effect: Loader robot, result: "A loader robot is walling off the only exit with crates, neatly and very fast."}
  56: {effect: Loader robot, result: "A loader robot, driven by a runaway child, is heading for the governor's yacht."}
  61: {effect: Vent stalker, result: "A vent stalker repeats its last victim's cry for help from inside the ducting."}
  62: {effect: Vent stalker, result: "A vent stalker in a jeweled collar has escaped. Its owner will pay only if it is unhurt."}
  63: {effect: Vent stalker, result: "d3 vent stalkers have nested on the warm side of the one working airlock."}
  64: {effect: Hull ticks, result: "d6 clusters of hull ticks are eating the seal of a window with vacuum behind it."}
  65: {effect: Hull ticks, result: "d3+1 clusters of hull ticks spill from a spacesuit that walked up and asked for water."}
  66: {effect: Hull ticks, result: "d6 clusters of hull ticks guard an egg mass that any pharmacist would kill for."}
