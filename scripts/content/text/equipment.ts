export const EQUIPMENT_TEXT = {
  "energatives.vacuum.nothing": ["В пределах %s бл. нет пыли.", "There is no dust within %s blocks."],
  "energatives.vacuum.full": [
    "В инвентаре нет места: остальная пыль лежит, где лежала.",
    "Your inventory is full: the rest of the dust stays where it lies.",
  ],
  "energatives.vacuum.needs_cryostat": [
    "Риценит не собран: нужен заряженный переносной криостат со свободным местом.",
    "The Ricenite was left: it takes a charged portable cryostat with room in it.",
  ],

  "energatives.sprayer.cut": ["%s: осталось %s.", "%s: %s left."],
  "energatives.sprayer.cleared": ["%s: дезактивация завершена.", "%s: decontaminated."],
  "energatives.sprayer.no_zone": ["Здесь нет заражённой зоны.", "There is no contaminated zone here."],
  "energatives.sprayer.too_strong": [
    "Зона класса %s распылителю не по силам: его предел — класс %s.",
    "A class %s zone is beyond the sprayer: it works up to class %s.",
  ],
  "energatives.sprayer.has_source": [
    "%s: поле держится, пока стоит источник. Уберите его.",
    "%s: the field lasts as long as its source stands. Remove it.",
  ],

  "energatives.navigator.searching": ["Навигатор ведёт поиск…", "The navigator is searching…"],
  "energatives.navigator.jammed": [
    "Нет сигнала: экран тяжёлого костюма глушит навигатор.",
    "No signal: a heavy suit's shielding jams the navigator.",
  ],
  "energatives.navigator.nothing": [
    "Поблизости нет ни метеоритов, ни объектов. Попробуйте в другом месте.",
    "No meteorite or site is near. Try somewhere else.",
  ],
  "energatives.navigator.found": ["%s: %s бл. на %s (x %s, z %s).", "%s: %s blocks %s (x %s, z %s)."],
  "energatives.navigator.here": ["%s: прямо здесь, на высоте %s.", "%s: right here, at height %s."],
  "energatives.navigator.north": ["север", "north"],
  "energatives.navigator.north_east": ["северо-восток", "north-east"],
  "energatives.navigator.east": ["восток", "east"],
  "energatives.navigator.south_east": ["юго-восток", "south-east"],
  "energatives.navigator.south": ["юг", "south"],
  "energatives.navigator.south_west": ["юго-запад", "south-west"],
  "energatives.navigator.west": ["запад", "west"],
  "energatives.navigator.north_west": ["северо-запад", "north-west"],

  "energatives.equipment.adventure": [
    "В режиме приключения этот инструмент не работает: он меняет блоки.",
    "This changes blocks, so it cannot be used in adventure mode.",
  ],
  "energatives.equipment.close": ["Закрыть", "Close"],
  "energatives.equipment.no_room": ["В инвентаре нет места.", "Your inventory is full."],
  "energatives.saved.newer": [
    "Эти данные сохранила более новая версия аддона. Установите её снова, и всё заработает.",
    "A newer version of the add-on saved this. It will work when that version is back.",
  ],
  "energatives.equipment.put_away": ["%s: сначала возьмите в руку.", "%s: hold it in your hand first."],

  "energatives.portable_cryostat.charge": ["Заряд: %s из %s HE", "Charge: %s of %s HE"],
  "energatives.portable_cryostat.holds": ["Риценит: %s из %s", "Ricenite: %s of %s"],
  "energatives.portable_cryostat.mixture": ["Остывшая смесь: %s", "Cooled mixture: %s"],
  "energatives.portable_cryostat.lasts": ["Заряда хватит на %s.", "The charge will last %s."],
  "energatives.portable_cryostat.warming": [
    "Заряд кончился: Риценит начнёт превращаться в смесь через %s.",
    "It is flat: the Ricenite starts turning to mixture in %s.",
  ],
  "energatives.portable_cryostat.help": [
    "Чтобы зарядить криостат, крадучись нажмите им на аккумулятор или кабель. Чтобы переложить Риценит, так же нажмите на машину или сундук.",
    "Sneak and use it on a battery or cable to charge it, or on a machine or chest to move Ricenite.",
  ],
  // Items in saved worlds have this key in their lore, so it must keep its name.
  "energatives.flask.lore": ["Заложено Риценита: %s", "Ricenite put in: %s"],
  "energatives.portable_cryostat.do_charge": ["Зарядить от сети", "Charge from the network"],
  "energatives.portable_cryostat.do_take": ["Забрать Риценит", "Take the Ricenite"],
  "energatives.portable_cryostat.do_give": ["Переложить Риценит в машину", "Move Ricenite into the machine"],
  "energatives.portable_cryostat.do_load": ["Заложить Риценит из инвентаря", "Load Ricenite from the inventory"],
  "energatives.portable_cryostat.do_empty": ["Высыпать смесь", "Empty out the mixture"],
  "energatives.portable_cryostat.no_power": ["В этой сети нет энергии.", "This network has no power."],
  "energatives.portable_cryostat.flat": ["Сначала зарядите криостат.", "Charge the cryostat first."],
  "energatives.portable_cryostat.charged": ["Криостат уже заряжен.", "The cryostat is already charged."],
  "energatives.portable_cryostat.full": ["Криостат полон.", "The cryostat is full."],
  "energatives.portable_cryostat.no_ricenite": ["Там нет Риценита.", "There is no Ricenite there."],
  "energatives.portable_cryostat.out_of_reach": [
    "До этого блока уже не дотянуться.",
    "That block is out of reach now.",
  ],

  "energatives.safe.help": [
    "Экранирует классы 1–4 и старую БЭС. Занято ячеек: %s из %s.",
    "Shields classes 1 to 4 and an old BES. Slots in use: %s of %s.",
  ],
  "energatives.safe.do_store": ["Убрать всё активное", "Put away everything active"],
  "energatives.safe.do_take": ["Достать: %s × %s", "Take out: %s × %s"],
  "energatives.safe.nothing": ["У вас нет ничего активного.", "You carry nothing active."],
  "energatives.safe.full": ["Сейф полон: убрано не всё.", "The safe is full: not everything went in."],
  "energatives.safe.refuses": [
    "Риценит сейф не удержит: нужен криостат.",
    "The safe cannot hold Ricenite: that takes a cryostat.",
  ],
} as const;
