export const REACTOR_TEXT = {
  "energatives.reactor.no_fuel": [
    "Нет топлива: нужны фюрцитовая и металлическая пыль.",
    "No fuel: it needs Viercite dust and metal dust.",
  ],
  "energatives.reactor.feed_cut": ["Подача отключена.", "The feed is cut."],
  "energatives.reactor.feed_open": ["Подача включена.", "The feed is on."],
  "energatives.reactor.no_controller": [
    "Этот блок стоит не на своём месте, или у РЭС нет пульта.",
    "This block is not in its place on a RES, or the controller is missing.",
  ],
  "energatives.reactor.safe": ["норма", "ok"],
  "energatives.reactor.caution": ["внимание", "caution"],
  "energatives.reactor.danger": ["ОПАСНО", "DANGER"],
  "energatives.reactor.temperature": ["Температура: %s °C", "Temperature: %s °C"],
  "energatives.reactor.pressure": ["Давление: %s из %s бар", "Pressure: %s of %s bar"],
  "energatives.reactor.feed": ["Подача: %s (задано %s)", "Feed: %s, set to %s"],
  "energatives.reactor.integrity": ["Прочность: %s", "Integrity: %s"],
  "energatives.reactor.singularity": ["Singularity State: %s", "Singularity State: %s"],
  "energatives.reactor.peak": [
    "Зажёгся элемент-11! Сбросьте давление!",
    "Element-11 is alight! Vent the pressure now!",
  ],
  "energatives.reactor.overheating": ["Перегрев! Отключите подачу!", "Overheating! Cut the feed!"],
  "energatives.reactor.output": [
    "Выработка: %s HE/с. Охлаждение: %s. Турбины: %s.",
    "Output: %s HE/s. Cooling: %s. Turbines: %s.",
  ],
  "energatives.reactor.spilling_power": [
    "Сеть заряжена: лишняя энергия пропадает.",
    "The network is charged: the surplus is lost.",
  ],
  "energatives.reactor.locked": ["Защита перекрыла подачу.", "The interlock has shut the feed."],
  "energatives.reactor.hazard_cooling": ["Не хватает охлаждения.", "The cooling is too weak."],
  "energatives.reactor.hazard_cooling_advice": [
    "Добавьте контуры или уменьшите подачу.",
    "Add loops, or lower the feed.",
  ],
  "energatives.reactor.hazard_heat": ["Активная зона перегрета.", "The core is too hot."],
  "energatives.reactor.hazard_heat_advice": ["Дайте ей остыть.", "Let it cool."],
  "energatives.reactor.hazard_leak": ["Не хватает тельтнитовых труб.", "Teltnite pipes are missing."],
  "energatives.reactor.hazard_leak_advice": ["Без труб работающий РЭС фонит.", "Without pipes it leaks while it runs."],
  "energatives.reactor.force_start": ["Запустить в обход защиты", "Start despite the interlock"],
  "energatives.reactor.risk_heat": [
    "Без присмотра РЭС может разрушиться от перегрева.",
    "Left alone, the RES may rupture from overheating.",
  ],
  "energatives.reactor.risk_leak": ["РЭС будет облучать всех вокруг.", "The RES will irradiate everyone near it."],
  "energatives.reactor.overdrive_on": ["Режим: КРИТИЧЕСКИЙ ФОРСАЖ", "Mode: CRITICAL OVERDRIVE"],
  "energatives.reactor.overdrive_ready": ["Режим: штатный. Форсаж доступен.", "Mode: normal. Overdrive is available."],
  "energatives.reactor.overdrive_overheats": [
    "Но охлаждения для него не хватит.",
    "But the cooling is too weak for it.",
  ],
  "energatives.reactor.needs_pressed": [
    "Режим: штатный. Для форсажа загрузите прессованный Алленит.",
    "Mode: normal. Overdrive needs pressed Allenite.",
  ],
  "energatives.reactor.needs_feed": [
    "Режим: штатный. Для форсажа нужна подача не ниже %s.",
    "Mode: normal. Overdrive needs a feed of %s or more.",
  ],
  "energatives.reactor.needs_cryostat": [
    "Режим: штатный. Для форсажа нужен криостат вплотную к РЭС, с питанием и свободным местом.",
    "Mode: normal. Overdrive needs a cryostat that touches the RES, with power and room.",
  ],
  "energatives.reactor.vent": ["Сбросить давление", "Vent the pressure"],
  "energatives.reactor.switch_feed": ["Отключить или включить подачу", "Cut or restore the feed"],
  "energatives.reactor.more_feed": ["Подача: больше", "Feed: more"],
  "energatives.reactor.less_feed": ["Подача: меньше", "Feed: less"],
  "energatives.reactor.switch_overdrive": ["Включить или выключить форсаж", "Start or stop overdrive"],
  "energatives.reactor.repair": ["Починить тельтнитовой пылью", "Repair with Teltnite dust"],
  "energatives.reactor.needs_dust": [
    "Для починки нужна тельтнитовая пыль в инвентаре.",
    "A repair needs Teltnite dust in the inventory.",
  ],
  "energatives.reactor.made_ricenite": ["Риценит в криостате: +%s.", "Ricenite in the cryostat: +%s."],
  "energatives.reactor.vented_early": [
    "Давление сброшено. Риценит образуется только на пике форсажа.",
    "The pressure is vented. Ricenite forms only at the peak of overdrive.",
  ],
  "energatives.reactor.vented_empty": [
    "Давление сброшено впустую: прессованный Алленит кончился.",
    "The pressure is vented for nothing: the pressed Allenite has run out.",
  ],
  "energatives.reactor.vented_no_cryostat": [
    "Давление сброшено впустую: нет криостата с питанием и свободным местом.",
    "The pressure is vented for nothing: no cryostat has both power and room.",
  ],
  "energatives.reactor.needs_reactor": [
    "Работает только вплотную к запущенному РЭС.",
    "It works only while it touches a running RES.",
  ],
  "energatives.reactor.burst": [
    "РЭС разрушился в форсаже: чанк засыпан Риценитом.",
    "The RES has ruptured in overdrive: the chunk is covered with Ricenite.",
  ],
  "energatives.reactor.melted": [
    "РЭС разрушился от перегрева: рассыпан Алленит.",
    "The RES has ruptured from overheating: Allenite is spilled.",
  ],
} as const;
