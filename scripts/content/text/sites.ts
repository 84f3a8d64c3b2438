export const SITES_TEXT = {
  "energatives.site.bunker": ["Забытый бункер", "The Forgotten Bunker"],
  "energatives.site.mine": ["Шахта №0", "Mine No. 0"],
  "energatives.site.meteorite": ["Метеорит", "A meteorite"],
  "energatives.site.reactor": ["РЭС", "The RES"],
  "energatives.site.press": ["Термо-пресс", "A thermo-press"],

  "energatives.site.mine.stamp": [
    "На обороте штамп: «По миновании надобности вернуть в архив Шахты №0» — и координаты.",
    "Stamped on the back: “When no longer needed, return to the archive at Mine No. 0.” Coordinates follow.",
  ],
  "energatives.site.mine.stamp_faded": [
    "На обороте штамп архива Шахты №0. Координаты выцвели.",
    "The back bears the stamp of the archive at Mine No. 0. The coordinates have faded.",
  ],
  "energatives.site.mine.overworld": [
    "Шахта №0: в Верхнем мире (x %s, z %s).",
    "Mine No. 0: in the Overworld (x %s, z %s).",
  ],
  "energatives.site.mine.moved": ["Координаты оказались неточными.", "The coordinates were a little off."],

  "energatives.command.site.started": ["%s: строится от %s до %s.", "%s: building from %s to %s."],
  "energatives.command.site.inert": [
    "%s: строится для правки, всё внутри отключено.",
    "%s: building for editing, with everything in it switched off.",
  ],
  "energatives.command.site.piece": [
    "От %s до %s (размер %s): экспортируйте поверх %s",
    "From %s to %s (size %s): export it over %s",
  ],
  "energatives.command.site.waiting": [
    "%s: стройка ждёт загрузки чанков. Подойдите к %s.",
    "%s: the work is waiting for chunks to load. Go near %s.",
  ],
  "energatives.command.site.finished": ["%s: стройка в %s закончена.", "%s: the work at %s is finished."],
  "energatives.command.site.too_high": [
    "%s: постройка высотой %s бл. выйдет за верхнюю границу мира. Нужен y не больше %s.",
    "%s is %s blocks high and would not fit in the world from here. y must be at most %s.",
  ],
  "energatives.command.site.busy": [
    "Здесь ещё идёт другая стройка (угол: %s). Дождитесь, пока она закончится.",
    "Another site, with its corner at %s, is still being built here. Let it finish first.",
  ],

  "energatives.gate.obstructed": [
    "Ворота не закрываются: в проёме кто-то стоит.",
    "The gate will not close: someone is standing in it.",
  ],
} as const;
