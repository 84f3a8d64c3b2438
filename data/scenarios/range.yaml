name: A new tester walks the test range
language: ru
seed: 1
steps:
  # From the console the range stands south of the spawn point, with its corner at 0 64 12. The path is at z = 28.
  - join: { who: Tester, at: [-3, 64, 28] }
  - run: energatives:range build
  - wait: 2
  - expect: { console: "Полигон готов. Вход: 1 65 28" }

  # 1. The start. `take` empties a chest of an item, where a tester would take one.
  - move: { who: Tester, to: [1, 65, 28], speed: 4.3 }
  - move: { who: Tester, to: [3, 65, 28], speed: 4.3 }
  - move: { who: Tester, to: [3, 65, 25], speed: 4.3 }
  - take: { who: Tester, at: [3, 65, 24], item: energatives:dosimeter }
  - expect: { who: Tester, dose: 0, inventory: { energatives:dosimeter: 9 } }

  # 2. Each element: carry it, bin it, drink. The speeds allow for Slowness.
  - move: { who: Tester, to: [9, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [9, 65, 25], speed: 4.3 }
  - take: { who: Tester, at: [9, 65, 24], item: milk_bucket }
  - move: { who: Tester, to: [11, 65, 25], speed: 4.3 }
  - take: { who: Tester, at: [11, 65, 24], item: energatives:energite_ingot }
  - wait: 20
  - expect: { who: Tester, dose: 300, effects: { slowness: 1 } }
  - move: { who: Tester, to: [13, 65, 25], speed: 1.7 }
  - stash: { who: Tester, at: [13, 65, 24], item: energatives:energite_ingot }
  - drink: { who: Tester }
  - expect: { who: Tester, dose: [0, 90], effects: {} }
  - move: { who: Tester, to: [13, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [17, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [17, 65, 25], speed: 4.3 }
  - take: { who: Tester, at: [17, 65, 24], item: energatives:aigerite_ingot }
  - wait: 15
  - expect: { who: Tester, dose: 550, effects: { nausea: 1 } }
  - move: { who: Tester, to: [19, 65, 25], speed: 1.7 }
  - stash: { who: Tester, at: [19, 65, 24], item: energatives:aigerite_ingot }
  - drink: { who: Tester }
  - expect: { who: Tester, dose: [0, 90], effects: {} }
  - move: { who: Tester, to: [19, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [23, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [23, 65, 25], speed: 4.3 }
  - take: { who: Tester, at: [23, 65, 24], item: energatives:viercite_ingot }
  - wait: 11
  - expect: { who: Tester, dose: 800, effects: { blindness: 1 } }
  - move: { who: Tester, to: [25, 65, 25], speed: 1.7 }
  - stash: { who: Tester, at: [25, 65, 24], item: energatives:viercite_ingot }
  - drink: { who: Tester }
  - expect: { who: Tester, dose: [0, 90], effects: {} }
  - move: { who: Tester, to: [25, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [29, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [29, 65, 25], speed: 4.3 }
  - take: { who: Tester, at: [29, 65, 24], item: energatives:allenite_ingot }
  - wait: 7
  - expect: { who: Tester, dose: 950, health: 20, effects: { slowness: 4 } }
  - move: { who: Tester, to: [31, 65, 25], speed: 1.7 }
  - stash: { who: Tester, at: [31, 65, 24], item: energatives:allenite_ingot }
  - drink: { who: Tester }
  - expect: { who: Tester, dose: [0, 90], effects: {} }

  # 3. Layers: beside one, a shovel, then across the rest.
  - move: { who: Tester, to: [31, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [33, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [33, 65, 25], speed: 4.3 }
  - take: { who: Tester, at: [33, 65, 24], item: iron_shovel }
  - move: { who: Tester, to: [37, 65, 25], speed: 4.3 }
  - move: { who: Tester, to: [37, 65, 22], speed: 4.3 }
  - wait: 2
  - expect: { who: Tester, dose: [0, 90] }
  - equip: { who: Tester, slot: hand, item: iron_shovel }
  - mine: { who: Tester, at: [36, 65, 21] }
  - wait: 0.5
  - expect: { droppedItems: { energatives:energite_dust: 2 } }
  - clear: { who: Tester, item: iron_shovel }
  - move: { who: Tester, to: [37, 65, 15], speed: 5.6 }
  - expect: { who: Tester, dose: 800, effects: { blindness: 1 } }

  # 4. Milk, round the layers.
  - move: { who: Tester, to: [34, 65, 15], speed: 2.3 }
  - move: { who: Tester, to: [34, 65, 22], speed: 2.3 }
  - move: { who: Tester, to: [37, 65, 22], speed: 2.3 }
  - move: { who: Tester, to: [37, 65, 28], speed: 2.3 }
  - move: { who: Tester, to: [46, 65, 28], speed: 2.3 }
  - move: { who: Tester, to: [46, 65, 33], speed: 2.3 }
  - take: { who: Tester, at: [46, 65, 34], item: milk_bucket }
  - drink: { who: Tester }
  - expect: { who: Tester, dose: [0, 90], effects: {} }

  # 5. The same source behind Teltnite, then behind concrete.
  - move: { who: Tester, to: [46, 65, 28], speed: 4.3 }
  - move: { who: Tester, to: [54, 65, 28], speed: 4.3 }
  - move: { who: Tester, to: [54, 65, 20], speed: 4.3 }
  - move: { who: Tester, to: [53, 65, 20], speed: 4.3 }
  - wait: 5
  - expect: { who: Tester, dose: [0, 90], effects: {} }
  - move: { who: Tester, to: [54, 65, 20], speed: 4.3 }
  - move: { who: Tester, to: [54, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [46, 65, 26], speed: 4.3 }
  - move: { who: Tester, to: [46, 65, 20], speed: 4.3 }
  - move: { who: Tester, to: [47, 65, 20], speed: 4.3 }
  - wait: 13
  - expect: { who: Tester, dose: [380, 385], effects: { nausea: 1 } }
  - move: { who: Tester, to: [46, 65, 20], speed: 3 }
  - move: { who: Tester, to: [46, 65, 28], speed: 3 }
  - drink: { who: Tester }

  # 6. The zone does not reach the path.
  - move: { who: Tester, to: [63, 65, 28], speed: 4.3 }
  - expect: { who: Tester, dose: [0, 90] }
  - move: { who: Tester, to: [63, 65, 21], speed: 4.3 }
  - wait: 18
  - expect: { who: Tester, dose: 800 }
  - move: { who: Tester, to: [63, 65, 28], speed: 2.3 }
  - drink: { who: Tester }

  # 7. Ricenite is live, and safe to look at from its gate.
  - move: { who: Tester, to: [73, 65, 28], speed: 4.3 }
  - move: { who: Tester, to: [73, 65, 24], speed: 4.3 }
  - wait: 1
  - expect: { who: Tester, alive: true, dose: [0, 90] }
  - expect: { blocks: { energatives:ricenite_layer: 3 } }

  # 8. The gallery: behind Teltnite, then in the open at the same distance.
  - move: { who: Tester, to: [73, 65, 39], speed: 4.3 }
  - move: { who: Tester, to: [68, 65, 39], speed: 4.3 }
  - move: { who: Tester, to: [55, 65, 40], speed: 4.3 }
  - use: { who: Tester, at: [54, 65, 40] }
  - wait: 10.5
  - expect: { who: Tester, health: [18.5, 19.5], dose: [0, 90], chat: Взрыв в зале }
  - expect: { blocks: { energatives:bes: 0, energatives:fallout_film: [60, 90] } }
  - wait: 22
  - expect: { blocks: { energatives:bes: 2, energatives:fallout_film: 0 } }
  - move: { who: Tester, to: [55, 65, 43], speed: 4.3 }
  - use: { who: Tester, at: [54, 65, 43] }
  - wait: 10.5
  - expect: { who: Tester, health: [16.5, 17.5], dose: 950 }
  - drink: { who: Tester }
  - expect: { who: Tester, alive: true, dose: [0, 90], effects: {} }
  - snapshot: { label: end, from: [0, 64, 12], to: [76, 71, 50] }
