import { readdirSync, rmSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { LOG_PREFIX } from "../../scripts/rules/log-line.ts";
import { loadBalance } from "../../tools/shared/balance/load-balance.ts";
import { LogReader } from "../../tools/logs/read-log.ts";
import { AT, CONSOLE, DEATH, LAYER, MILK, readLogs, scriptRun, stamp } from "../logs/sample.ts";
import { scratchFile, scratchFolder } from "../support/files.ts";
import { anyText, anyValue, anywhere, fuzz, rewritten, spoilt, withPartReplaced } from "./fuzz.ts";

/** One event of each kind, with `text` wherever someone could have typed it. */
function eventsWith(text) {
  const [player, culprit] = [text, { ...LAYER, by: text, at: [text, 1, 2, 3] }];
  return [
    { event: "start" },
    { event: "exposure", player, culprit, seconds: 3, peak: 700 },
    { ...DEATH, player, cause: text, culprit },
    { ...MILK, player },
    { event: "roll", player, device: "old", tool: "iron", risk: 12, failed: true, forced: false },
    { event: "achievement", player, id: text },
    { event: "tune", player, key: text, from: text, to: [text] },
    { event: "preset", player, name: text },
    { event: "note", player, text, at: AT },
  ];
}

const TUNED = stamp({ "dose.viercite.speed": 60, ef_radiation_whitelist: ["minecraft:cow"] }, "quick");
const linesOf = (events, balance, header) => events.map((event, run) => scriptRun(`${run}`, header)(event, balance));

/** Cells as RFC 4180 has them. */
const cellsOf = (table) => [...table.matchAll(/"((?:[^"]|"")*)"|[^,\r\n]+/g)].map(([plain, quoted]) => quoted ?? plain);

function withReport(check) {
  const [file, out] = [scratchFile("server.log", ""), path.join(scratchFolder(), "out")];
  return async (lines) => {
    rewritten(file, lines.join("\n"));
    rmSync(out, { recursive: true, force: true });
    const result = await readLogs(file, out);
    for (const { presetFile } of result.groups) if (presetFile) loadBalance({ preset: presetFile });
    expect(readdirSync(out).filter((name) => name.startsWith("logs"))).toEqual([
      "logs.csv",
      "logs.html",
      "logs.milestones.csv",
    ]);
    check(result);
  };
}

fuzz("spoilt lines never cost the sound line after them, and the presets from them load", 5, () => {
  const lines = [CONSOLE, "09:00:00[Scripting][inform]-", ""].flatMap((header) =>
    linesOf(eventsWith("Ann"), TUNED, header),
  );
  const reshaped = fc
    .tuple(fc.constantFrom(...lines), anywhere, anyValue, anywhere)
    .map(([line, pick, value, number]) => {
      const data = { ...JSON.parse(line.slice(line.indexOf("{"))), line: number };
      return LOG_PREFIX + JSON.stringify(withPartReplaced(data, pick, value));
    });
  const last = scriptRun("last")({ event: "note", text: "the sound line" });
  const check = withReport(({ table }) => expect(table).toContain("the sound line"));
  const log = fc.array(fc.oneof(spoilt(...lines), reshaped), { minLength: 40, maxLength: 40 });
  return fc.asyncProperty(log, (spoiltLines) => check([...spoiltLines, last]));
});

fuzz("a line that was written is read back", 40, () => {
  const file = scratchFile("server.log", "");
  return fc.asyncProperty(anyText, fc.constantFrom("\n", "\r\n", "\r\r\n"), async (text, newline) => {
    const lines = linesOf(eventsWith(text), stamp({ console_language: text }, text), CONSOLE);
    rewritten(file, lines.join(newline));
    const read = [];
    await new LogReader(({ data }) => read.push(data)).read(file);
    expect(read).toEqual(lines.map((line) => JSON.parse(line.slice(line.indexOf("{")))));
  });
});

fuzz("typed text stays text in the page and in the table", 5, () => {
  const check = withReport(({ page, table }) => {
    expect(page).toContain("planted");
    expect(page).not.toMatch(/<planted|["']planted/);
    expect(cellsOf(table).filter((cell) => /^[=+@\t\r-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  });
  return fc.asyncProperty(fc.constantFrom(..."=+-@\t"), anyText, (start, middle) => {
    const text = `${start}${middle}<planted>x"planted x'planted`;
    const warning = CONSOLE + LOG_PREFIX + text;
    return check([...linesOf(eventsWith(text), stamp({ [text]: text }, text), CONSOLE), warning]);
  });
});
