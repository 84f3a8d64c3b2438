export const RECIPE_BROWSER_TEXT = {
  "energatives.browser.items": ["Рецепты верстака и все предметы", "Crafting recipes and all items"],
  "energatives.browser.machines": ["Рецепты машин", "Machine recipes"],
  "energatives.browser.multiblocks": ["Схемы пресса и реактора", "Plans of the press and the reactor"],

  "energatives.browser.group.machines": ["Машины и их части", "Machines and their parts"],
  "energatives.browser.group.tools": ["Снаряжение", "Gear"],
  "energatives.browser.group.goods": ["Материалы", "Materials"],
  "energatives.browser.group.dusts": ["Пыль", "Dusts"],
  "energatives.browser.group.ingots": ["Слитки", "Ingots"],
  "energatives.browser.group.blocks": ["Блоки", "Blocks"],
  "energatives.browser.group.finds": ["Находки", "Finds"],
  "energatives.browser.group.other": ["Обычные предметы", "Ordinary items"],

  "energatives.browser.sources": ["Как получить", "How to get it"],
  "energatives.browser.shaped": ["Верстак", "Crafting table"],
  "energatives.browser.shapeless": ["Верстак, в любом порядке", "Crafting table, in any order"],
  "energatives.browser.furnace": ["Печь", "Furnace"],
  "energatives.browser.row": ["Ряд %s:", "Row %s:"],
  "energatives.browser.gap": ["пусто", "empty"],
  "energatives.browser.processes": ["Что делает эта машина", "What this machine makes"],
  "energatives.browser.plan": ["Как построить", "How to build it"],
  "energatives.browser.plan_view": [
    "Слои идут снизу вверх. Каждый показан сверху, лицевой стороной к вам.",
    "The layers go from the bottom up. Each is seen from above, with its front towards you.",
  ],
  "energatives.browser.layer": ["Слой %s из %s", "Layer %s of %s"],
  "energatives.browser.ingredients": ["Из чего это делают", "What it is made of"],
  "energatives.browser.uses": ["Для чего это нужно", "What it is for"],
  "energatives.browser.topic": ["Подробнее: %s", "More: %s"],
  "energatives.browser.home": ["В начало справочника", "To the start of the guide"],

  "energatives.browser.from.meteorite": ["Добывают киркой из руды в метеоритах.", "Mined from the ore in meteorites."],
  "energatives.browser.from.sites": [
    "Ищите в Забытом бункере или в Шахте №0.",
    "Look in the Forgotten Bunker or Mine No. 0.",
  ],
  "energatives.browser.from.bunker": ["Можно найти в Забытом бункере.", "It can be found in the Forgotten Bunker."],
  "energatives.browser.from.mine": ["Можно найти в Шахте №0.", "It can be found in Mine No. 0."],
  "energatives.browser.from.misassembly": [
    "Получается, если при сборке БЭС в столе был Алленит.",
    "It is what you get if Allenite is in the table when a BES is assembled.",
  ],
  "energatives.browser.from.reactor": [
    "Выходит из РЭС, когда тот сжигает фюрцитовую и металлическую пыль.",
    "The RES gives it as it burns Viercite dust and metal dust.",
  ],
  "energatives.browser.from.overdrive": [
    "В форсаже РЭС превращает прессованный Алленит в Риценит.",
    "In overdrive, the RES turns pressed Allenite into Ricenite.",
  ],
  "energatives.browser.from.cooling": [
    "Остаётся, когда остывает Риценит. Её же собирают лопатой с серого налёта после взрыва.",
    "It is what Ricenite cools into. A shovel also gathers it from the grey film after a blast.",
  ],
} as const;
