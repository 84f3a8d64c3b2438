import { PNG } from "pngjs";
import { describe, expect, it } from "vitest";
import { phaseBands, phaseOf } from "../../scripts/rules/phases.ts";
import { loadBalance } from "../../tools/shared/balance/load-balance.ts";
import { renderReport } from "../../tools/playtest/report/report.ts";
import { phaseAt } from "../../tools/playtest/report/setting.ts";
import { parseScenario } from "../../tools/playtest/scenario/scenario.ts";
import { formatClock } from "../../tools/shared/report/format.ts";
import { runsOf } from "../../tools/shared/report/game-text.ts";
import { glyphStyles } from "../../tools/shared/report/glyph-styles.ts";
import { downsample } from "../../tools/shared/report/downsample.ts";

const { dose } = loadBalance({});
const setting = { resourcePack: new Map(), bands: phaseBands(dose), changes: [], vm: "node" };

/** Each player's dose, effects and action bar change at every sample. */
function restlessRun(names: string[], samples: number, ticksApart: number, text: string) {
  const source = JSON.stringify({ name: text, steps: names.map((who) => ({ join: { who } })) });
  const scenario = parseScenario(source, "s.json");
  const moments = Array.from({ length: samples }, (_, n) =>
    names.map((who) => ({ n, who, tick: n * ticksApart })),
  ).flat();
  return {
    scenario,
    ok: false,
    errors: [text],
    snapshots: {},
    machines: [],
    screens: moments.map(({ n, who, tick }) => ({
      who,
      tick,
      elements: [
        { kind: "title", text },
        { kind: "image", path: `${text}.png`, width: 1 },
        { kind: "button", text: `${text} ${n}` },
      ],
    })),
    steps: scenario.steps.map((step) => ({ ...step, tick: 0, failures: [] })),
    cost: { ticks: samples * ticksApart, calls: 0, peakCallsPerTick: 0, bulkCells: 0, callsByMember: {} },
    timeline: {
      notices: moments.map(({ who, tick }) => ({ who, tick, channel: "chat", text })),
      samples: moments.map(({ n, who, tick }) => ({
        who,
        tick,
        alive: true,
        health: 20,
        effects: { slowness: 1 + (n % 4), nausea: n % 2 },
        actionBar: `${"\uEF10".repeat(20)} ${text} ${n}`,
        properties: { energative_dose: (n * 37) % 1000 },
      })),
    },
  };
}

describe("the report", () => {
  it("keeps users' text as text", () => {
    const text = '</script><img src=x onerror="alert(1)">';
    const page = renderReport([restlessRun([text], 5, 20, text)], setting);
    expect(page).not.toContain("<img");
    expect(page).toContain("&#60;/script&#62;&#60;img");
    const data = /<script type="application\/json">(.*?)<\/script>/s.exec(page)[1];
    expect(JSON.parse(data).texts.join()).toContain(text);
  });

  it("stays small for fifty players over three hours", () => {
    const names = Array.from({ length: 50 }, (_, n) => `Player${n}`);
    const page = renderReport([restlessRun(names, 2000, 108, "Доза")], setting);
    expect(page).toContain("Player49");
    expect(page).toContain("rows left out");
    expect(Buffer.byteLength(page)).toBeLessThan(2_500_000);
  });

  it("names the phase of a dose as the rules do", () => {
    for (let value = 0; value <= 1000; value += 0.5) expect(phaseAt(value, setting.bands)).toBe(phaseOf(value, dose));
  });
});

describe("its parts", () => {
  it("cut a glyph to the columns that are not transparent", () => {
    const sheet = new PNG({ width: 256, height: 256 });
    const setAlpha = (x: number, y: number, alpha: number) => (sheet.data[(y * 256 + x) * 4 + 3] = alpha);
    setAlpha(32 + 3, 16 + 5, 255);
    setAlpha(32 + 7, 16 + 15, 1);
    const css = glyphStyles(new Map([["font/glyph_EF.png", PNG.sync.write(sheet)]]));
    expect(css.match(/\.u\w+\{--x.*/g)).toEqual([".uef12{--x:35;--y:16;--w:5}"]);
  });

  it("follow colour codes until a reset", () => {
    expect(runsOf("§l§cA\uEF00§aB§rC")).toEqual([
      { text: "A", className: "bold cc" },
      { text: "", className: "glyph uef00" },
      { text: "B", className: "bold ca" },
      { text: "C", className: "" },
    ]);
  });

  it("thin a curve without losing a spike", () => {
    const thinned = downsample(
      Array.from({ length: 10_000 }, (_, x) => [x, x === 4321 ? 950 : 100]),
      1000,
    );
    expect(thinned).toContainEqual([4321, 950]);
    expect(thinned.length).toBeLessThanOrEqual(40);
  });

  it("carry a rounded second into the minutes", () => {
    expect([formatClock(59.999, 2), formatClock(3725)]).toEqual(["1:00.00", "1:02:05"]);
  });
});
