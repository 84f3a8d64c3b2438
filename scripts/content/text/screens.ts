export const SCREENS_TEXT = {
  "energatives.screen.confirm": ["Да, я понимаю риск", "Yes, I accept the risk"],
  "energatives.screen.cancel": ["Отмена", "Cancel"],
  "energatives.screen.outdated": ["Это действие уже недоступно.", "That is no longer possible."],
} as const;
