title: Languages
columns: [Language, Spoken by, It sounds like]
rows:
  Trade: [Everyone who travels, "Short words, most of them numbers"]
  Terran: [Humans, A dozen old tongues in a heap]
  Rumble: [Orrowun, Furniture being moved downstairs]
  Whistle: [Ississi, Wind in rigging]
  Quorum: [Concords, A crowded room that suddenly agrees]
  Murmur: [Velleth, Humming with a change of scent]
  Old Signal: [Nobody living, Whatever the ruins are still broadcasting]
