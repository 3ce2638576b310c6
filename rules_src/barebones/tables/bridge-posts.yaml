# The tools know each post by its effect. An unnamed crew fills them from the top.
title: Bridge Posts
columns: [Post, Naval path, Job]
rows:
  Helm: {effect: helm, result: [helm, "Maneuvers, evades and chases"]}
  Weapon Systems: {effect: weapons, result: [weapon systems, Attacks and rolls damage]}
  Engineering: {effect: engineering, result: [ship systems, Makes repairs]}
  Captain: {effect: captain, result: [tactician, Improves initiative]}
  Communications: {effect: communications, result: [communications, "Hails, scans and jams"]}
