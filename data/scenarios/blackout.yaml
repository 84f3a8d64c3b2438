name: A Mk. V falls to a blackout, and to the emitter
language: ru
steps:
  - join: { who: Knight, at: [0, 64, 10] }
  - join: { who: Rival, at: [0, 64, -4] }
  - &helmet { equip: { who: Knight, slot: head, item: energatives:mk5_helmet } }
  - &chestplate { equip: { who: Knight, slot: chest, item: energatives:mk5_chestplate } }
  - &leggings { equip: { who: Knight, slot: legs, item: energatives:mk5_leggings } }
  - &boots { equip: { who: Knight, slot: feet, item: energatives:mk5_boots } }

  # The base: a battery, a cable and a transmitter.
  - setblock: { at: [0, 64, 0], block: energatives:creative_battery }
  - &cable { setblock: { at: [1, 64, 0], block: energatives:cable } }
  - setblock: { at: [2, 64, 0], block: energatives:transmitter }
  - wait: 5
  - expect: { who: Knight, actionBar: ["40000 / 40000 HE", связь есть], suitCharge: 40000 }
  - expect: { at: [2, 64, 0], networkEnergy: endless }

  # A hit of 90 costs 4,500 HE. Ten are more than the suit holds, and the base makes each one good.
  - &hit { hurt: { who: Knight, amount: 90, cause: entityAttack } }
  - &pause { wait: 1 }
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - expect: { who: Knight, health: 20, actionBar: связь есть }
  - snapshot: { label: holding }

  # The rival cuts the cable. The suit's own charge pays for eight hits, and not for the ninth.
  - wait: 2
  - mine: { who: Rival, at: [1, 64, 0] }
  - wait: 2
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - *hit
  - *pause
  - expect: { who: Knight, health: 20, actionBar: ["4000 / 40000 HE", сеть обесточена] }
  - *hit
  - expect: { who: Knight, health: 10 }
  - *pause
  - expect: { who: Knight, actionBar: перезагрузка }
  - *hit
  - expect: { who: Knight, alive: false }
  - snapshot: { label: blackout }

  # With the cable mended and a new suit, the knight meets an emitter. Its cryostat is fed from the chest.
  - *cable
  - respawn: { who: Knight, at: [0, 64, 10] }
  - *helmet
  - *chestplate
  - *leggings
  - *boots
  - setblock: { at: [0, 64, 40], block: energatives:ricenite_emitter, states: { minecraft:cardinal_direction: north } }
  - setblock: { at: [1, 64, 40], block: energatives:cryostat }
  - setblock: { at: [2, 64, 40], block: energatives:creative_battery }
  - setblock: { at: [1, 65, 40], block: chest }
  - put: { at: [1, 65, 40], item: energatives:ricenite_dust, count: 2 }
  - wait: 35
  - expect: { who: Knight, health: 20, actionBar: ["40000 / 40000 HE", связь есть] }

  # The base keeps the field up, and the ray goes through it.
  - move: { who: Knight, to: [0, 64, 30] }
  - wait: 5
  - expect: { who: Knight, health: [6, 14], dose: 0, actionBar: связь есть }
  - wait: 8
  - expect: { who: Knight, alive: false }
  - snapshot: { label: emitter }
