export const WEAPONS_TEXT = {
  "energatives.ray_gun.charge": ["Заряд: %s из %s HE", "Charge: %s of %s HE"],
  "energatives.ray_gun.flat": [
    "Лучемёт разряжен. Нажмите им на кабель или, крадучись, на аккумулятор.",
    "The ray gun is flat. Use it on a cable, or sneak and use it on a battery.",
  ],
  "energatives.ray_gun.no_power": ["В этой сети нет энергии.", "This network has no power."],

  "energatives.emitter.no_ricenite": [
    "Поставьте вплотную к излучателю криостат с Риценитом.",
    "It needs a cryostat with Ricenite right next to it.",
  ],
  "energatives.emitter.no_target": ["Наготове: перед ним никого нет.", "Ready: nobody is in front of it."],
  "energatives.emitter.fuel": ["Риценита хватит на %s с стрельбы.", "There is Ricenite for %s s of fire."],
} as const;
