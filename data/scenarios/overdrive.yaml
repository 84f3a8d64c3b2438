name: Overdrive, vented once and then left alone
language: ru
steps:
  - join: { who: Operator, at: [8, 64, 11] }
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
  - setblock: { at: [9, 65, 8], block: energatives:cryostat }
  - setblock: { at: [10, 65, 8], block: energatives:battery }
  - setblock: { at: [8, 66, 8], block: chest }
  - put: { at: [8, 66, 8], item: energatives:viercite_dust, count: 12 }
  - put: { at: [8, 66, 8], item: energatives:metal_dust, count: 12 }
  - put: { at: [8, 66, 8], item: energatives:pressed_allenite, count: 8 }
  - wait: 90
  - use: { who: Operator, at: [8, 65, 8] }
  - wait: 0.5
  - expect: { who: Operator, form: [Работает, Форсаж доступен] }

  # The first peak comes after about 54 s, and leaves about 7 s to vent.
  - form: { who: Operator, press: Включить или выключить форсаж }
  - wait: 57
  - expect: { who: Operator, form: [элемент-11, "100 % - ОПАСНО"] }
  - expect: { at: [8, 65, 8], singularity: 100, throttle: 100, networkEnergy: 1010000 }
  - snapshot: { label: peak }
  - form: { who: Operator, close: true }
  - use: { who: Operator, at: [7, 66, 7] }
  - wait: 1
  - expect: { who: Operator, chat: "Риценит в криостате: +8", achievements: [ricen_lord] }

  # Nobody vents the second one.
  - move: { who: Operator, to: [8, 64, 50], speed: 4 }
  - wait: 50
  - expect: { who: Operator, health: 20, dose: 0, chat: чанк засыпан Риценитом }
  - expect:
      from: [0, 64, 0]
      to: [15, 68, 15]
      blocks: { energatives:reactor: 0, energatives:reactor_core: 0, energatives:fallout_film: [240, 260] }
  - expect: { from: [0, 60, 0], to: [15, 63, 15], blocks: { stone: 1024 } }
  - snapshot: { label: ruptured }
