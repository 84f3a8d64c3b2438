export const DOSE_TEXT = {
  "energatives.dose.taste": ["Во рту появился странный привкус...", "There is a strange taste in your mouth..."],
  "energatives.dose.grace": [
    "После возрождения EF-поле не действует на вас %s с. Отойдите от источников!",
    "EF cannot touch you for %s s after a respawn. Get away from any source!",
  ],
  "energatives.dose.grace_in_zone": [
    "Вы возродились в зоне 5-го класса. Пока вы не вышли из зоны, она вам не вредит. Уходите и не возвращайтесь!",
    "You have respawned in a class 5 zone. You are safe while you stay in it. Leave, and do not come back!",
  ],
  "energatives.dose.milk_useless": ["Молоко бессильно против Риценита.", "Milk is no use against Ricenite."],
  "energatives.death.relaxation": ["%s умер от тотальной мышечной релаксации", "%s died of total muscle relaxation"],
  "energatives.death.ricenite": [
    "%s мгновенно заснул вечным сном при контакте с Риценитом",
    "%s instantly fell into eternal sleep on contact with Ricenite",
  ],
  "energatives.phase.none": ["Фон", "Trace"],
  "energatives.phase.mild": ["Привкус", "Taste"],
  "energatives.phase.moderate": ["Слабость", "Weakness"],
  "energatives.phase.severe": ["Паралич", "Paralysis"],
  "energatives.phase.coma": ["Кома", "Coma"],
  "energatives.phase.lethal": ["СМЕРТЕЛЬНО", "LETHAL"],
  "energatives.hud.at_cap": ["потолок", "at cap"],
  "energatives.hud.class": ["класс %s", "class %s"],
  "energatives.hud.held": ["Оцепенение", "Numb"],
  "energatives.hud.grace": ["Защита от EF после возрождения", "Safe from EF after respawning"],
  "energatives.hud.exempt": ["В этом режиме игры EF-доза не набирается", "No EF dose in this game mode"],
  "energatives.layer.needs_shovel": ["Пыль собирают лопатой.", "Dust is gathered with a shovel."],
  "energatives.layer.fumble": ["Пальцы разжались сами собой.", "Your fingers let go by themselves."],
  "energatives.carried.shulker": [
    "Шалкеровый ящик не удерживает активные элементы: они высыпались.",
    "A shulker box cannot hold active elements: they have spilled out.",
  ],
} as const;
