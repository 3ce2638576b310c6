title: Moral Code
columns: [Either, Or]
rows:
  Kind: Cruel
  Focused: Unfocused
  Selfless: Selfish
  Honorable: Deceitful
  Brave: Cowardly
