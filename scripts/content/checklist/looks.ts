import { DEVICES } from "../devices.ts";
import { ENERGITE, TELTNITE } from "../elements.ts";
import { DOSIMETER, HAZARD_SIGN } from "../ids.ts";
import { CABLE, MACHINES } from "../machines/rows.ts";
import { PARTICLES, SOUNDS } from "../media.ts";
import { SITE_BLOCKS } from "../sites.ts";
import type { ChecklistStep } from "./step.ts";

/** How things look and sound. */
export const LOOK_STEPS: readonly ChecklistStep[] = [
  {
    id: "range_world",
    action: [
      "Откройте energatives-range.mcworld. В другом мире пропустите этот шаг.",
      "Open energatives-range.mcworld. In any other world, skip this step.",
    ],
    question: [
      "Полигон построился сам, и вы оказались у входа?",
      "Did the range build itself, with you at its entrance?",
    ],
  },
  {
    id: "hud",
    action: ["Возьмите дозиметр и пыль Энергита.", "Hold a dosimeter and Energite dust."],
    question: [
      "Над панелью видны значок и число без пустых квадратов, и слышен гул?",
      "Does the action bar show an icon and a number with no empty squares, and does a hum play?",
    ],
    items: [DOSIMETER, ENERGITE.dust.id],
  },
  {
    id: "percent_sign",
    action: ["Прочитайте вопрос.", "Read the question."],
    question: [
      "Здесь после числа стоит ровно один знак процента: %s?",
      "Is there exactly one percent sign after this number: %s?",
    ],
    argument: "100 %",
  },
  {
    id: "guide_pages",
    action: [
      "Откройте §e/energatives:guide§r, затем «Рецепты машин», «Ускоритель частиц» и «Из чего это делают».",
      "Open §e/energatives:guide§r, then Machine recipes, Particle Accelerator and What it is made of.",
    ],
    question: [
      "Каждая кнопка сразу открывает следующую страницу, а значки и сетка верстака видны?",
      "Does each button open the next page at once, and can you see the icons and the crafting grid?",
    ],
  },
  {
    id: "number_format",
    action: [
      "Откройте §e/energatives:guide§r и прочитайте страницу «Силовое поле».",
      "Open §e/energatives:guide§r and read the page on the force field.",
    ],
    question: ["Числа на ней выглядят как 40 000 и 0,5?", "Do its numbers look like 40,000 and 0.5?"],
  },
  {
    id: "sounds",
    action: ["Прослушайте все звуки. Их имена появляются в чате.", "Listen to every sound. The chat names each one."],
    question: ["Каждый слышен и не режет слух?", "Is every sound audible, and none too loud?"],
    sounds: Object.values(SOUNDS),
  },
  {
    id: "particles",
    action: [
      "Посмотрите на все частицы на открытом месте. Их имена появляются в чате.",
      "Watch every particle in an open place. The chat names each one.",
    ],
    question: ["Каждая видна и исчезает сама?", "Is every particle visible, and does it end by itself?"],
    particles: Object.values(PARTICLES),
  },
  {
    id: "models",
    action: [
      "Осмотрите БЭС, турель, ворота и слои глубиной от 1 до 8, потом ещё раз после §e/time set night§r.",
      "Look at a BES, a turret, a gate and layers 1 to 8 deep, and again after §e/time set night§r.",
    ],
    question: [
      "Модели целы, пурпурных клеток нет, а элементы и знаки светятся?",
      "Are the models whole, with no magenta, and do the elements and signs glow?",
    ],
    items: [DEVICES.sound, SITE_BLOCKS.turret, SITE_BLOCKS.gate, HAZARD_SIGN],
  },
  {
    id: "far_models",
    action: [
      "Поставьте БЭС, кабель и турель и отойдите на 100 блоков.",
      "Place a BES, a cable and a turret, and go 100 blocks away.",
    ],
    question: ["Они всё ещё видны?", "Can you still see the three blocks?"],
    items: [DEVICES.sound, CABLE, SITE_BLOCKS.turret],
  },
  {
    id: "flicker",
    action: [
      "Поставьте две стальные балки вплотную, выполните §e/setblock ~2 ~ ~ energatives:cooled_film§r и обойдите их.",
      "Place two trusses side by side, run §e/setblock ~2 ~ ~ energatives:cooled_film§r and walk round them.",
    ],
    question: ["Все грани видны без мерцания?", "Is every face steady, with no flicker?"],
    items: ["energatives:truss", "energatives:truss"],
  },
  {
    id: "open_gate",
    action: [
      'Выполните §e/setblock ~2 ~ ~ energatives:gate ["energatives:open"=true]§r и пройдите сквозь ворота.',
      'Run §e/setblock ~2 ~ ~ energatives:gate ["energatives:open"=true]§r and walk through the gate.',
    ],
    question: [
      "Рама видна со всех сторон, а в соседних блоках нет дыр?",
      "Does the open gate's frame show from every side, with no holes in the blocks next to it?",
    ],
  },
  {
    id: "signs",
    action: ["Повесьте знак EF-HAZARD на каждую сторону блока.", "Hang an EF-HAZARD sign on each side of a block."],
    question: ["Каждый прилегает к стене и обращён к вам?", "Does each sign lie flat on the wall and face you?"],
    items: [HAZARD_SIGN, HAZARD_SIGN, HAZARD_SIGN, HAZARD_SIGN],
  },
  {
    id: "snow",
    action: [
      "В снежном биоме бросьте пыль Тельтнита, поставьте кабель, выполните §e/weather rain§r и подождите пять минут.",
      "In a snowy biome, throw Teltnite dust, place a cable, run §e/weather rain§r and wait five minutes.",
    ],
    question: ["Над слоем и кабелем не висит снег?", "Is the air above the layer and the cable free of snow?"],
    items: [TELTNITE.dust.id, CABLE],
  },
  {
    id: "suits",
    action: [
      "Наденьте по очереди костюмы от §e/energatives:kit @s mk0§r до mk5.",
      "Wear each suit in turn, from §e/energatives:kit @s mk0§r to mk5.",
    ],
    question: [
      "Каждый сидит на теле и движется с руками, ногами и головой, в том числе вприсядку?",
      "Does each suit fit your body and move with your arms, legs and head, also when you sneak?",
    ],
    kit: "mk0",
  },
  {
    id: "field_shell",
    action: [
      "Наденьте Mk. V и спрыгните с высоты 10 блоков: один раз от первого лица, другой от третьего.",
      "Wear Mk. V and jump down 10 blocks, once in first person and once in third.",
    ],
    question: [
      "Вокруг вас вспыхивает оболочка из шестиугольников, сквозь которую всё видно?",
      "Does a shell of hexagons flash round you, and can you see through it?",
    ],
    kit: "mk5",
  },
  {
    id: "turret_aim",
    action: [
      "Поставьте два датчика на одной линии и турель рядом. В Mk. V пересеките луч и обойдите турель кругом.",
      "Place two sensors in a line, and a turret near them. In Mk. V, cross the beam and walk round the turret.",
    ],
    question: [
      "Турель открывается и наводит стволы на вас, в том числе по диагонали?",
      "Does the turret open and point its barrels at you, on the diagonals too?",
    ],
    kit: "mk5",
    items: [SITE_BLOCKS.sensor, SITE_BLOCKS.sensor, SITE_BLOCKS.turret],
  },
  {
    id: "blast",
    action: [
      "Добудьте одну БЭС, а другую подорвите с расстояния не меньше 65 блоков.",
      "Mine one BES, and set another off from at least 65 blocks away.",
    ],
    question: [
      "Слышен писк, а потом есть вспышка, тряска, грохот и облако, которое стоит около минуты?",
      "Are there beeps, and then a flash, a shake, the blast's sound and a cloud that stands for about a minute?",
    ],
    kit: "sapper",
  },
  {
    id: "fog",
    action: [
      "В творческом режиме выполните §e/energatives:zone_add ~ ~ ~ 4 40§r и выйдите из зоны. Вернитесь и выполните §e/energatives:hud quiet§r.",
      "In creative mode, run §e/energatives:zone_add ~ ~ ~ 4 40§r and walk out of the zone. Go back and run §e/energatives:hud quiet§r.",
    ],
    question: [
      "Бирюзовый туман редеет в три ступени, а за краем зоны и после команды исчезает?",
      "Does turquoise fog thin in three steps, and go both outside the zone and after the command?",
    ],
  },
  {
    id: "machine_models",
    action: [
      "Поставьте эти машины на свету. Подведите к ним кабель и воронку, поставьте на одну рычаг и зажгите генератор.",
      "Place these machines in daylight. Join a cable and a hopper to them, put a lever on one, and light the generator.",
    ],
    question: [
      "Значки объёмные, грани не чернеют и не мерцают, порты сходятся, рычаг держится, а маховик крутится?",
      "Are the icons 3D, no faces black or flickering, the ports met, the lever in place and the flywheel turning?",
    ],
    items: [MACHINES.generator.id, MACHINES.foundry.id, MACHINES.accelerator.id, CABLE],
  },
  {
    id: "formed_press",
    action: [
      "Выполните §e/energatives:site press§r и запустите пресс. Потом сломайте одну станину и поставьте её обратно.",
      "Run §e/energatives:site press§r and start the press. Then break one frame and put it back.",
    ],
    question: [
      "Пресс без щелей, он накаляется и бьёт с искрами, а сломанный распадается на кубы?",
      "Is the press free of seams, does it glow and strike with sparks, and is it cubes while it is broken?",
    ],
  },
  {
    id: "formed_reactor",
    action: [
      "Выполните §e/energatives:site reactor§r, запустите РЭС и включите форсаж. Смотрите на неё с закрытым экраном.",
      "Run §e/energatives:site reactor§r, start the RES and then its overdrive. Watch it with the screen closed.",
    ],
    question: [
      "Турбины крутятся, идёт пар, окна становятся фиолетовыми, а лампы на углах мигают на пике?",
      "Do the turbines turn, does steam rise, do the windows turn violet, and do the corner lamps flash at the peak?",
    ],
  },
  {
    id: "natural_sites",
    action: [
      "В обычном мире без экспериментов выполните §e/locate structure energatives:bunker§r, затем §e/locate structure energatives:mine_zero§r и побывайте там.",
      "In an ordinary world with no experiments, run §e/locate structure energatives:bunker§r and §e/locate structure energatives:mine_zero§r, and go to both.",
    ],
    question: [
      "У каждого объекта есть вход на поверхности, лестница вниз и добыча в сундуках?",
      "Does each site have a head on the ground, a ladder down, and loot in its chests?",
    ],
  },
  {
    id: "meteorite",
    action: [
      "Найдите командой §e/locate structure energatives:meteorite§r один метеорит на равнине и один на склоне.",
      "Use §e/locate structure energatives:meteorite§r to find one meteorite on flat ground and one on a slope.",
    ],
    question: [
      "Виден дым, а кратер лежит на земле, не висит в воздухе и не засыпан?",
      "Does smoke rise, and does each crater lie on the ground, neither in the air nor buried?",
    ],
  },
  {
    id: "mine_waypoint",
    action: [
      "Прочтите памятку персоналу, закройте её и оглядитесь.",
      "Read the staff notice, close it and look around.",
    ],
    question: [
      "На шкале локатора есть бирюзовая метка, и она с той стороны, которая названа в чате?",
      "Is there a turquoise mark on the locator bar, in the direction that the chat gives?",
    ],
    items: ["energatives:bunker_memo"],
  },
  {
    id: "planned_mine",
    action: [
      "В новом обычном мире прочтите памятку персоналу и идите по метке до конца.",
      "In a new ordinary world, read the staff notice and follow the mark to its end.",
    ],
    question: [
      "Там стоят гермоворота целой Шахты, а координаты по пути менялись не больше пяти раз?",
      "Is the gate of a whole Mine there, and did the coordinates change at most five times on the way?",
    ],
    items: ["energatives:bunker_memo"],
  },
  {
    id: "mine_light",
    action: [
      "При обычной яркости поднимитесь в Шахте №0 к обтекателю без факелов и ночного зрения.",
      "At the default brightness, climb to the fairing in Mine No. 0 with no torch or Night Vision.",
    ],
    question: [
      "В стволе темно, но видно ракету и место каждого приземления, а на пути нет монстров?",
      "Is the silo dark, with the rocket and every landing in plain sight, and no monsters on the way?",
    ],
  },
  {
    id: "turned_sites",
    action: [
      "Осмотрите решётки и ступени в двух сгенерированных бункерах, повёрнутых в разные стороны.",
      "Look at the bars and stairs in two natural bunkers that face different ways.",
    ],
    question: [
      "Решётки соединены, а ступени повёрнуты верно?",
      "Are the bars joined, and do the stairs face the right way?",
    ],
  },
];
