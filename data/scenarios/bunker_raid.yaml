name: A raid on the Forgotten Bunker
language: ru
seed: 2
steps:
  - join: { who: Raider, at: [-6, 64, 18] }
  - run: energatives:site bunker 0 16 0
  - wait: 8
  # The anchor has carried the shaft up to the surface, where its head gives the place away.
  - expect: { from: [0, 16, 0], to: [41, 31, 39], blocks: { energatives:bes_old: 2 } }
  - expect: { from: [0, 63, 12], to: [10, 77, 24], blocks: { energatives:hazard_panel: [1, 20] } }
  - expect: { who: Raider, dose: 0 }

  # The old device leaks through the whole complex, and the lockers hold the answer.
  - give: { who: Raider, item: energatives:dosimeter }
  - move: { who: Raider, to: [12, 22, 19] }
  - wait: 15
  - expect: { who: Raider, dose: [100, 330], chat: странный привкус }
  - take: { who: Raider, at: [12, 22, 20], item: milk_bucket }
  - take: { who: Raider, at: [12, 22, 20], item: energatives:bunker_memo }
  - move: { who: Raider, to: [32, 21, 20] }
  - wait: 25
  - run: energatives:probe Raider
  - expect: { who: Raider, dose: 550, health: 20, effects: { nausea: 1, slowness: 2 } }
  - snapshot: { label: at the slipway }

  # One chance in eight of a blast, and this time it goes well.
  - equip: { who: Raider, slot: hand, item: diamond_pickaxe }
  - run: energatives:roll success
  - mine: { who: Raider, at: [32, 21, 18] }
  - wait: 1
  - pickup: { who: Raider, radius: 4 }
  - expect: { who: Raider, inventory: { energatives:bes_old: 1 } }

  # It goes on leaking in the pack, until it is in a chest.
  - move: { who: Raider, to: [-6, 64, 18] }
  - wait: 20
  - expect: { who: Raider, dose: 550 }
  - setblock: { at: [-7, 64, 18], block: chest }
  - stash: { who: Raider, at: [-7, 64, 18], item: energatives:bes_old }
  - drink: { who: Raider }
  - wait: 60
  - expect: { who: Raider, dose: 0, health: 20, effects: {} }
  - snapshot: { label: home }
