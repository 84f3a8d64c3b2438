name: A first workshop
language: ru
seed: 1
steps:
  # A rolling mill says what it lacks.
  - join: { who: Tester }
  - setblock: { at: [3, 65, 0], block: energatives:rolling_mill, states: { minecraft:cardinal_direction: south } }
  - give: { who: Tester, item: copper_ingot }
  - give: { who: Tester, item: gold_ingot }
  - use: { who: Tester, at: [3, 65, 0] }
  - wait: 0.5
  - expect: { who: Tester, form: Ждёт сырья }
  - form: { who: Tester, press: Медно-золотая фольга }
  - wait: 2
  - expect: { who: Tester, form: Не хватает энергии, inventory: { copper_ingot: 0, gold_ingot: 0 } }

  # A generator at the end of a cable takes coal from the chest on top of it.
  - fill: { from: [4, 65, 0], to: [6, 65, 0], block: energatives:cable }
  - setblock: { at: [7, 65, 0], block: energatives:generator }
  - setblock: { at: [7, 66, 0], block: chest }
  - put: { at: [7, 66, 0], item: coal }
  - wait: 4
  - expect: { who: Tester, form: [Работает, Ход] }
  - wait: 5
  - form: { who: Tester, press: Забрать продукцию }
  - expect: { who: Tester, inventory: { energatives:foil: 2 } }

  # With a chest above and a hopper below it needs nobody, and a restart loses nothing. One coal makes four batches.
  - setblock: { at: [3, 66, 0], block: chest }
  - setblock: { at: [3, 64, 0], block: hopper }
  - setblock: { at: [3, 63, 0], block: chest }
  - put: { at: [3, 66, 0], item: copper_ingot, count: 3 }
  - put: { at: [3, 66, 0], item: gold_ingot, count: 3 }
  - wait: 7
  - restart: true
  - wait: 20
  - expect: { containers: { energatives:foil: 6, copper_ingot: 0, gold_ingot: 0, coal: 0 } }
  - snapshot: { label: done }
