export const GUIDE_TEXT = {
  "energatives.guide.title": ["Справочник по энергативам", "A Guide to Energatives"],
  "energatives.guide.given": [
    "Вы получили справочник по энергативам. Без книги он открывается командой /energatives:guide.",
    "You have been given a guide to energatives. Without the book, /energatives:guide opens it.",
  ],
  "energatives.guide.back": ["Назад", "Back"],

  "energatives.guide.next": ["Что делать дальше", "What to do next"],
  "energatives.guide.step": ["Шаг %s из %s. %s", "Step %s of %s. %s"],
  "energatives.guide.finished": [
    "Mk. V у вас, путь пройден. Осталось замкнуть цикл: постройте завод, который сам гоняет энергативы по кругу. А в Шахте №0 ждёт ракета.",
    "You have Mk. V, and that is the end of the road. Now close the loop, with a plant that sends the elements round by itself. A rocket is also waiting in Mine No. 0.",
  ],
  "energatives.guide.step_recipes": ["Что нужно для этого шага", "What this step needs"],
  "energatives.guide.path": ["Весь путь до Mk. V", "The whole way to Mk. V"],
  "energatives.guide.path.passed": ["пройдено", "done"],
  "energatives.guide.path.current": ["вы здесь", "you are here"],

  "energatives.guide.terms": ["Что значат EF, HE и другие слова", "What EF, HE and other words mean"],
  "energatives.guide.terms.ef": [
    "EF — излучение активных элементов, или энергативов. От него растёт доза: сначала вы слабеете, потом слепнете и впадаете в кому. Силу источника показывает его класс, от 1 до 5. Убивает только пятый.",
    "EF is the radiation of the active elements, or energatives. It raises your dose: first you weaken, then you go blind and fall into a coma. A source's class, from 1 to 5, is its strength. Only class 5 kills.",
  ],
  "energatives.guide.terms.he": [
    "HE — единица энергии. Энергию дают генератор и реактор, передают кабели, а тратят машины и силовое поле костюма.",
    "HE is the unit of energy. Generators and the reactor make it, cables carry it, and machines and a suit's force field use it.",
  ],
  "energatives.guide.terms.bes": [
    "БЭС — бомба на Фюрците. В документах её называют изделием.",
    "The BES is a bomb that is filled with Viercite. The documents call it the device.",
  ],
  "energatives.guide.terms.res": [
    "РЭС — многоблочный реактор. Он сжигает Фюрцит и даёт энергию и Алленит.",
    "The RES is a reactor that is built of many blocks. It burns Viercite, and gives energy and Allenite.",
  ],

  "energatives.guide.dose": ["Опасности: доза", "Hazards: the dose"],
  "energatives.guide.dose.ceiling": [
    "У каждого элемента есть потолок: выше него доза не поднимется, сколько ни стой рядом. На индикаторе он отмечен белой риской.",
    "Each element has a cap, and the dose never passes it however long you stay. A white mark on the indicator shows it.",
  ],
  "energatives.guide.dose.element": ["%s: класс %s, потолок %s (%s)", "%s: class %s, cap %s (%s)"],
  "energatives.guide.dose.ricenite": [
    "Риценит: класс 5, потолка нет. Контакт убивает за %s с. Через %s с после появления он остывает и становится безвредной смесью.",
    "Ricenite: class 5, no cap. Contact kills in %s s. It cools into a harmless mixture %s s after it is made.",
  ],
  "energatives.guide.dose.recovery": [
    "Вдали от источника доза держится %s с, потом спадает. Если источник был у вас в инвентаре, эффекты останутся надолго, даже когда вы его выбросите.",
    "Away from the source the dose stays for %s s, then falls. The effects of something you carried last long after you drop it.",
  ],
  "energatives.guide.dose.milk": [
    "Молоко снимает эффекты и снижает дозу до %s. Сначала избавьтесь от источника. Против Риценита оно бессильно.",
    "Milk ends the effects and lowers the dose to %s. Get rid of the source first. It is no use against Ricenite.",
  ],

  "energatives.guide.sources": ["Опасности: источники", "Hazards: sources"],
  "energatives.guide.sources.carried": [
    "В инвентаре фонит всё активное, даже если оно в мешке. В сундуке и на земле предметы не облучают.",
    "Anything active that you carry doses you, even in a bundle. In a chest or on the ground, items are harmless.",
  ],
  "energatives.guide.sources.layers": [
    "Выброшенная пыль ложится слоем. Стоять рядом безопасно, наступать нельзя. Слой собирают лопатой.",
    "Thrown dust becomes a layer. It is safe to stand beside, but not to step on. A shovel takes it up.",
  ],
  "energatives.guide.sources.zones": [
    "Зоны действуют на расстоянии и сквозь стены. Они возникают на месте взрыва и вокруг старых изделий. Поставленный блок элемента тоже фонит, в радиусе %s бл.",
    "Zones act at a distance and through walls: blast sites, old devices and, within %s blocks, placed blocks of an element.",
  ],

  "energatives.guide.bomb": ["Опасности: БЭС", "Hazards: the BES"],
  "energatives.guide.bomb.mining": [
    "Кирка с Шёлковым касанием снимает изделие без риска. Иначе оно может взорваться. Риск в процентах: алмазная кирка — %s, железная — %s, любая из них на старом изделии — %s, всё прочее — %s.",
    "Silk Touch lifts a device with no risk. Chances in a hundred of a blast: diamond pickaxe %s, iron %s, an old device %s, anything else %s.",
  ],
  "energatives.guide.bomb.blast": [
    "После сигнала редстоуна или детонатора до взрыва остаётся %s с. Радиус кратера — %s бл., импульса и осадков — %s бл. Соседние изделия взрываются разом.",
    "Redstone or a detonator lights a fuse of %s s. The crater reaches %s blocks, the pulse and the fallout %s. Devices near each other go off together.",
  ],
  "energatives.guide.bomb.fallout": [
    "Фиолетовые осадки убивают. Стойте на месте, пока они не посереют, или идите между пятнами. Серый налёт собирают лопатой.",
    "Violet fallout kills. Stand still until it turns grey, or pick your way between the patches. A shovel gathers the grey film.",
  ],

  "energatives.guide.gear": ["Снаряжение и защита", "Gear and protection"],
  "energatives.guide.gear.shield": [
    "От EF защищает только Тельтнит: бетон, металл и вода бесполезны. Каждый блок Тельтнита на пути снижает класс на %s. Полную защиту даёт стена толщиной %s бл. или один блок Т-Иридия.",
    "Only Teltnite stops the field: not concrete, metal or water. Each block of it lowers the class by %s. Everything is stopped by %s of them, or by one of T-Iridium.",
  ],
  "energatives.guide.gear.dosimeter": [
    "Дозиметр в инвентаре показывает дозу числом. Чем она больше, тем выше он гудит. Выключить звук и туман: /energatives:hud quiet.",
    "A dosimeter in your inventory shows the dose as a number, and hums higher as it grows. /energatives:hud quiet turns off the hum and the fog.",
  ],
  "energatives.guide.gear.detonator": [
    "Нажмите детонатором на БЭС, отойдите (не дальше %s бл.) и нажмите ещё раз.",
    "Use a detonator on a BES, then walk away, up to %s blocks, and use it again.",
  ],

  "energatives.guide.suits": ["Костюмы", "Suits"],
  "energatives.guide.suits.whole": [
    "Костюм защищает, только если надеты все четыре части. Если они от разных костюмов, защита будет как у самого слабого. Костюм не даёт дозе расти, но не лечит.",
    "A suit protects only when all four pieces are worn, and counts as its weakest. It stops the dose from rising, but cures nothing.",
  ],
  "energatives.guide.suits.tier": [
    "%s: защищает до класса %s включительно; от более сильных источников доза растёт со скоростью ×%s",
    "%s: stops up to class %s; stronger sources raise the dose at ×%s speed",
  ],
  "energatives.guide.suits.jamming": ["Глушат навигатор: %s.", "These jam the navigator: %s."],
  "energatives.guide.suits.slowing": ["Замедляют: %s.", "These slow you: %s."],
  "energatives.guide.suits.boots": [
    "По Рицениту можно ходить в сапогах этих костюмов: %s. От Риценита в руках одни сапоги не спасут.",
    "The boots of these can walk on Ricenite: %s. Boots alone do not help if you carry it.",
  ],
  "energatives.guide.sites.bunker_loot": ["В сундуках бункера:", "In a bunker's chests:"],
  "energatives.guide.sites.mine_loot": ["В сундуках Шахты:", "In the Mine's chests:"],
  "energatives.guide.sites.enchanted": ["%s с чарами", "enchanted %s"],
  "energatives.guide.suits.making": [
    "Mk. 0 делают на верстаке, Mk. I, II и III — на швейном станке, Mk. IV и V — на столе модификации. Последние два защищают от любого класса, даже без заряда.",
    "Mk. 0 is crafted, Mk. I to III are sewn, and Mk. IV and V are made at the modification table. Those two stop every class, even when flat.",
  ],

  "energatives.guide.field": ["Силовое поле", "The force field"],
  "energatives.guide.field.price": [
    "Mk. IV вмещает %s HE, Mk. V — %s HE. Поле принимает на себя удары, взрывы и жар и тратит %s HE на единицу урона.",
    "Mk. IV holds %s HE, and Mk. V %s. The field takes blows, blasts and heat at %s HE for a point of damage.",
  ],
  "energatives.guide.field.reboot": [
    "Если заряд кончился или урон от одного удара больше %s, поле отключается на %s с. Своей брони у этих костюмов нет.",
    "When the charge runs out, or a hit is above %s, the field reboots for %s s. These suits have no armour of their own.",
  ],
  "energatives.guide.field.charging": [
    "Костюм заряжают у аккумулятора или от передатчика в радиусе %s бл. От передатчика Mk. IV получает до %s HE в секунду, а Mk. V — без ограничений. Нет энергии на базе — нет и подзарядки.",
    "Charge at a battery, or from a transmitter within %s blocks: Mk. IV draws up to %s HE a second, and Mk. V all that it needs. A base without power charges nothing.",
  ],
  "energatives.guide.field.cells": [
    "В нагруднике три гнезда для модификаций, их ставят на столе модификации. В первое подходит батарея (+%s HE) или квантовый элемент (+%s HE).",
    "A chestplate has three slots, which the modification table fills. The first takes a battery (+%s HE) or a quantum cell (+%s HE).",
  ],
  "energatives.guide.field.mods": [
    "Настройщик поля меняет расход энергии: на снаряды ×%s, на взрывы ×%s. Без теплоотводящей обшивки источник 5-го класса отнимает полсердца раз в %s с.",
    "A field tweaker changes the price: projectiles ×%s, blasts ×%s. Without heatsink cladding, class 5 takes half a heart every %s s.",
  ],

  "energatives.guide.weapons": ["Оружие", "Weapons"],
  "energatives.guide.weapons.blade": [
    "Т-иридиевый клинок наносит ещё %s ед. урона в обход брони и накладывает слабость и медлительность на %s с.",
    "The T-Iridium blade deals %s more damage past armour, with Weakness and Slowness for %s s.",
  ],
  "energatives.guide.weapons.ray_gun": [
    "Алленитовый лучемёт стреляет лучом 4-го класса на %s бл. Выстрел добавляет %s к дозе и тратит %s HE. Сквозь Тельтнит луч не проходит. Чтобы зарядить лучемёт, нажмите им на кабель.",
    "The Allenite ray gun fires class 4 for %s blocks: +%s dose for %s HE. Teltnite stops the beam. Use it on a cable to charge it.",
  ],
  "energatives.guide.weapons.emitter": [
    "Риценитовый излучатель поражает всех, кто стоит перед ним не дальше %s бл. За секунду он отнимает у силового поля %s HE и наносит %s ед. урона сквозь него. Вплотную к излучателю нужен криостат; единицы Риценита хватает на %s с.",
    "The Ricenite emitter hits everyone within %s blocks in front of it: each second it drains %s HE from a field and deals %s damage through it. It needs a cryostat next to it, and a unit of Ricenite lasts %s s.",
  ],

  "energatives.guide.sites": ["Где искать", "Where to look"],
  "energatives.guide.sites.meteorite": [
    "Метеориты лежат в выжженных воронках. В них есть Тельтнит и иридий.",
    "Meteorites lie in scorched craters. They hold Teltnite and iridium.",
  ],
  "energatives.guide.sites.navigator": [
    "Навигатор находит метеориты и объекты поблизости и запоминает их.",
    "A navigator finds the meteorites and sites near you, and remembers them.",
  ],
  "energatives.guide.sites.bunker": [
    "Забытый бункер можно узнать по вентиляционной будке с мачтой. Внизу фонит старое изделие: возьмите молоко.",
    "A ventilation head with a mast gives the Forgotten Bunker away. An old device leaks below, so take milk.",
  ],
  "energatives.guide.sites.address": [
    "Координаты Шахты №0 стоят на обороте любого документа из бункера. Прочтите его, и на шкале локатора появится метка. Если бумаг не осталось, включите навигатор в самом бункере.",
    "The coordinates of Mine No. 0 are on the back of every document from the bunker. Read one, and a mark appears on your locator bar. If the papers are gone, use a navigator inside the bunker.",
  ],
  "energatives.guide.sites.mine": [
    "От Шахты №0 на поверхности видны только гермоворота, чаще всего в горах. Внутри не пересекайте красные лучи.",
    "All that shows of Mine No. 0 is an armoured gate, most often in the mountains. Do not cross the red beams.",
  ],

  "energatives.guide.machines": ["Машины", "Machines"],
  "energatives.guide.machines.chain": [
    "Элементы получают один из другого:",
    "Each element is made from the one before:",
  ],
  "energatives.guide.machines.chain_reactor": [
    "РЭС превращает Фюрцит в Алленит.",
    "The RES burns Viercite to Allenite.",
  ],
  "energatives.guide.machines.chain_cooling": [
    "Риценит остывает и становится смесью.",
    "Ricenite cools into a mixture.",
  ],
  "energatives.guide.machines.power": [
    "Машины и кабели, которые касаются друг друга, образуют одну сеть. Начните с генератора и угля. Посмотрите на машину, и над панелью предметов появится, что она делает или чего ей не хватает.",
    "Machines and cables that touch are one network. Start with a generator and coal. Look at a machine, and the line above the hotbar says what it is doing or what it lacks.",
  ],
  "energatives.guide.machines.loading": [
    "Нажмите на машину с сырьём в руке, и она заберёт всю стопку. Пустой рукой откроете её экран: там выбирают рецепт и забирают продукцию.",
    "Use a machine with an ingredient in your hand, and it takes the whole stack. An empty hand opens its screen, where you choose a recipe and take the output.",
  ],
  "energatives.guide.machines.automation": [
    "Машина берёт сырьё из сундука, бочки или воронки сверху и по бокам, а продукцию отдаёт назад и вниз. Так активную пыль не придётся брать в руки. Блок вплотную к машине ставят крадучись. Сигнал редстоуна её останавливает.",
    "A machine takes from a chest, barrel or hopper above and beside it, and gives behind and below. Sneak to place one against it. A redstone signal stops it. That way you never have to carry active dust.",
  ],
  "energatives.guide.machines.press": [
    "Термо-пресс занимает 3×3×4 блока. Поставьте его на блок выше земли и откройте экран: он перечислит материалы, подсветит недостающие блоки и по одной кнопке построит всё из вашего инвентаря.",
    "The thermo-press takes 3×3×4 blocks. Put it one block above the ground and open its screen, which lists the materials, lights up the missing blocks, and has a button that builds it from your inventory.",
  ],

  "energatives.guide.reactor": ["РЭС", "The RES"],
  "energatives.guide.reactor.build": [
    "РЭС — это куб 3×3×3 и пульт перед ним. Поставьте пульт на блок выше земли и постройте реактор с его экрана. Без труб РЭС фонит, без контуров перегревается, без турбин не даёт энергии. Сам он запускается, только если это безопасно; иначе экран объяснит, что не так.",
    "The RES is a cube of 3 behind its controller. Put the controller one block above the ground, and build the reactor from its screen. Without pipes it leaks, without loops it overheats, and without turbines it gives no power. It starts by itself only when that is safe; otherwise its screen says why not.",
  ],
  "energatives.guide.reactor.normal": [
    "На фюрцитовой и металлической пыли реактор даёт %s HE в секунду и слитки Алленита. Из отходов бункер-отстойник делает Тельтнит. При температуре выше %s °C реактор разрушается: отключите подачу рубильником или сигналом редстоуна.",
    "Viercite dust and metal dust give %s HE a second, and Allenite ingots. The waste settles into Teltnite in a settling bin. Above %s °C it wears away: cut the feed with its switch or with redstone.",
  ],
  "energatives.guide.reactor.overdrive": [
    "Для форсажа нужны прессованный Алленит, контуры с хладагентом и подключённый криостат. Когда шкала Singularity State дойдёт до 100, нажмите на клапан: Алленит станет Риценитом. Не медлите: при давлении %s бар РЭС разорвётся и засыплет чанк Риценитом.",
    "Overdrive needs pressed Allenite, coolant loops and a powered cryostat. When the Singularity State reaches 100, click the vent, and the Allenite becomes Ricenite. Be quick: at %s bar the RES bursts and covers the chunk with Ricenite.",
  ],

  "energatives.guide.storage": ["Хранение и уборка", "Storage and cleaning up"],
  "energatives.guide.storage.heat": [
    "Запасы греются: единица Фюрцита даёт %s ед. тепла, единица Алленита — %s. При нагреве от %s тает снег, от %s загораются сундуки, от %s загораетесь вы. Тепло складывается в радиусе %s бл., поэтому разносите запасы подальше или держите рядом воду.",
    "A unit of Viercite gives %s heat, and one of Allenite %s. From %s snow melts, from %s chests catch fire, and from %s you do. Keep stores more than %s blocks apart, or put water by them.",
  ],
  "energatives.guide.storage.carrying": [
    "Транспортный сейф экранирует всё, кроме Риценита. Риценит хранят в криостате: пока есть энергия, он там не остывает. Чтобы зарядить переносной криостат, крадучись нажмите им на аккумулятор.",
    "A transport safe shields everything but Ricenite. Ricenite keeps only in a cryostat, while that has power. To charge a portable one, sneak and use it on a battery.",
  ],
  "energatives.guide.storage.cleaning": [
    "Пылесос собирает пыль в радиусе %s бл. Распылитель очищает зоны не выше %s-го класса: после каждого нажатия зона исчезнет на %s с раньше.",
    "A vacuum gathers the dust within %s blocks. A sprayer cleans zones up to class %s: each use makes the zone end %s s sooner.",
  ],

  "energatives.guide.achievements": ["Достижения", "Achievements"],

  "energatives.kit.given": ["%s получает набор %s.", "%s is given the kit %s."],
} as const;
