export const MULTIBLOCKS_TEXT = {
  "energatives.multiblock.unfinished": ["Не достроен. Не хватает блоков: %s.", "Unfinished. Blocks missing: %s."],
  "energatives.multiblock.materials": [
    "Осталось поставить (места показаны за пультом):",
    "Still to be placed, as shown behind the controller:",
  ],
  "energatives.multiblock.or": ["(или %s)", "(or %s)"],
  "energatives.multiblock.carried": ["есть %s", "you have %s"],
  "energatives.multiblock.obstacles": [
    "Уберите блоки, обведённые красным: %s",
    "Remove the blocks that are outlined in red: %s",
  ],
  "energatives.multiblock.too_low": [
    "Нижний слой лежит ниже пульта, поэтому ставьте пульт на блок выше земли.",
    "The bottom layer is below the controller, so put the controller one block above the ground.",
  ],
  "energatives.multiblock.outside": [
    "Постройка выходит за границу мира по высоте. Переставьте пульт.",
    "The structure does not fit in the height of the world. Move the controller.",
  ],
  "energatives.multiblock.build": ["Построить из инвентаря", "Build from the inventory"],
  "energatives.multiblock.built": ["Все блоки на месте.", "Every block is in place."],
  "energatives.multiblock.placed": ["Поставлено блоков: %s.", "Blocks placed: %s."],
  "energatives.multiblock.lacking": ["Не хватает в инвентаре: %s.", "Lacking in the inventory: %s."],
  "energatives.multiblock.obstructed": ["Мешающих блоков: %s.", "Places taken by other blocks: %s."],
  "energatives.multiblock.occupied": [
    "На месте постройки стоит игрок или моб.",
    "A player or a mob is standing in the way.",
  ],
  "energatives.multiblock.adventure": ["В режиме приключения строить нельзя.", "You cannot build in adventure mode."],
} as const;
