export const RANGE_TEXT = {
  "energatives.range.title": ["Полигон", "Test range"],
  "energatives.range.started": [
    "Полигон строится от %s до %s. Вход: %s.",
    "The range is being built from %s to %s. The entrance is at %s.",
  ],
  "energatives.range.built": ["Полигон готов. Вход: %s.", "The range is ready. The entrance is at %s."],
  "energatives.range.welcome": [
    "Добро пожаловать на полигон. Войдите в ворота, идите по номерам на полу и читайте таблички.",
    "Welcome to the test range. Go through the gates, follow the numbers on the floor, and read the signs.",
  ],
  "energatives.range.welcome_operator": [
    "Помогите проверить дополнение: введите /energatives:checklist",
    "To help check the add-on, type /energatives:checklist",
  ],
  "energatives.range.resetting": [
    "Полигон от %s до %s восстанавливается. Вход: %s.",
    "The range from %s to %s is being reset. The entrance is at %s.",
  ],
  "energatives.range.was_reset": ["Полигон восстановлен. Вход: %s.", "The range is reset. The entrance is at %s."],
  "energatives.range.unloaded": [
    "Часть полигона не загружена. Если работа не закончится сама, подойдите туда.",
    "Part of the range is not loaded. If the work does not finish by itself, go there.",
  ],
  "energatives.range.none": [
    "В этом мире нет полигона. Постройте его: /energatives:range build",
    "This world has no range. Build one with /energatives:range build",
  ],
  "energatives.range.reset_alone": [
    "У reset нет параметров: полигон восстанавливается там, где стоит.",
    "reset takes nothing after it: the range is restored where it stands.",
  ],
  "energatives.range.surveying": [
    "Место для полигона от x %s, z %s до x %s, z %s не загружено. Ответ придёт после загрузки; если его нет, подойдите туда.",
    "The range's place from x %s, z %s to x %s, z %s is not loaded. The answer comes once it is; if none does, go there.",
  ],
  "energatives.range.no_ground": [
    "У входа полигона нет земли. Укажите угол: /energatives:range build ask <x y z>",
    "There is no ground at the range's entrance. Name a corner: /energatives:range build ask <x y z>",
  ],
  "energatives.range.too_high": [
    "Полигон выйдет за верхнюю границу мира. Нужен y не больше %s.",
    "The range would not fit under the top of the world. y must be at most %s.",
  ],
  "energatives.range.proposal": [
    "Полигон займёт место от %s до %s. Пока ничего не изменено.",
    "The range would stand from %s to %s. Nothing has been changed yet.",
  ],
  "energatives.range.occupied": [
    "Будет стёрто блоков: %s, среди них %s.",
    "Blocks that would be overwritten: %s, among them %s.",
  ],
  "energatives.range.exists_here": [
    "Полигон уже стоит здесь. Восстановить его можно и командой /energatives:range reset",
    "The range already stands here. /energatives:range reset restores it too",
  ],
  "energatives.range.exists": [
    "Полигон уже есть (угол: %s). Он останется без защиты, а его БЭС станет обычной бомбой.",
    "There is a range already, with its corner at %s. It would be left standing unprotected, and its BES would be an ordinary bomb.",
  ],
  "energatives.range.how_to_confirm": [
    "Чтобы построить: energatives:range build confirm %s",
    "To build it: energatives:range build confirm %s",
  ],
  "energatives.range.overwrite": ["Построить", "Build"],
  "energatives.range.cancel": ["Отмена", "Cancel"],
  "energatives.range.protected": ["Менять полигон могут только операторы.", "Only operators may change the range."],
  "energatives.range.too_near": [
    "Поршни, воду и лаву рядом с полигоном могут ставить только операторы.",
    "Only operators may use pistons, water and lava near the range.",
  ],
  "energatives.range.countdown": ["%s: пуск! Взрыв в зале через %s с.", "%s has fired: the gallery blasts in %s s."],
  "energatives.range.rearming": ["Новая БЭС будет готова через %s с.", "The next BES will be ready in %s s."],
} as const;
