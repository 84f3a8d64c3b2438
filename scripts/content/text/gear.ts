import type { Translated } from "../languages.ts";

export const GEAR_TEXT = {
  "energatives.gear.charge": ["Заряд: %s / %s HE", "Charge: %s / %s HE"],
  "energatives.gear.hud": ["%s / %s HE", "%s / %s HE"],
  "energatives.gear.rebooting": ["перезагрузка %s", "rebooting %s"],
  "energatives.gear.linked": ["связь есть", "linked"],
  "energatives.gear.blackout": ["сеть обесточена", "network is dead"],
  "energatives.gear.unlinked": ["нет связи", "no link"],
  "energatives.gear.overheating": ["перегрев", "overheating"],
  "energatives.gear.no_plate": [
    "Наденьте или возьмите в руку нагрудник Mk. IV или V",
    "Wear or hold a Mk. IV or V chestplate",
  ],
  "energatives.gear.charge_suit": ["Зарядить броню", "Charge the suit"],
  "energatives.gear.fit": ["Установить: %s", "Fit: %s"],
  "energatives.gear.no_mods": [
    "Здесь появятся модификации из вашего инвентаря.",
    "Modifications from your inventory will appear here.",
  ],
  "energatives.gear.charged": ["Передано %s HE.", "It took %s HE."],
  "energatives.gear.still_rebooting": [
    "Нагрудник перезагружается. Подождите %s.",
    "The chestplate is rebooting. Wait %s.",
  ],
  "energatives.gear.unreadable": [
    "Данные этого нагрудника не читаются, поэтому стол его не примет.",
    "This chestplate's data cannot be read, so the table will not take it.",
  ],
  "energatives.gear.remove.cell": ["Снять источник питания", "Remove the cell"],
  "energatives.gear.remove.tweaker": ["Снять настройщик", "Remove the tweaker"],
  "energatives.gear.remove.cladding": ["Снять обшивку", "Remove the cladding"],
  "energatives.gear.upgrade_note": [
    "При улучшении стол забирает заряд нагрудника, а его модификации возвращает вместе с продукцией. Пока поле перезагружается, стол нагрудник не примет.",
    "A chestplate loaded for an upgrade gives its charge to the table and its modifications to the output. It is refused while it reboots.",
  ],
  "energatives.gear.needs_cryostat": [
    "Нужен криостат вплотную к столу. Риценита в нём должно быть: %s",
    "Needs a cryostat touching it, with Ricenite: %s",
  ],
  "energatives.gear.transmitter_dead": ["В сети нет энергии", "The network has no power"],
  "energatives.gear.transmitter_range": [
    "Заряжает Mk. IV и V в радиусе %s бл.",
    "Charges Mk. IV and V within %s blocks",
  ],
  "energatives.gear.suit.whole": ["костюм %s", "suit: %s"],
  "energatives.gear.suit.mixed": [
    "костюм защищает как %s, самая слабая часть: %s",
    "the suit counts as %s, weakest: %s",
  ],
  "energatives.gear.suit.missing": ["костюм неполный, не хватает: %s", "the suit is incomplete, missing: %s"],
  "energatives.gear.suit.stops": ["остановлено костюмом", "stopped by the suit"],
  "energatives.gear.suit.weakens": ["ослаблено костюмом", "weakened by the suit"],
  "energatives.gear.part.helmet": ["шлем", "helmet"],
  "energatives.gear.part.chestplate": ["нагрудник", "chestplate"],
  "energatives.gear.part.leggings": ["поножи", "leggings"],
  "energatives.gear.part.boots": ["сапоги", "boots"],
} as const satisfies Record<string, Translated>;
