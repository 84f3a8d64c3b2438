export const TUNING_TEXT = {
  "energatives.tune.console": ["консоль", "the console"],
  "energatives.tune.range": ["от %s до %s", "from %s to %s"],
  "energatives.tune.switch": ["1 = да, 0 = нет", "1 = true, 0 = false"],
  "energatives.tune.list_goes_on": ["Продолжение списка, строка %s", "The list goes on, line %s"],
  "energatives.tune.list": [
    "список id; меняется через /energatives:immune или форму",
    "a list of ids; use /energatives:immune or the form",
  ],
  "energatives.tune.author": ["изменил(а): %s; в сборке: %s", "changed by %s; built as %s"],
  "energatives.tune.from_build": ["из сборки", "from the build"],
  "energatives.tune.baked_note": ["нужна пересборка", "needs a rebuild"],
  "energatives.tune.unknown": ["Ключа «%s» нет. Может быть, %s?", 'There is no key "%s". Did you mean %s?'],
  "energatives.tune.group": [
    "%s — это группа. Задайте один из её ключей, например %s.",
    "%s is a group. Set one of its keys, such as %s.",
  ],
  "energatives.tune.groups": ["Укажите ключ или группу: %s.", "Name a key or a group: %s."],
  "energatives.tune.baked": [
    "Ключ %s задаётся при сборке, поэтому нужна пересборка: измените его в пресете и выполните energatives deploy.",
    "%s is baked into the packs and needs a rebuild: change it in a preset and run energatives deploy.",
  ],
  "energatives.preset.baked": [
    "У пресета %s другие таблицы (%s), а они задаются при сборке, поэтому нужна пересборка: выполните energatives deploy --preset %s.",
    "The preset %s has other tables (%s). They are baked into the packs and need a rebuild: run energatives deploy --preset %s.",
  ],
  "energatives.tune.invalid": ["%s не принимает «%s»:", '%s does not accept "%s":'],
  "energatives.tune.misordered": ["%s (%s) не может быть больше, чем %s (%s).", "%s (%s) may not be above %s (%s)."],
  "energatives.tune.nothing_changed": ["Ничего не изменено.", "Nothing was changed."],
  "energatives.tune.would_break": ["Это нарушит канон:", "This would break the canon:"],
  "energatives.tune.confirm_hint": [
    "Чтобы всё же применить, повторите команду со словом confirm в конце. Результаты будут помечены.",
    "To apply it anyway, repeat the command with confirm at the end. The results will be marked.",
  ],
  "energatives.tune.breaks": ["Баланс нарушает канон:", "The balance breaks the canon:"],
  "energatives.tune.apply_anyway": ["Всё равно применить", "Apply anyway"],
  "energatives.tune.cancel": ["Отмена", "Cancel"],
  "energatives.tune.title": ["Баланс: %s", "Balance: %s"],
  "energatives.tune.apply": ["Применить", "Apply"],
  "energatives.tune.diff": [
    "Пресет: %s. Отличий от data/balance.json: %s.",
    "Preset: %s. Differences from data/balance.json: %s.",
  ],
  "energatives.tune.undone": ["Последнее изменение отменено.", "The last change is undone."],
  "energatives.tune.no_undo": ["Отменять нечего.", "There is nothing to undo."],
  "energatives.preset.unknown": ["Пресета «%s» нет. Есть: %s.", 'There is no preset "%s". There are: %s.'],
  "energatives.preset.applied": ["Применён пресет %s.", "The preset %s is in force."],

  "energatives.cleanup.started": [
    "Очистка в радиусе %s бл. Убрано зон: %s.",
    "Cleaning within %s blocks. Zones removed: %s.",
  ],
  "energatives.cleanup.permanent": [
    "Постоянных источников (блоки, старые БЭС) осталось: %s.",
    "Permanent sources (blocks, old devices) that remain: %s.",
  ],
  "energatives.cleanup.unloaded": [
    "Пропущено незагруженных чанков: %s.",
    "Chunks skipped because they are not loaded: %s.",
  ],
  "energatives.achievement.reset": ["%s: достижения сброшены.", "%s: achievements are reset."],
} as const;
