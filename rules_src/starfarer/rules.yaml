# Every number of Starfarer that is not in a table. The chapters and the tools both read these.
stats:
  STR: Strength
  SPD: Speed
  INT: Intellect
  PRV: Privilege

creation:
  stat_dice: 2d6
  hp_stats: [STR, PRV]      # averaged, rounding down
  privilege:
    stat: PRV
    at_least: 11
    picks:                  # one choice from each list
      - [Homeworld estate, Starship for eight]
      - [Corporate contacts across the Sector, Friends in government]
  skill_rolls: 5
  starting_skill: 1
  skill_tables:             # a gate opens if any one of its stats fits
    common-skills: {}
    specialized-skills: {needs_training: yes}
    streetrat-skills: {gate: {PRV: 6-}}
    landlord-skills: {gate: {PRV: 8+}}
    institutional-skills: {gate: {INT: 8+, PRV: 8+}, needs_training: yes}
  age: 20
  term_years: 5
  slot_stat: STR
  slot_bonus: 2

checks:
  dice: 2d6
  target: 8
  easy_target: 6
  target_dice: 2d6
  trivial_below: 6
  low_stat: 6               # and below
  low_stat_dm: -2
  high_stat: 10             # and above
  high_stat_dm: +2
  untrained_dm: -4

world:
  die: 6                    # the chances below are "n-in-6"
  chance: 2
  searching_chance: 4
  surprise_chance: 2
  surprise_dm: -1

combat:
  attack_stats: {melee: STR, thrown: SPD, ranged: SPD}
  attack_skills: {melee: Melee Combat, thrown: Ranged Combat, ranged: Ranged Combat}
  speed_stat: SPD           # turn order, fleeing, and who is slow or fast
  slow_dm: +2
  fast_dm: -2
  shooting_at_close_dm: -2  # with the house rule
  usual_damage: Lethal      # a row of the damage table
  enemy_hp: 7

death:
  stat: SPD
  dice: 2d6
  dm_per_save: +1
  unconscious_minutes: 10
  waking_hp: 1
  medical_skill: Medical
  first_aid: d3
  rest: d6

advancement:
  risk_xp: 1
  great_risk_xp: 2
  hp_gain: d3
  skill_gain: 1
  skill_cap: 3
  teacher_skill: 3
  trained_skill: 0
