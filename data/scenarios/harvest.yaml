name: A Mk. III harvests live Ricenite, with no reactor
language: ru
seed: 3
steps:
  - join: { who: Gleaner, at: [18, 64, 32] }
  - join: { who: Sapper, at: [18, 64, 30] }
  - run: energatives:site mine 0 -62 0
  - equip: { who: Gleaner, slot: head, item: energatives:mk3_helmet }
  - equip: { who: Gleaner, slot: chest, item: energatives:mk3_chestplate }
  - equip: { who: Gleaner, slot: legs, item: energatives:mk3_leggings }
  - equip: { who: Gleaner, slot: feet, item: energatives:mk3_boots }
  - give: { who: Gleaner, item: energatives:portable_cryostat }
  - give: { who: Gleaner, item: energatives:vacuum }

  # Coal is all the power that it takes.
  - setblock: { at: [60, 64, 32], block: energatives:battery }
  - setblock: { at: [61, 64, 32], block: energatives:generator }
  - setblock: { at: [61, 65, 32], block: chest }
  - put: { at: [61, 65, 32], item: coal, count: 4 }
  - setblock: { at: [59, 64, 32], block: energatives:cryostat }
  - move: { who: Gleaner, to: [60, 64, 34] }
  - wait: 65
  - use: { who: Gleaner, at: [60, 64, 32], sneaking: true }
  - wait: 0.5
  - form: { who: Gleaner, press: Зарядить от сети }
  - wait: 0.5
  - form: { who: Gleaner, close: true }

  # The suit stops the pulse that would leave anyone else on the floor in a coma.
  - move: { who: Gleaner, to: [18, -58, 32] }
  - move: { who: Sapper, to: [18, 18, 18] }
  - equip: { who: Sapper, slot: hand, item: diamond_pickaxe }
  - run: energatives:roll failure
  - mine: { who: Sapper, at: [16, 18, 17] }
  - wait: 15
  - expect: { who: Sapper, alive: false }
  - expect: { who: Gleaner, health: 20, dose: 0 }
  - expect: { from: [0, -58, 0], to: [36, -58, 36], blocks: { energatives:ricenite_layer: [15, 31] } }

  # The boots make the layers safe to walk on, and the dust goes straight into the cryostat.
  - wield: { who: Gleaner, slot: hand, item: energatives:vacuum }
  - move: { who: Gleaner, to: [18, -58, 29], speed: 3.6 }
  - use: { who: Gleaner }
  - move: { who: Gleaner, to: [24, -58, 27], speed: 3.6 }
  - use: { who: Gleaner }
  - move: { who: Gleaner, to: [28, -58, 22], speed: 3.6 }
  - use: { who: Gleaner }
  - move: { who: Gleaner, to: [29, -58, 16], speed: 3.6 }
  - use: { who: Gleaner }
  - wait: 1
  - expect: { who: Gleaner, health: 20, dose: 0, inventory: { energatives:ricenite_dust: 0 } }

  # What was left has cooled. What was gathered is still live, and goes into the cryostat at home.
  - run: energatives:skip 150
  - wait: 6
  - expect: { from: [0, -58, 0], to: [36, -58, 36], blocks: { energatives:ricenite_layer: 0 } }
  - move: { who: Gleaner, to: [60, 64, 34] }
  - wield: { who: Gleaner, slot: hand, item: energatives:portable_cryostat }
  - use: { who: Gleaner, at: [59, 64, 32], sneaking: true }
  - wait: 0.5
  - form: { who: Gleaner, press: Переложить Риценит в машину }
  - wait: 0.5
  - form: { who: Gleaner, close: true }
  - use: { who: Gleaner, at: [59, 64, 32] }
  - wait: 2
  - expect: { who: Gleaner, health: 20, dose: 0, form: [Риценит заморожен, "16 × Риценит"] }
  - snapshot: { label: home, from: [59, 64, 32], to: [61, 65, 32] }
