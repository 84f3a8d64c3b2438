# Ada is given only vanilla things: `supplied` stands for the iron, glass and so on in a recipe.
# All else she mines, finds or makes. She teleports where a player would walk.
name: From the first meteorite to Mk. V
language: ru
seed: 3
steps:
  - join: { who: Ada, at: [28, 64, 108] }
  - run: energatives:preset quick confirm

  # The first meteorite, and six more. Six in all pay for the suit, and the seventh for the wall in the last chapter.
  - run: energatives:site meteorite 0 58 80
  - wait: 2
  - equip: { who: Ada, slot: hand, item: diamond_pickaxe, enchant: { efficiency: 5 } }
  - quarry: { who: Ada, from: [0, 58, 80], to: [16, 67, 96], block: energatives:teltnite_ore }
  - quarry: { who: Ada, from: [0, 58, 80], to: [16, 67, 96], block: energatives:iridium_ore }
  - pickup: { who: Ada, radius: 64 }
  - expect: { who: Ada, inventory: { energatives:teltnite_dust: 20, energatives:iridium: 6 } }
  - run: energatives:site meteorite 0 58 100
  - run: energatives:site meteorite 0 58 120
  - run: energatives:site meteorite 20 58 100
  - run: energatives:site meteorite 20 58 120
  - run: energatives:site meteorite 40 58 100
  - run: energatives:site meteorite 40 58 120
  - wait: 5
  - quarry: { who: Ada, from: [0, 58, 100], to: [56, 67, 136], block: energatives:teltnite_ore }
  - quarry: { who: Ada, from: [0, 58, 100], to: [56, 67, 136], block: energatives:iridium_ore }
  - pickup: { who: Ada, radius: 64 }
  - expect: { who: Ada, inventory: { energatives:teltnite_dust: 140, energatives:iridium: 42 } }

  # «Космическая доктрина», and a sound device from the rocket's fairing, lifted with Silk Touch.
  - move: { who: Ada, to: [318, 64, 32] }
  - run: energatives:site mine 300 -62 0
  - wait: 14
  - move: { who: Ada, to: [318, -58, 32] }
  - wait: 2
  - expect: { who: Ada, achievements: [find_n1_silo] }
  - move: { who: Ada, to: [318, 18, 18] }
  - equip: { who: Ada, slot: hand, item: iron_pickaxe, enchant: { silk_touch: 1 } }
  - mine: { who: Ada, at: [316, 18, 17] }
  - wait: 1
  - pickup: { who: Ada, radius: 4 }
  - expect: { who: Ada, inventory: { energatives:bes: 1 } }

  # «Сапёр ошибается один раз»: she leaves her finds at home, and tries another device with the diamond pickaxe.
  - move: { who: Ada, to: [5, 64, 3] }
  - setblock: { at: [5, 64, 6], block: chest }
  - stash: { who: Ada, at: [5, 64, 6], item: energatives:bes }
  - stash: { who: Ada, at: [5, 64, 6], item: energatives:teltnite_dust }
  - stash: { who: Ada, at: [5, 64, 6], item: energatives:iridium }
  - move: { who: Ada, to: [318, 18, 18] }
  - wait: 1
  - wield: { who: Ada, slot: hand, item: diamond_pickaxe }
  - run: energatives:roll failure
  - mine: { who: Ada, at: [320, 18, 19] }
  - wait: 2
  - expect: { who: Ada, alive: false, achievements: [sapper] }
  - respawn: { who: Ada, at: [5, 64, 3] }
  - wait: 1
  - take: { who: Ada, at: [5, 64, 6], item: energatives:teltnite_dust }
  - take: { who: Ada, at: [5, 64, 6], item: energatives:iridium }

  # The workshop is one row, and so one network. Each machine takes from the barrel above, and gives to the one below.
  - fill: { from: [0, 64, 0], to: [9, 64, 0], block: barrel }
  - fill: { from: [0, 66, 0], to: [9, 66, 0], block: barrel }
  - craft: { who: Ada, item: energatives:cable, count: 40, supplied: true }
  - craft: { who: Ada, item: energatives:generator, count: 2, supplied: true }
  - build: { who: Ada, from: [0, 65, 0], to: [1, 65, 0], item: energatives:generator }
  - craft: { who: Ada, item: energatives:battery, supplied: true }
  - place: { who: Ada, at: [2, 65, 0], item: energatives:battery }
  - craft: { who: Ada, item: energatives:gas_separator, count: 2, supplied: true }
  - build: { who: Ada, from: [3, 65, 0], to: [4, 65, 0], item: energatives:gas_separator }
  - craft: { who: Ada, item: energatives:accelerator, supplied: true }
  - place: { who: Ada, at: [5, 65, 0], item: energatives:accelerator }
  - craft: { who: Ada, item: energatives:sputtering_chamber, supplied: true }
  - place: { who: Ada, at: [6, 65, 0], item: energatives:sputtering_chamber }
  - craft: { who: Ada, item: energatives:foundry, supplied: true }
  - place: { who: Ada, at: [7, 65, 0], item: energatives:foundry }
  - craft: { who: Ada, item: energatives:extraction_bath, supplied: true }
  - place: { who: Ada, at: [8, 65, 0], item: energatives:extraction_bath }
  - craft: { who: Ada, item: energatives:arc_furnace, supplied: true }
  - place: { who: Ada, at: [9, 65, 0], item: energatives:arc_furnace }
  - craft: { who: Ada, item: energatives:sewing_machine, supplied: true }
  - place: { who: Ada, at: [10, 65, 0], item: energatives:sewing_machine }
  - craft: { who: Ada, item: energatives:disassembly_table, supplied: true }
  - place: { who: Ada, at: [11, 65, 0], item: energatives:disassembly_table }
  - put: { at: [0, 66, 0], item: coal, count: 256 }
  - put: { at: [1, 66, 0], item: coal, count: 256 }

  # Helium and argon.
  - use: { who: Ada, at: [4, 65, 0] }
  - wait: 0.5
  - form: { who: Ada, press: "аргоном" }
  - form: { who: Ada, close: true }
  - craft: { who: Ada, item: energatives:empty_canister, count: 112, supplied: true }
  - stash: { who: Ada, at: [3, 66, 0], item: energatives:empty_canister, count: 48 }
  - stash: { who: Ada, at: [4, 66, 0], item: energatives:empty_canister }
  - wait: 170
  - take: { who: Ada, at: [3, 64, 0], item: energatives:helium_canister }
  - take: { who: Ada, at: [4, 64, 0], item: energatives:argon_canister }
  - expect: { who: Ada, inventory: { energatives:helium_canister: 48, energatives:argon_canister: 64 } }

  # Cloth for three suits, while the accelerator takes Teltnite up to Viercite.
  - craft: { who: Ada, item: energatives:kevlar, count: 56, supplied: true }
  - stash: { who: Ada, at: [6, 66, 0], item: energatives:kevlar, count: 32 }
  - stash: { who: Ada, at: [6, 66, 0], item: energatives:argon_canister, count: 32 }
  - stash: { who: Ada, at: [6, 66, 0], item: energatives:teltnite_dust, count: 32 }
  - stash: { who: Ada, at: [5, 66, 0], item: energatives:helium_canister }
  - stash: { who: Ada, at: [5, 66, 0], item: energatives:teltnite_dust, count: 46 }
  - put: { at: [5, 66, 0], item: iron_ingot, count: 46 }
  - put: { at: [5, 66, 0], item: copper_ingot, count: 46 }
  - wait: 130
  - take: { who: Ada, at: [5, 64, 0], item: energatives:energite_dust }
  - stash: { who: Ada, at: [5, 66, 0], item: energatives:energite_dust }
  - wait: 130
  - take: { who: Ada, at: [5, 64, 0], item: energatives:aigerite_dust }
  - stash: { who: Ada, at: [5, 66, 0], item: energatives:aigerite_dust }
  - wait: 130

  # «Ватные ноги»: she carries it with no suit, and sits the blindness out without milk.
  - take: { who: Ada, at: [5, 64, 0], item: energatives:viercite_dust }
  - wait: 15
  - expect: { who: Ada, dose: 800, effects: { blindness: 1 }, inventory: { energatives:viercite_dust: 46 } }
  - stash: { who: Ada, at: [5, 64, 0], item: energatives:viercite_dust }
  - wait: 200
  - expect: { who: Ada, dose: 0, achievements: [cotton_legs] }

  # Mk. 0 is crafted, and sewn up to Mk. III.
  - craft: { who: Ada, item: energatives:mk0_helmet, supplied: true }
  - craft: { who: Ada, item: energatives:mk0_chestplate, supplied: true }
  - craft: { who: Ada, item: energatives:mk0_leggings, supplied: true }
  - craft: { who: Ada, item: energatives:mk0_boots, supplied: true }
  - craft: { who: Ada, item: energatives:gel, count: 3, supplied: true }
  - take: { who: Ada, at: [6, 64, 0], item: energatives:energative_cloth }
  - use: { who: Ada, at: [10, 65, 0] }
  - wait: 0.5
  - form: { who: Ada, press: "Mk. 0 ->" }
  - wait: 4
  - form: { who: Ada, press: "Забрать продукцию" }
  - form: { who: Ada, press: "Mk. I ->" }
  - wait: 4
  - form: { who: Ada, press: "Забрать продукцию" }
  - form: { who: Ada, press: "Mk. II ->" }
  - wait: 4
  - form: { who: Ada, press: "Забрать продукцию" }
  - form: { who: Ada, close: true }
  - wield: { who: Ada, slot: head, item: energatives:mk3_helmet }
  - wield: { who: Ada, slot: chest, item: energatives:mk3_chestplate }
  - wield: { who: Ada, slot: legs, item: energatives:mk3_leggings }
  - wield: { who: Ada, slot: feet, item: energatives:mk3_boots }
  - take: { who: Ada, at: [5, 64, 0], item: energatives:viercite_dust }
  - wait: 5
  - expect: { who: Ada, dose: 0, inventory: { energatives:mk3_chestplate: 1 } }

  # One casting gives the reactor's parts, and one ingot its blueprint.
  - stash: { who: Ada, at: [7, 66, 0], item: energatives:viercite_dust, count: 25 }
  - craft: { who: Ada, item: energatives:viercite_ingot, supplied: true }
  - use: { who: Ada, at: [11, 65, 0] }
  - wait: 0.5
  - form: { who: Ada, press: "Чертёж РЭС" }
  - wait: 15
  - form: { who: Ada, press: "Забрать продукцию" }
  - form: { who: Ada, close: true }
  - take: { who: Ada, at: [7, 64, 0], item: energatives:viercite_casting }
  - craft: { who: Ada, item: energatives:acid, count: 7, supplied: true }
  - stash: { who: Ada, at: [8, 66, 0], item: energatives:viercite_casting }
  - stash: { who: Ada, at: [8, 66, 0], item: energatives:acid }
  - stash: { who: Ada, at: [8, 66, 0], item: energatives:iridium, count: 7 }
  - wait: 15
  - take: { who: Ada, at: [8, 64, 0], item: energatives:teltnite_part }
  - take: { who: Ada, at: [8, 64, 0], item: energatives:teltnite_dust }
  - expect: { who: Ada, inventory: { energatives:teltnite_part: 22, energatives:reactor_blueprint: 1 } }

  # The reactor, with a cryostat beside its controller.
  - move: { who: Ada, to: [16, 64, 3] }
  - craft: { who: Ada, item: energatives:coolant, count: 12, supplied: true }
  - craft: { who: Ada, item: energatives:reactor_casing, count: 14, supplied: true }
  - craft: { who: Ada, item: energatives:reactor_stencil, count: 2, supplied: true }
  - craft: { who: Ada, item: energatives:coolant_loop, count: 4, supplied: true }
  - craft: { who: Ada, item: energatives:teltnite_pipe, count: 4, supplied: true }
  - craft: { who: Ada, item: energatives:reactor_injector, count: 2, supplied: true }
  - craft: { who: Ada, item: energatives:turbine, count: 2, supplied: true }
  - craft: { who: Ada, item: energatives:reactor_core, supplied: true }
  - craft: { who: Ada, item: energatives:reactor_vent, supplied: true }
  - craft: { who: Ada, item: energatives:reactor_feed_switch, supplied: true }
  - craft: { who: Ada, item: energatives:reactor, supplied: true }
  - place: { who: Ada, at: [16, 65, 0], item: energatives:reactor }
  - use: { who: Ada, at: [16, 65, 0] }
  - wait: 0.5
  - expect: { who: Ada, form: Не достроен }
  - form: { who: Ada, press: "Построить из инвентаря" }
  - wait: 0.5
  - expect: { who: Ada, form: Все блоки на месте }
  - form: { who: Ada, close: true }
  - craft: { who: Ada, item: energatives:cryostat, supplied: true }
  - place: { who: Ada, at: [17, 65, 0], item: energatives:cryostat }
  - build: { who: Ada, from: [12, 65, 0], to: [15, 65, 0], item: energatives:cable }
  - setblock: { at: [16, 66, 0], block: barrel }
  - setblock: { at: [16, 64, 0], block: barrel }
  - craft: { who: Ada, item: energatives:metal_dust, count: 20, supplied: true }
  - stash: { who: Ada, at: [16, 66, 0], item: energatives:metal_dust }
  - stash: { who: Ada, at: [16, 66, 0], item: energatives:viercite_dust }

  # The press stamps parts without iridium.
  - move: { who: Ada, to: [21, 64, 3] }
  - craft: { who: Ada, item: energatives:press_frame, count: 23, supplied: true }
  - craft: { who: Ada, item: energatives:induction_coil, count: 3, supplied: true }
  - craft: { who: Ada, item: energatives:press_ram, count: 2, supplied: true }
  - craft: { who: Ada, item: energatives:thermo_press, supplied: true }
  - place: { who: Ada, at: [21, 65, 0], item: energatives:thermo_press }
  - use: { who: Ada, at: [21, 65, 0] }
  - wait: 0.5
  - expect: { who: Ada, form: Не достроен }
  - form: { who: Ada, press: "Построить из инвентаря" }
  - wait: 0.5
  - expect: { who: Ada, form: Все блоки на месте }
  - form: { who: Ada, close: true }
  - build: { who: Ada, from: [18, 65, 0], to: [20, 65, 0], item: energatives:cable }
  - setblock: { at: [21, 66, 0], block: barrel }
  - setblock: { at: [21, 64, 0], block: barrel }
  - craft: { who: Ada, item: energatives:tungsten_mould, supplied: true }
  - stash: { who: Ada, at: [21, 66, 0], item: energatives:tungsten_mould }
  - stash: { who: Ada, at: [21, 66, 0], item: energatives:teltnite_dust, count: 24 }
  - wait: 160
  - take: { who: Ada, at: [21, 64, 0], item: energatives:teltnite_part }

  # «Квантовая кузница».
  - move: { who: Ada, to: [9, 64, 3] }
  # The button loads every batch that she has, so she leaves the spare argon behind.
  - stash: { who: Ada, at: [6, 64, 0], item: energatives:argon_canister, count: 4 }
  - use: { who: Ada, at: [9, 65, 0] }
  - wait: 0.5
  - form: { who: Ada, press: "Т-Иридия" }
  - form: { who: Ada, close: true }
  - wait: 100
  - take: { who: Ada, at: [9, 64, 0], item: energatives:t_iridium_ingot }
  - expect: { who: Ada, achievements: [quantum_forge], inventory: { energatives:t_iridium_ingot: 28 } }

  # «Повелитель Рицена»: four pressed Allenite, overdrive, and the vent at the peak.
  - move: { who: Ada, to: [18, 64, 3] }
  - take: { who: Ada, at: [16, 64, 0], item: energatives:allenite_ingot }
  - stash: { who: Ada, at: [21, 66, 0], item: energatives:allenite_ingot, count: 4 }
  - wait: 35
  - take: { who: Ada, at: [21, 64, 0], item: energatives:pressed_allenite }
  - stash: { who: Ada, at: [16, 66, 0], item: energatives:pressed_allenite }
  - wait: 5
  - use: { who: Ada, at: [16, 65, 0] }
  - wait: 0.5
  - form: { who: Ada, press: "Включить или выключить форсаж" }
  - wait: 57
  - expect: { who: Ada, form: элемент-11 }
  - form: { who: Ada, close: true }
  - use: { who: Ada, at: [15, 66, -1] }
  - wait: 0.5
  - use: { who: Ada, at: [16, 65, 0] }
  - wait: 0.5
  - form: { who: Ada, press: "Включить или выключить форсаж" }
  - form: { who: Ada, close: true }
  - expect: { who: Ada, chat: "Риценит в криостате: +4", achievements: [ricen_lord] }

  # Mk. IV. The table stands on the cryostat, from which Mk. V will draw its Ricenite.
  - craft: { who: Ada, item: energatives:modification_table, supplied: true }
  - place: { who: Ada, at: [17, 66, 0], item: energatives:modification_table }
  - craft: { who: Ada, item: energatives:rolling_mill, supplied: true }
  - place: { who: Ada, at: [19, 66, 0], item: energatives:rolling_mill }
  - give: { who: Ada, item: copper_ingot, count: 3 }
  - give: { who: Ada, item: gold_ingot, count: 3 }
  - use: { who: Ada, at: [19, 66, 0] }
  - wait: 0.5
  - form: { who: Ada, press: "фольга" }
  - wait: 5
  - form: { who: Ada, press: "Забрать продукцию" }
  - form: { who: Ada, close: true }
  - wait: 60
  - take: { who: Ada, at: [16, 64, 0], item: energatives:allenite_ingot }
  - craft: { who: Ada, item: energatives:allenite_dust, count: 8, supplied: true }
  - expect: { who: Ada, dose: 0, inventory: { energatives:allenite_dust: 8 } }
  - setblock: { at: [17, 67, 0], block: barrel }
  - stash: { who: Ada, at: [17, 67, 0], item: energatives:allenite_dust }
  - stash: { who: Ada, at: [17, 67, 0], item: energatives:t_iridium_ingot, count: 24 }
  - stash: { who: Ada, at: [17, 67, 0], item: energatives:mk3_helmet }
  - stash: { who: Ada, at: [17, 67, 0], item: energatives:mk3_chestplate }
  - stash: { who: Ada, at: [17, 67, 0], item: energatives:mk3_leggings }
  - stash: { who: Ada, at: [17, 67, 0], item: energatives:mk3_boots }
  - wait: 15
  - use: { who: Ada, at: [17, 66, 0] }
  - wait: 0.5
  - form: { who: Ada, press: "Забрать продукцию" }
  - expect: { who: Ada, inventory: { energatives:mk3_chestplate: 0, energatives:mk4_chestplate: 1 } }

  # Mk. V, with a quantum cell and a heatsink, charged by a transmitter.
  - give: { who: Ada, item: nether_star }
  - form: { who: Ada, press: "Mk. IV ->" }
  - wait: 20
  - form: { who: Ada, press: "Забрать продукцию" }
  - wield: { who: Ada, slot: head, item: energatives:mk5_helmet }
  - wield: { who: Ada, slot: chest, item: energatives:mk5_chestplate }
  - wield: { who: Ada, slot: legs, item: energatives:mk5_leggings }
  - wield: { who: Ada, slot: feet, item: energatives:mk5_boots }
  - craft: { who: Ada, item: energatives:mod_quantum_cell, supplied: true }
  - craft: { who: Ada, item: energatives:coolant, count: 4, supplied: true }
  - craft: { who: Ada, item: energatives:mod_heatsink, supplied: true }
  - form: { who: Ada, press: "Квантовый элемент" }
  - form: { who: Ada, press: "Теплоотводящая обшивка" }
  - form: { who: Ada, close: true }
  - craft: { who: Ada, item: energatives:transmitter, supplied: true }
  - place: { who: Ada, at: [18, 66, 0], item: energatives:transmitter }
  - wait: 5
  - expect:
      {
        who: Ada,
        actionBar: "50000 / 50000 HE",
        inventory: { energatives:mk4_chestplate: 0, energatives:mk5_chestplate: 1 },
      }

  # «Опыт номер 17»: the device from the Mine, 28 blocks away, behind three blocks of Teltnite.
  - craft: { who: Ada, item: energatives:teltnite_ingot, count: 27, supplied: true }
  - craft: { who: Ada, item: energatives:teltnite_block, count: 3, supplied: true }
  - craft: { who: Ada, item: energatives:detonator, supplied: true }
  - move: { who: Ada, to: [5, 64, 3] }
  - take: { who: Ada, at: [5, 64, 6], item: energatives:bes }
  - move: { who: Ada, to: [0, 64, 203] }
  - wait: 1
  - place: { who: Ada, at: [0, 64, 200], item: energatives:bes }
  - wield: { who: Ada, slot: hand, item: energatives:detonator }
  - use: { who: Ada, at: [0, 64, 200] }
  - wait: 0.5
  - move: { who: Ada, to: [28, 64, 200] }
  - build: { who: Ada, from: [25, 65, 200], to: [27, 65, 200], item: energatives:teltnite_block }
  - use: { who: Ada }
  - wait: 17
  - expect:
      {
        who: Ada,
        alive: true,
        achievements: [find_n1_silo, sapper, cotton_legs, quantum_forge, ricen_lord, subject_17],
      }
  - snapshot: { label: end, from: [24, 63, 199], to: [29, 66, 201] }
