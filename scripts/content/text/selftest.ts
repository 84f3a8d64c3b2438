export const SELFTEST_TEXT = {
  "energatives.selftest.started": [
    "Самопроверка началась и займёт около минуты. Каждая проверка выведет по строке, в конце будет ИТОГ.",
    "The self-test has started and takes about a minute. Each check prints a line, then comes the VERDICT.",
  ],
  "energatives.selftest.running": ["Самопроверка уже идёт.", "The self-test is already running."],
  "energatives.selftest.console_only": [
    "Эта команда работает только в консоли сервера.",
    "This command works only on the server's console.",
  ],
  "energatives.selftest.tidying": [
    "Прошлая самопроверка ещё убирает площадку в %s: ей нужны загруженные чанки.",
    "The last self-test is still clearing its scratch area at %s, and needs those chunks loaded.",
  ],
  "energatives.selftest.recovered": [
    "Самопроверка была прервана. Её площадка в %s убрана.",
    "A self-test was interrupted. Its scratch area at %s has been cleared.",
  ],

  "energatives.selftest.passed": ["ОК %s: %s", "PASS %s: %s"],
  "energatives.selftest.failed": ["СБОЙ %s: %s", "FAIL %s: %s"],
  "energatives.selftest.skipped": ["ПРОПУСК %s: %s", "SKIP %s: %s"],
  "energatives.selftest.switch": ["ВАРИАНТ %s: %s", "SWITCH %s: %s"],
  "energatives.selftest.verdict_passed": [
    "ИТОГ: ПРОЙДЕНО. Успешно: %s, вариантов: %s, пропущено: %s, за %s с.",
    "VERDICT: PASSED. %s passed, %s switches, %s skipped, in %s s.",
  ],
  "energatives.selftest.verdict_failed": [
    "ИТОГ: НЕ ПРОЙДЕНО. Сбоев: %s (%s), успешно: %s, не запущено: %s.",
    "VERDICT: FAILED. %s failed (%s), %s passed, %s not run.",
  ],

  "energatives.selftest.mismatch": ["ожидалось %s, получено %s", "expected %s, saw %s"],
  "energatives.selftest.threw": ["исключение: %s", "threw %s"],
  "energatives.selftest.unresolved": ["не найдено или неверно: %s из %s: %s", "%s of %s are missing or wrong: %s"],
  "energatives.selftest.neither": ["ни один из двух вариантов, получено %s", "neither value, saw %s"],
  "energatives.selftest.no_capacity": [
    "сервер не даёт область обновления. Проверьте transient-ticking-area-max-chunks в server.properties",
    "the server gives no ticking area. Check transient-ticking-area-max-chunks in server.properties",
  ],
  "energatives.selftest.not_loaded": ["чанки в %s не загрузились за %s с", "the chunks at %s did not load in %s s"],
  "energatives.selftest.no_spot": [
    "все места заняты блоками, существами или игроками: %s",
    "blocks, entities or players are at every spot: %s",
  ],
  "energatives.selftest.intruder": [
    "к площадке в %s приблизился игрок, проверка остановлена",
    "a player came near the scratch area at %s, so the run was stopped",
  ],
  "energatives.selftest.needs_restart": [
    "видно только после перезапуска сервера",
    "shows only once the server has been restarted",
  ],
  "energatives.selftest.tuned_away": [
    "при нынешнем балансе разницы не видно",
    "the balance in force leaves nothing to see",
  ],
  "energatives.selftest.chests_single": [
    "сундуки, поставленные скриптом, не соединились",
    "chests that the script set did not pair up",
  ],
  "energatives.selftest.loot_unseen": [
    "сундуков с добычей: %s из %s; игра может создавать её при открытии",
    "loot shows in %s of %s chests; the game may roll it on opening",
  ],
} as const;
