import type { MilestoneId } from "../milestones.ts";

/** The advice gives no figures, since the recipes beside it have them. */
export const MILESTONE_TEXT = {
  "energatives.milestone.teltnite.title": ["Найдите метеорит", "Find a meteorite"],
  "energatives.milestone.teltnite.advice": [
    "Всё начинается с Тельтнита, а он бывает только с неба. Ищите выжженную воронку или сделайте навигатор: он укажет путь. Добудьте киркой всю руду, иридий тоже пригодится. Тельтнит безвреден.",
    "Everything starts with Teltnite, and that comes only from the sky. Look for a scorched crater, or craft a navigator to show the way. Mine all the ore, as you will need the iridium too. Teltnite is harmless.",
  ],
  "energatives.milestone.power.title": ["Запустите генератор", "Start a generator"],
  "energatives.milestone.power.advice": [
    "Машинам нужна энергия. Поставьте генератор и нажмите на него с углём в руке. Машины ставьте вплотную к нему или соединяйте кабелем. Излишки сохранит аккумулятор.",
    "Machines need power. Place a generator, and use it with coal in your hand. Put machines right beside it, or join them with cable. A battery keeps what is left over.",
  ],
  "energatives.milestone.mk0.title": ["Сделайте костюм Mk. 0", "Craft a Mk. 0 suit"],
  "energatives.milestone.mk0.advice": [
    "Скоро у вас появится первый активный элемент. Сделайте на верстаке кевлар, а из него все четыре части костюма: без любой из них он не защищает. Заодно запаситесь дозиметром и молоком.",
    "You will soon have your first active element. Craft kevlar, and from it all four pieces of the suit, which is no use without any one of them. Get a dosimeter and some milk too.",
  ],
  "energatives.milestone.helium.title": ["Получите гелий", "Make helium"],
  "energatives.milestone.helium.advice": [
    "Подключите газоразделитель к генератору и загрузите в него пустые баллоны. Баллоны многоразовые: машины возвращают их пустыми.",
    "Connect a gas separator to the generator, and load it with empty canisters. Machines give the canisters back, so you can fill them again.",
  ],
  "energatives.milestone.energite.title": ["Получите Энергит", "Make Energite"],
  "energatives.milestone.energite.advice": [
    "Сделайте Энергит. Он уже фонит, поэтому забирайте его в костюме, а храните в сундуке. Не тратьте весь Тельтнит: он нужен и для ткани.",
    "Make Energite. It is active, so wear the suit to take it, and keep it in a chest. Save some Teltnite, because cloth needs it too.",
  ],
  "energatives.milestone.mk1.title": ["Сшейте костюм Mk. I", "Sew a Mk. I suit"],
  "energatives.milestone.mk1.advice": [
    "Следующие элементы сильнее, и Mk. 0 от них не спасёт. Выберите в газоразделителе аргон и сделайте в камере напыления энергативную ткань. Затем отнесите ткань, гель и костюм к швейному станку.",
    "The next elements are too strong for Mk. 0. Choose argon at the gas separator, and make energative cloth in a sputtering chamber. Then take the cloth, gel and your suit to a sewing machine.",
  ],
  "energatives.milestone.mk2.title": ["Сшейте костюм Mk. II", "Sew a Mk. II suit"],
  "energatives.milestone.mk2.advice": [
    "Нашейте на Mk. I ещё слой ткани: Mk. II защищает от Фюрцита. Этот костюм тяжёлый и глушит навигатор, так что на поиски метеоритов ходите без него.",
    "Sew another layer of cloth onto Mk. I, because Mk. II stops Viercite. It is heavy and jams the navigator, so take it off to look for meteorites.",
  ],
  "energatives.milestone.viercite.title": ["Получите Фюрцит", "Make Viercite"],
  "energatives.milestone.viercite.advice": [
    "Сделайте Фюрцит. Если несколько шагов выполняет одна машина, она может пройти всю цепочку сразу. Фюрцит нужен как топливо для реактора и как заряд для бомбы. Он греется: не держите много в одном сундуке.",
    "Make Viercite. A machine that does several of the steps can run the whole chain at once. Viercite fuels the reactor and fills the bomb. It gives off heat, so do not keep much in one chest.",
  ],
  "energatives.milestone.parts.title": ["Сделайте тельтнитовые детали", "Make Teltnite parts"],
  "energatives.milestone.parts.advice": [
    "Детали нужны для реактора и для сплава. Поставьте термо-пресс на блок выше земли и откройте его экран: там есть список блоков и кнопка постройки. Затем загрузите форму и Тельтнит. Первые детали дешевле отлить из Фюрцита, но дальше пресс намного выгоднее.",
    "The reactor and the alloy need parts. Put a thermo-press one block above the ground and open its screen, which lists the blocks and has a button that builds it. Then load a mould and Teltnite. Casting from Viercite is a cheaper start, but the press is far better in bulk.",
  ],
  "energatives.milestone.mk3.title": ["Сшейте костюм Mk. III", "Sew a Mk. III suit"],
  "energatives.milestone.mk3.advice": [
    "Реактор даёт Алленит, а от него впадают в кому. Сшейте Mk. III до запуска: костюмы послабее от Алленита не защищают.",
    "The reactor makes Allenite, which brings on a coma. Sew Mk. III before you start it, because no lighter suit stops Allenite.",
  ],
  "energatives.milestone.reactor.title": ["Запустите реактор", "Start the reactor"],
  "energatives.milestone.reactor.advice": [
    "Чертёж РЭС можно найти в Шахте №0 или получить на разборочном столе из слитка Фюрцита. Поставьте пульт на блок выше земли и постройте реактор с его экрана, вместе с контурами, трубами и турбинами. Топливо — фюрцитовая и металлическая пыль.",
    "Find the RES blueprint in Mine No. 0, or research a Viercite ingot at a disassembly table. Put the controller one block above the ground and build the reactor from its screen, with its loops, pipes and turbines. It burns Viercite dust and metal dust.",
  ],
  "energatives.milestone.t_iridium.title": ["Выплавьте Т-Иридий", "Smelt T-Iridium"],
  "energatives.milestone.t_iridium.advice": [
    "Выплавьте Т-Иридий. Из этого сплава делают лучшие костюмы и оружие.",
    "Make T-Iridium. The best suits and weapons are made of this alloy.",
  ],
  "energatives.milestone.mk4.title": ["Соберите костюм Mk. IV", "Build a Mk. IV suit"],
  "energatives.milestone.mk4.advice": [
    "Mk. IV защищает от любого класса EF. Зарядите его у аккумулятора, и силовое поле будет принимать удары на себя.",
    "Mk. IV stops every class of EF. Charge it at a battery, and its force field will take hits for you.",
  ],
  "energatives.milestone.ricenite.title": ["Получите Риценит", "Make Ricenite"],
  "energatives.milestone.ricenite.advice": [
    "Риценит убивает сразу и быстро остывает, поэтому сначала подключите криостат. Безопасный путь — лазерный диспергатор вплотную к работающему РЭС. Форсаж рискован, но в разы быстрее. Носите Риценит только в переносном криостате.",
    "Ricenite kills at once and soon cools, so power a cryostat first. The safe way to make it is a laser disperser that touches a running RES. Overdrive is risky, but several times faster. Carry it only in a portable cryostat.",
  ],
  "energatives.milestone.mk5.title": ["Соберите костюм Mk. V", "Build a Mk. V suit"],
  "energatives.milestone.mk5.advice": [
    "Поставьте криостат с Риценитом вплотную к столу модификации. Риценит стол возьмёт из него сам, а остальное загрузите как обычно.",
    "Put a cryostat with Ricenite right beside the modification table. The table takes the Ricenite from it by itself, and you load the rest as usual.",
  ],
} as const satisfies Record<`energatives.milestone.${MilestoneId}.${"title" | "advice"}`, unknown>;
