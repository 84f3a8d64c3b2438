import { DETONATOR, DEVICES } from "../devices.ts";
import { ENERGITE } from "../elements.ts";
import { EQUIPMENT } from "../equipment.ts";
import { MACHINES } from "../machines/rows.ts";
import { BLADE } from "../weapons.ts";
import type { ChecklistStep } from "./step.ts";

/** How things answer a player's hands. */
export const PLAY_STEPS: readonly ChecklistStep[] = [
  {
    id: "nausea",
    action: [
      "Выполните §e/energatives:dose @s 500§r и смотрите, как падает доза.",
      "Run §e/energatives:dose @s 500§r, and watch as the dose falls.",
    ],
    question: [
      "Тошнота искажает экран и не мигает, пока длится?",
      "Does nausea warp the screen, with no flicker while it lasts?",
    ],
  },
  {
    id: "milk",
    action: [
      "Наберите дозу и уберите источник. Начните пить молоко и прервитесь, а потом выпейте до конца.",
      "With a dose and no source, let go of milk halfway, and then drink it all.",
    ],
    question: [
      "Шипение и спад дозы были только во второй раз?",
      "Did the hiss and the drop in dose come only the second time?",
    ],
    items: ["minecraft:milk_bucket"],
  },
  {
    id: "death_message",
    action: [
      "Выполните §e/give @s energatives:ricenite_dust§r. Это вас убьёт.",
      "Run §e/give @s energatives:ricenite_dust§r. It will kill you.",
    ],
    question: [
      "Сообщение о смерти только одно, от аддона, а стандартного нет?",
      "Is there one death message, the add-on's, and none from the game?",
    ],
    switch: "deathMessageRuleReadLate",
  },
  {
    id: "totem_death",
    action: [
      "Повторите это с тотемом во второй руке: §e/give @s totem_of_undying§r.",
      "Do that again with a totem in your off hand: §e/give @s totem_of_undying§r.",
    ],
    question: ["Вы погибли?", "Did you die?"],
  },
  {
    id: "totem_used",
    action: ["Вспомните смерть с тотемом.", "Think back to the death with the totem."],
    question: ["Тотем сработал перед смертью?", "Did the totem go off first?"],
    switch: "totemStopsKill",
    isEitherWay: true,
  },
  {
    id: "death_drops",
    action: [
      "Выполните §e/kill @s§r с пылью Энергита в инвентаре.",
      "Run §e/kill @s§r with Energite dust in your inventory.",
    ],
    question: ["Пыль осталась предметом и не легла слоем?", "Does the dust stay an item, and make no layer?"],
    switch: "deathDropsRaiseDropEvent",
    items: [ENERGITE.dust.id],
  },
  {
    id: "form_opens",
    action: ["Выполните §e/energatives:achievements§r из чата.", "Run §e/energatives:achievements§r from the chat."],
    question: ["Форма со значками открылась ровно один раз?", "Does a form with icons open exactly once?"],
  },
  {
    id: "form_late",
    action: ["Снова выполните §e/energatives:achievements§r.", "Run §e/energatives:achievements§r again."],
    question: ["Форма открылась с задержкой в полсекунды?", "Does the form come half a second late?"],
    switch: "formBusyAfterCommand",
    isEitherWay: true,
  },
  {
    id: "detonator",
    action: ["Нажмите детонатором на БЭС.", "Click a BES with the detonator."],
    question: ["Детонатор привязался к ней, а запал не загорелся?", "Is the BES bound, with its fuse unlit?"],
    switch: "useOnAlsoRaisesUse",
    items: [DEVICES.sound, DETONATOR],
  },
  {
    id: "device_reload",
    action: [
      "Поставьте БЭС без сигнала, уйдите на 300 блоков и вернитесь.",
      "Place an unpowered BES, go 300 blocks away and return.",
    ],
    question: ["Она молчит?", "Does the BES stay silent?"],
    switch: "redstoneUpdateOnLoad",
    items: [DEVICES.sound],
  },
  {
    id: "blast_resistance",
    action: [
      "Взорвите по одному блоку динамита на полу из нашего бетона и на полу из камня.",
      "Set off one TNT on a floor of Bunker Concrete, and one on a floor of stone.",
    ],
    question: [
      "Яма в бетоне не больше, чем в камне?",
      "Is the hole in the concrete no bigger than the one in the stone?",
    ],
    kit: "shielding",
  },
  {
    id: "field_lava",
    action: ["В костюме Mk. V постойте 5 секунд в лаве.", "Stand in lava for 5 seconds in a Mk. V suit."],
    question: ["Урона нет, и ушло около 2000 HE?", "Is there no damage, and is about 2,000 HE gone?"],
    kit: "mk5",
  },
  {
    id: "field_hit",
    action: [
      "Дайте зомби ударить вас в этом костюме, потом снимите нагрудник и посмотрите его заряд.",
      "Let a zombie hit you in that suit, then take the chestplate off and read it.",
    ],
    question: [
      "Видна вспышка, и заряд падает на 150 HE за удар?",
      "Is there a flash, and has the charge fallen by 150 HE a hit?",
    ],
  },
  {
    id: "field_knockback",
    action: ["Вспомните удары зомби.", "Think back to the zombie's hits."],
    question: ["Вас отбрасывало?", "Were you knocked back?"],
    isEitherWay: true,
  },
  {
    id: "blade",
    action: ["Бросьте Т-иридиевый клинок в лаву.", "Drop a T-Iridium Blade into lava."],
    question: ["Он плавает?", "Does the blade float?"],
    items: [BLADE],
  },
  {
    id: "machine_screen",
    action: [
      "Поставьте генератор, откройте его пустой рукой, загрузите уголь и не закрывайте экран.",
      "Place a generator, open it with an empty hand, load coal, and keep its screen open.",
    ],
    question: [
      "Он обращён к вам, экран открылся, а заряд растёт без мерцания?",
      "Does the generator face you, does the screen open, and does its charge climb without flicker?",
    ],
    switch: "emptyHandNeedsInteractHook",
    items: [MACHINES.generator.id],
  },
  {
    id: "screen_pictures",
    action: [
      "Откройте генератор пустой рукой и нажмите рецепт с углём.",
      "Open a generator with an empty hand, and press the recipe with coal.",
    ],
    question: [
      "Шкалы и картинки рецептов видны и чётки, а шкала хода растёт без мерцания?",
      "Are the gauges and the recipes' pictures there and sharp, and does the progress gauge grow without flicker?",
    ],
    items: [MACHINES.generator.id, "minecraft:coal"],
  },
  {
    id: "screen_answers",
    action: [
      "Откройте прокатный стан пустой рукой, нажмите рецепт, а потом «Вернуть сырьё».",
      'Open a rolling mill with an empty hand, press its recipe, and then "Take the input back".',
    ],
    question: [
      "Ответ появился под кнопкой, а кнопка возврата появилась и исчезла, не оставив пустого места?",
      "Did an answer appear under the button, and did the other button come and go, with no gap left?",
    ],
    items: [MACHINES.mill.id, "minecraft:copper_ingot"],
  },
  {
    id: "machine_hands",
    action: [
      "Нажмите на прокатный стан с золотым слитком в руке и не отводите от него взгляд.",
      "Use a rolling mill with a gold ingot in your hand, and keep looking at it.",
    ],
    question: [
      "Слиток загрузился со звуком и без экрана, а строка над панелью целиком помещается и говорит, чего не хватает?",
      "Did it go in with a sound and no screen, and does the line above the hotbar fit and say what is missing?",
    ],
    items: [MACHINES.mill.id, "minecraft:gold_ingot"],
  },
  {
    id: "hopper",
    action: [
      "Крадучись поставьте вплотную к машине воронку и положите в неё сырьё.",
      "Sneak, place a hopper against a machine, and put its input in the hopper.",
    ],
    question: ["Машина берёт из воронки?", "Does the machine take from the hopper?"],
    items: ["minecraft:hopper"],
  },
  {
    id: "sneak_place",
    action: ["Крадучись поставьте вплотную к машине сундук.", "Sneak and place a chest against a machine."],
    question: ["Сундук удалось поставить?", "Was the chest placed?"],
    switch: "sneakingSkipsInteractHook",
    isEitherWay: true,
    items: ["minecraft:chest"],
  },
  {
    id: "machine_lever",
    action: [
      "Поставьте рядом две работающие машины и включите рычаг на дальней стороне одной из них.",
      "Put two working machines side by side, and pull a lever on the far side of one.",
    ],
    question: ["Остановилась только она?", "Does that machine alone pause?"],
    kit: "factory",
  },
  {
    id: "bucket",
    action: [
      "Сделайте на верстаке водяной контур. Рецепт есть в §e/energatives:guide§r.",
      "Craft a Water Loop. Its recipe is in §e/energatives:guide§r.",
    ],
    question: ["Пустое ведро вернулось?", "Do you get the empty bucket back?"],
  },
  {
    id: "reactor_controls",
    action: [
      "Выполните §e/energatives:site reactor ~ ~ ~-6§r и нажмите пустой рукой на клапан и рубильник.",
      "Run §e/energatives:site reactor ~ ~ ~-6§r, and click its vent and its feed switch with an empty hand.",
    ],
    question: ["Идёт пар, а рубильник меняет вид?", "Is there steam, and does the switch change its look?"],
  },
  {
    id: "multiblock_preview",
    action: [
      "Поставьте термо-пресс на блок выше земли, откройте и закройте его экран.",
      "Place a thermo-press one block above the ground, and open and close its screen.",
    ],
    question: [
      "За ним видны картинки всех недостающих блоков, а кнопка на экране их ставит?",
      "Is there a picture of each missing block behind it, and does the screen's button build them?",
    ],
    items: [MACHINES.press.id],
  },
  {
    id: "reactor_panel",
    action: [
      "В творческом режиме загрузите РЭС на полигоне из его сундука и включите форсаж, но только на 30 секунд.",
      "In creative mode, load the RES in the range from its chest, and run overdrive for 30 seconds only.",
    ],
    question: [
      "Шкалы краснеют и дрожат, а кнопка сброса давления стоит на месте?",
      "Do the gauges turn red and tremble, while the vent's button stays in place?",
    ],
  },
  {
    id: "portable_cryostat",
    action: ["Крадучись нажмите переносным криостатом на сундук.", "Sneak and use a portable cryostat on a chest."],
    question: ["Открылось его меню, а не сундук?", "Does the cryostat's menu open, and not the chest?"],
    items: [EQUIPMENT.cryostat, "minecraft:chest"],
  },
];
