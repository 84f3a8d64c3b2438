export const BOMB_TEXT = {
  "energatives.detonator.bound": [
    "Детонатор привязан к БЭС (%s). Отойдите подальше и нажмите ещё раз.",
    "The detonator is bound to the BES at %s. Get well clear, then use it again.",
  ],
  "energatives.detonator.lore": ["Цель: %s", "Target: %s"],
  "energatives.detonator.unbound": [
    "Детонатор не привязан. Нажмите им на БЭС.",
    "The detonator is not bound. Use it on a BES.",
  ],
  "energatives.detonator.out_of_range": [
    "Нет сигнала: до БЭС больше %s бл.",
    "No signal: the BES is over %s blocks away.",
  ],
  "energatives.detonator.elsewhere": [
    "Нет сигнала: БЭС в другом измерении.",
    "No signal: the BES is in another dimension.",
  ],
  "energatives.detonator.safety": ["Предохранитель: сначала отойдите.", "The safety catch is on: step away first."],
  "energatives.detonator.gone": ["Нет ответа: БЭС на месте нет.", "No answer: the BES is not there."],
  "energatives.detonator.fired": ["Сигнал передан. До подрыва %s с.", "Signal sent. %s s to the blast."],
  "energatives.device.no_room": [
    "Для БЭС нужно свободное место высотой в два блока.",
    "A BES needs two free blocks of height.",
  ],
  "energatives.device.wrecked": [
    "Изделие развалилось: нужна кирка не хуже железной.",
    "The device fell apart: it takes an iron pickaxe or better.",
  ],
  "energatives.film.spent": [
    "Вся смесь от этого взрыва собрана. В остальном налёте ничего нет, он исчезнет сам.",
    "All the mixture from this blast is gathered. The rest of the film is empty and will go by itself.",
  ],
  "energatives.film.hot": [
    "Горячие осадки не собрать. Дождитесь, пока налёт посереет.",
    "Hot fallout cannot be gathered. Wait until it turns grey.",
  ],
  "energatives.zone.old_device": ["Старая БЭС (%s)", "Old BES (%s)"],
  "energatives.command.inert": [
    "Здесь объект, поставленный для правки: в нём ничего не взрывается.",
    "A site was placed here for editing, and nothing in it goes off.",
  ],
  "energatives.command.detonate.done": ["Подрыв: %s.", "Detonation at %s."],
  "energatives.command.roll.success": [
    "Следующая рискованная добыча БЭС удастся.",
    "The next risky mining of a BES will succeed.",
  ],
  "energatives.command.roll.failure": [
    "Следующая рискованная добыча БЭС кончится взрывом.",
    "The next risky mining of a BES will set it off.",
  ],
  "energatives.command.roll.random": ["Исход добычи БЭС снова случаен.", "Mining a BES is down to chance again."],
} as const;
