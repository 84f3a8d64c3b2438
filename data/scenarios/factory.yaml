name: The closed loop runs for an hour
language: ru
steps:
  - join: { who: Engineer, at: [8, 64, 13] }

  # The reactor, on the ground floor.
  - fill: { from: [7, 64, 5], to: [9, 66, 7], block: energatives:reactor_casing }
  - fill: { from: [7, 64, 6], to: [7, 66, 6], block: energatives:coolant_loop }
  - fill: { from: [9, 64, 6], to: [9, 66, 6], block: energatives:coolant_loop }
  - fill: { from: [7, 65, 6], to: [9, 65, 6], block: energatives:teltnite_pipe }
  - fill: { from: [7, 65, 7], to: [9, 65, 7], block: energatives:reactor_injector }
  - fill: { from: [8, 65, 5], to: [8, 65, 7], block: energatives:teltnite_pipe }
  - fill: { from: [7, 64, 7], to: [9, 64, 7], block: energatives:reactor_stencil }
  - setblock: { at: [8, 65, 6], block: energatives:reactor_core }
  - setblock: { at: [7, 66, 5], block: energatives:turbine }
  - setblock: { at: [9, 66, 5], block: energatives:turbine }
  - setblock: { at: [7, 66, 7], block: energatives:reactor_vent }
  - setblock: { at: [9, 66, 7], block: energatives:reactor_feed_switch }
  - setblock: { at: [8, 65, 8], block: energatives:reactor, states: { minecraft:cardinal_direction: south } }

  # AL -> RC, which cools to mixture in the chest behind the disperser. The bin settles the waste to TT.
  - setblock:
      { at: [7, 65, 8], block: energatives:laser_disperser, states: &north { minecraft:cardinal_direction: north } }
  - setblock: { at: [7, 65, 9], block: chest }
  - setblock: { at: [9, 65, 8], block: energatives:settling_bin, states: *north }

  # Upstairs: mixture -> TT + VR, and TT -> EG -> ER -> VR. The separator refills the empty canisters with helium.
  - fill: { from: [6, 68, 8], to: [10, 68, 12], block: smooth_stone }
  - setblock: { at: [7, 69, 8], block: energatives:centrifuge, states: *north }
  - setblock: { at: [8, 69, 8], block: energatives:accelerator, states: *north }
  - setblock: { at: [9, 69, 8], block: energatives:gas_separator, states: *north }
  # The mill grinds iron and copper into the reactor's metal dust.
  - setblock: { at: [10, 69, 9], block: energatives:rolling_mill, states: *north }
  - setblock: { at: [7, 69, 10], block: barrel }
  - setblock: { at: [9, 69, 10], block: barrel }

  # One duct network joins both floors.
  - fill: { from: [8, 65, 9], to: [9, 65, 9], block: energatives:duct }
  - fill: { from: [7, 66, 8], to: [7, 66, 9], block: energatives:duct }
  - fill: { from: [8, 66, 9], to: [8, 68, 9], block: energatives:duct }
  - fill: { from: [7, 69, 9], to: [9, 69, 9], block: energatives:duct }

  # The batteries start empty. Two coal pay for the first metal dust, and all other power comes from the reactor.
  - setblock: { at: [10, 65, 9], block: energatives:generator, states: *north }
  - fill: { from: [10, 65, 8], to: [10, 69, 8], block: energatives:cable }
  - fill: { from: [11, 65, 8], to: [21, 65, 8], block: energatives:battery }

  # Filters: the chest accepts only mixture, and one barrel collects the spare Viercite. The other barrel takes back only
  # canisters, so the mill stops when its output is full, and leaves iron and copper for the accelerator.
  - wait: 1
  - move: { who: Engineer, to: [8, 64, 11] }
  - use: { who: Engineer, at: [8, 65, 9] }
  - wait: 0.2
  - form: { who: Engineer, press: "Собирать: Остывшая энергативная смесь" }
  - wait: 0.2
  - form: { who: Engineer, press: Готово }
  - move: { who: Engineer, to: [8, 69, 11] }
  - use: { who: Engineer, at: [9, 69, 9] }
  - wait: 0.2
  - form: { who: Engineer, press: "Собирать: Фюрцитовая пыль" }
  - wait: 0.2
  - form: { who: Engineer, press: Готово }
  - use: { who: Engineer, at: [7, 69, 9] }
  - wait: 0.2
  - form: { who: Engineer, press: "Собирать: Пустой баллон" }
  - wait: 0.2
  - form: { who: Engineer, press: Готово }

  # Once started, the plant uses up only iron and copper. It has 4 canisters and 36 units.
  - put: { at: [7, 69, 10], item: coal, count: 2 }
  - put: { at: [7, 69, 10], item: iron_ingot, count: 128 }
  - put: { at: [7, 69, 10], item: copper_ingot, count: 128 }
  - put: { at: [7, 69, 10], item: energatives:empty_canister, count: 4 }
  - put: { at: [7, 69, 10], item: energatives:teltnite_dust, count: 8 }
  - put: { at: [7, 69, 10], item: energatives:viercite_dust, count: 28 }
  - move: { who: Engineer, to: [8, 64, 13] }

  - wait: 1000
  - restart: true
  - wait: 1300
  - restart: true
  - wait: 1300

  # Nothing has left the loop, or piled up in it.
  - expect:
      {
        containers: { energatives:allenite_ingot: [0, 1], energatives:active_waste: 0, iron_ingot: [0, 25] },
        droppedItems: {},
      }
  - expect: { who: Engineer, dose: 0, health: 20 }
  - use: { who: Engineer, at: [8, 65, 8] }
  - wait: 0.5
  - expect: { who: Engineer, form: [Работает, "1020 °C - норма", "Прочность: 100 %"] }
  - snapshot: { label: after_an_hour }
