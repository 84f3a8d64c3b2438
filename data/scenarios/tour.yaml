name: A tour of the EF dose
language: ru
seed: 1
steps:
  # Each element lifts the dose to its own cap and no further.
  - join: { who: Tester }
  - give: { who: Tester, item: energatives:dosimeter }
  - give: { who: Tester, item: energatives:energite_ingot }
  - wait: 36
  - expect: { who: Tester, dose: 300, effects: { mining_fatigue: 1, slowness: 1 }, chat: странный привкус }
  - give: { who: Tester, item: energatives:aigerite_ingot }
  - wait: 20
  - expect: { who: Tester, dose: 550, effects: { slowness: 2, weakness: 1, nausea: 1 } }
  - give: { who: Tester, item: energatives:viercite_ingot }
  - wait: 14
  - expect: { who: Tester, dose: 800, effects: { blindness: 1, slowness: 3 } }
  - give: { who: Tester, item: energatives:allenite_ingot }
  - wait: 10
  - run: energatives:probe Tester
  - expect: { who: Tester, dose: 950, health: 20, effects: { slowness: 4, weakness: 4 } }
  - snapshot: { label: coma }

  # Getting rid of the ingots does not help. Milk does.
  - clear: { who: Tester }
  - give: { who: Tester, item: energatives:dosimeter }
  - wait: 45
  - expect: { who: Tester, dose: [250, 300], effects: { blindness: 1 } }
  - give: { who: Tester, item: milk_bucket }
  - drink: { who: Tester }
  - expect: { who: Tester, dose: [85, 90], effects: {} }
  - wait: 10

  # A zone passes through stone, but not through Teltnite.
  - fill: { from: [36, 64, -3], to: [37, 67, 3], block: energatives:teltnite_block }
  - fill: { from: [43, 64, -3], to: [44, 67, 3], block: stone }
  - run: energatives:zone_add 40 64 0 3 16 5
  - move: { who: Tester, to: [34, 64, 0] }
  - wait: 10
  - run: energatives:probe Tester
  - expect: { who: Tester, dose: [0, 90] }
  - move: { who: Tester, to: [46, 64, 0] }
  - wait: 22
  - expect: { who: Tester, dose: 800 }

  # After a zone, sight is back within 40 s. Waiting out the rest earns «Ватные ноги».
  - move: { who: Tester, to: [0, 64, 0] }
  - wait: 40
  - expect: { who: Tester, effects: { blindness: 0, nausea: 0, slowness: 1, weakness: 1 } }
  - wait: 146
  - expect: { who: Tester, dose: 0, effects: {}, achievements: [cotton_legs] }
  - run: { who: Tester, command: energatives:achievements }
  - wait: 1
  - snapshot: { label: recovered }
  - form: { who: Tester, close: true }

  # Thrown dust is a mine: safe to stand beside, but not to run across.
  - join: { who: Intruder, at: [1, 64, -6] }
  - give: { who: Tester, item: energatives:viercite_dust }
  - drop: { who: Tester, item: energatives:viercite_dust }
  - wait: 3
  - expect: { who: Tester, dose: [0, 15] }
  - give: { who: Intruder, item: iron_sword }
  - move: { who: Intruder, to: [1, 64, 6], speed: 5.6 }
  - expect: { who: Intruder, dose: [650, 680], inventory: { iron_sword: 0 } }
  - wait: 5

  # Only Ricenite kills.
  - give: { who: Intruder, item: energatives:ricenite_dust }
  - wait: 1
  - expect: { who: Intruder, alive: false, chat: вечным сном }
  - run: energatives:zone_add -40 64 0 5
  - move: { who: Tester, to: [-20, 64, 0] }
  - wait: 12
  - expect: { who: Tester, alive: false, chat: мышечной релаксации }
  - snapshot: { label: end }
