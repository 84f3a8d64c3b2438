export const COMMAND_TEXT = {
  "energatives.command.not_ready": ["Мир ещё загружается.", "The world is still loading."],
  "energatives.command.no_match": ["Такого игрока нет в сети.", "No such player is online."],
  "energatives.command.name_a_player": ["Из консоли укажите игрока.", "From the console, name a player."],
  "energatives.command.only_self": [
    "Указывать других игроков может только оператор.",
    "Only an operator may name other players.",
  ],
  "energatives.command.out_of_range": [
    "Параметр %s: нужно число от %s до %s, а не %s.",
    "%s must be a number from %s to %s, not %s.",
  ],
  "energatives.command.unknown_word": ["Неизвестное слово «%s». Варианты: %s.", 'Unknown word "%s". Choose from: %s.'],

  "energatives.command.dose.is": ["%s: доза %s (%s)", "%s: dose %s (%s)"],
  "energatives.command.dose.lethal_note": [
    "Без источника 5-го класса доза сразу упадёт до %s.",
    "With no class 5 source the dose will drop to %s at once.",
  ],
  "energatives.command.dose.refused": ["%s: доза не изменена. %s", "%s: the dose was not changed. %s"],

  "energatives.command.probe.none": ["Источников здесь нет.", "There is no source here."],
  "energatives.command.probe.hold": ["Эффекты держатся ещё %s.", "Effects are held for another %s."],
  "energatives.command.probe.carried": ["При себе: %s, %s ед.", "Carried: %s, units: %s"],
  "energatives.command.probe.layer": ["Слой под ногами: %s, %s ед.", "Layer underfoot: %s, units: %s"],
  "energatives.command.probe.zone": ["%s, до центра %s бл.", "%s, %s blocks from its centre"],
  "energatives.command.probe.capped": ["класс %s, +%s/с, потолок %s", "class %s, +%s/s, cap %s"],
  "energatives.command.probe.uncapped": ["класс 5, +%s/с, без потолка", "class 5, +%s/s, no cap"],
  "energatives.command.probe.direct": ["класс 5, смерть при контакте", "class 5, death on contact"],
  "energatives.command.probe.stopped": ["полностью экранировано", "fully shielded"],
  "energatives.command.probe.fringe": ["ослаблено расстоянием", "weakened by distance"],
  "energatives.command.probe.fading": ["зона угасает: %s от полной силы", "the zone is fading: %s of full strength"],
  "energatives.command.probe.teltnite": ["на пути Тельтнит: %s бл.", "Teltnite blocks in the way: %s"],
  "energatives.command.probe.unloaded": [
    "на пути незагруженный чанк, стены в нём неизвестны",
    "an unloaded chunk with unknown walls is in the way",
  ],
  "energatives.command.probe.t_iridium": ["на пути Т-Иридий", "T-Iridium in the way"],
  "energatives.command.probe.outranked": [
    "не учитывается: другая зона этого элемента сильнее",
    "not counted: another zone of this element is stronger",
  ],
  "energatives.command.more": ["…и ещё %s.", "…and %s more."],

  "energatives.exempt.dead": ["Игрок мёртв.", "The player is dead."],
  "energatives.exempt.dying": ["Контакт с Риценитом: смерть неизбежна.", "Ricenite contact: death is certain."],
  "energatives.exempt.mode": ["В этом режиме игры доза не набирается.", "This game mode takes no dose."],
  "energatives.exempt.immune": ["Иммунитет к EF-излучению.", "Immune to EF."],
  "energatives.exempt.grace": ["Действует защита после возрождения.", "Respawn grace is in force."],

  "energatives.element.1": ["Энергит", "Energite"],
  "energatives.element.2": ["Айгерит", "Aigerite"],
  "energatives.element.3": ["Фюрцит", "Viercite"],
  "energatives.element.4": ["Алленит", "Allenite"],
  "energatives.element.5": ["Риценит", "Ricenite"],

  "energatives.zone.numbered": ["Зона %s (класс %s, %s)", "Zone %s (class %s, %s)"],
  "energatives.zone.block": ["Блок (%s, %s)", "Block (%s, %s)"],
  "energatives.command.zone.line": ["%s: радиус %s, осталось %s", "%s: radius %s, %s left"],
  "energatives.command.zone.none": ["Зон с таймером нет.", "There is no timed zone."],
  "energatives.command.zone.blocks": ["Постоянных источников: %s.", "Permanent sources: %s."],
  "energatives.command.zone.removed": ["Зона %s удалена.", "Zone %s is removed."],
  "energatives.command.zone.unknown": [
    "Зоны %s нет. Список: /energatives:zone_list.",
    "There is no zone %s. See /energatives:zone_list.",
  ],

  "energatives.command.immune.list": ["Иммунитет к EF: %s.", "Immune to EF: %s."],
  "energatives.command.immune.empty": ["Список иммунитета пуст.", "The immunity list is empty."],
  "energatives.command.immune.also": [
    "Иммунитет также даёт тег или семейство ef_immune.",
    "The tag or family ef_immune also gives immunity.",
  ],
  "energatives.command.immune.needs_id": [
    "Укажите тип сущности, например minecraft:cow.",
    "Name an entity type, such as minecraft:cow.",
  ],
  "energatives.command.immune.unknown": ["Типа сущности «%s» нет.", 'There is no entity type "%s".'],
  "energatives.command.immune.full": ["Список полон. Записей в нём: %s.", "The list already has %s entries."],
  "energatives.command.immune.added": ["%s теперь в списке иммунитета.", "%s is now on the immunity list."],
  "energatives.command.immune.already": ["%s уже в списке иммунитета.", "%s is already on the immunity list."],
  "energatives.command.immune.removed": ["%s больше не в списке иммунитета.", "%s is off the immunity list."],
  "energatives.command.immune.absent": ["%s нет в списке иммунитета.", "%s is not on the immunity list."],

  "energatives.command.hud.on": ["%s: индикатор EF включён.", "%s: the EF indicator is on."],
  "energatives.command.hud.quiet": [
    "%s: индикатор EF включён, дозиметр не гудит, тумана нет.",
    "%s: the EF indicator is on, the dosimeter is silent, and there is no fog.",
  ],
  "energatives.command.hud.off": ["%s: индикатор EF выключен.", "%s: the EF indicator is off."],

  "energatives.command.skip.done": ["Часы аддона переведены на %s вперёд.", "The add-on's clock has moved on by %s."],
} as const;
