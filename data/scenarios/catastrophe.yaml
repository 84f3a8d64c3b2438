name: The catastrophe in Mine No. 0
language: ru
seed: 3
steps:
  - join: { who: Watcher, at: [18, 64, 32] }
  - join: { who: Sapper, at: [18, 64, 30] }
  - run: energatives:site mine 0 -62 0
  - wait: 14
  - expect: { from: [10, 15, 10], to: [26, 22, 26], blocks: { energatives:bes: [6, 12] } }
  - expect: { who: Watcher, achievements: [] }

  # One stays on the silo's floor. The other has climbed 76 blocks to the fairing, without Silk Touch.
  - move: { who: Watcher, to: [18, -58, 32] }
  - move: { who: Sapper, to: [18, 18, 18] }
  - wait: 2
  - expect: { who: Watcher, achievements: [find_n1_silo] }
  - setblock: { at: [16, 18, 17], block: energatives:bes }
  - equip: { who: Sapper, slot: hand, item: diamond_pickaxe }
  - run: energatives:roll failure
  - mine: { who: Sapper, at: [16, 18, 17] }
  - wait: 15
  - expect: { who: Sapper, alive: false, achievements: [find_n1_silo, sapper] }
  - expect: { who: Watcher, health: 20, dose: [900, 950] }
  - run: energatives:why Sapper

  # The top of the rocket is gone, and the devices' matter lies on the floor as live Ricenite.
  - expect: { from: [10, 0, 10], to: [26, 44, 26], blocks: { energatives:hull_plate: 0, energatives:bes: 0 } }
  - expect: { from: [0, -58, 0], to: [36, -58, 36], blocks: { energatives:ricenite_layer: [15, 31] } }
  - snapshot: { label: dusted, from: [0, -58, 0], to: [36, -54, 36] }

  # Standing still is the way to live through it.
  - run: energatives:skip 135
  - wait: 6
  - expect:
      from: [0, -58, 0]
      to: [36, -58, 36]
      blocks: { energatives:ricenite_layer: 0, energatives:fallout_film: 0, energatives:cooled_layer: [15, 31] }
  - expect: { who: Watcher, health: 20 }
  - snapshot: { label: cooled, from: [0, -58, 0], to: [36, -54, 36] }
