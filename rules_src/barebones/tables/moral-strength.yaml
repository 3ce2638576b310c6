title: Strength of a Moral Aspect
dice: d10
columns: [Strength]
rows:
  1-6: Somewhat
  7-9: Very
  10: Totally
