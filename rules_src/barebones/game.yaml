title: BareBones Sci-Fi
tagline: Percentile dice, eight broad skills, psionics and starship chases.
dice:
  sides: 10       # what 2D means
  division: up
  bare_in_text: yes   # a table's 2D+1 can be tapped
quick_dice: [d00, 1D, 2D, 3D, 5D+30]
chapters:
  - quick-start
  - creation
  - species
  - checks
  - skills
  - psionics
  - combat
  - equipment
  - vehicles
  - chases
  - advancement
  - glossary
switches:
  half-for-every-score:
    label: Forgery, Gather Information and Research use half the ability
    ruling: whole-ability
  higher-roll-wins:
    label: When both sides of a contest succeed equally, the higher roll wins
    ruling: who-wins
