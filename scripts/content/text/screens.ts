export const SCREENS_TEXT = {
  "energatives.screen.confirm": ["Да, я понимаю риск", "Yes, I accept the risk"],
  "energatives.screen.cancel": ["Отмена", "Cancel"],
  "energatives.screen.outdated": ["Это действие уже недоступно.", "That is no longer possible."],
  "energatives.warning.no_suit": ["Без защитного костюма это опасно:", "Without a suit, this is dangerous:"],
  "energatives.warning.weak_suit": ["Ваш костюм от этого не защищает:", "Your suit does not stop this:"],
  "energatives.warning.undressing": [
    "Машина снимет с вас костюм, а источник EF останется рядом.",
    "The machine will take the suit that you wear, and a source of EF is still near you.",
  ],
  "energatives.warning.dose": ["Доза дойдёт до %s (фаза: %s).", "Your dose will rise to %s EF (phase: %s)."],
  "energatives.warning.lethal": ["Это смертельно.", "It will kill you."],
} as const;
