import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { judge } from "../../tools/balance/verdict.ts";
import { loadDesign } from "../../tools/shared/balance/load-balance.ts";
import { tablesOf } from "../../scripts/content/design.ts";
import { balance } from "../support/balance.ts";
import { BROWSER, launchBrowser, NO_BROWSER } from "../support/browser.ts";
import { scratchFile, scratchFolder } from "../support/files.ts";

let browser;
beforeEach(({ skip }) => skip(!BROWSER, NO_BROWSER));
afterAll(() => browser?.close());

/** The test fails if the page has an error, or asks for anything but its own file. */
async function open(options, settings) {
  const url = pathToFileURL(balance(options).file).href;
  browser ??= await launchBrowser();
  const page = await browser.newPage({ offline: true, ...settings });
  page.setDefaultTimeout(90_000);
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url() !== url && problems.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(url);
  return page;
}

const settled = (page) => page.waitForSelector('article[aria-busy="false"]');
const row = (page, key) => page.locator(`[data-key="${key}"]`);
const keysFound = (page) => page.$$eval(".key:not([hidden])", (rows) => rows.map(({ dataset }) => dataset.key));

/** Every table's cells and every check's result, for the first balance or the second. */
async function shownOn(page, side = "own") {
  await settled(page);
  return page.evaluate(
    (side) => ({
      cells: [...document.querySelectorAll("[id^=study-] td")].map((cell) =>
        (cell.querySelector(`.${side}`) ?? cell).textContent.trim(),
      ),
      checks: [...document.querySelectorAll(`.checks td:nth-child(${side === "own" ? 4 : 5})`)].map((cell) =>
        cell.textContent.trim(),
      ),
    }),
    side,
  );
}

function foundBy(options, language) {
  const { studies, checks } = judge(options, language);
  const written = (cell) => (typeof cell === "number" && language === "ru" ? String(cell).replace(".", ",") : cell);
  return {
    cells: studies
      .flatMap(({ tables }) => tables.flatMap(({ rows }) => rows.flat()))
      .map((cell) => String(written(cell) ?? "-")),
    checks: checks.map(({ ok, found }) => `${ok ? "✓" : "✗"} ${found}`),
  };
}

async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const file = path.join(scratchFolder(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

test("a designer finds keys, drags and types, sees the command's own figures, saves and resets", async () => {
  const name = "<img src=x></script>";
  const design = {
    items: { test_pellet: { title: { ru: name, en: name } } },
    processes: {
      test_pellet: {
        machine: "thermo_press",
        takes: { clay_ball: 1 },
        gives: { test_pellet: 1 },
        seconds: 7,
        energy: 10,
      },
    },
  };
  const preset = scratchFile("a&b'c.json", JSON.stringify({ "machines.time_factor": 0.5, design }));
  const options = { preset, set: ["dose.aigerite.speed=25"] };
  const page = await open(options, { locale: "ru-RU" });
  const atStart = foundBy(options, "ru");
  expect(await shownOn(page)).toEqual(atStart);
  expect(await page.textContent("h1")).toContain("a&b'c.json");

  for (const query of ["фюрцит БЫСТРО растет", "viercite how fast", "viercite.speed"]) {
    await page.fill("#search", query);
    expect(await keysFound(page)).toEqual(["dose.viercite.speed"]);
  }
  const curves = () => page.$$eval("svg path", (paths) => paths.map((curve) => curve.getAttribute("d")));
  const curvesAtStart = await curves();
  const { x, y, width, height } = await row(page, "dose.viercite.speed").locator("[type=range]").boundingBox();
  await page.mouse.move(x + width * 0.25, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.6, y + height / 2, { steps: 2 });
  await settled(page);
  expect((await curves()).filter((curve) => !curvesAtStart.includes(curve))).not.toEqual([]);
  await page.mouse.up();
  const dragged = await row(page, "dose.viercite.speed").locator(".value").inputValue();
  expect(Number(dragged)).toBeGreaterThan(80);

  await page.fill("#search", "");
  const typed = {
    "dose.viercite.hold": "200,5",
    "processes.test_pellet.seconds": "9",
    ef_radiation_whitelist: "Cow, pig",
  };
  for (const [key, value] of Object.entries(typed)) await row(page, key).locator(".value").fill(value);
  await row(page, "dose.hold.carried_keeps_all").locator("select").selectOption("false");
  const changes = { ...typed, "dose.viercite.speed": dragged, "dose.hold.carried_keeps_all": false };
  const tuned = { preset, set: [...options.set, ...Object.entries(changes).map((pair) => pair.join("="))] };
  expect(await shownOn(page)).toEqual(foundBy(tuned, "ru"));
  expect(await shownOn(page, "other")).toEqual(atStart);
  expect(await page.textContent(".alarm")).toContain("dose.viercite.hold=200.5");
  expect(await row(page, "processes.test_pellet.seconds").textContent()).toContain(name);
  expect(await page.locator("img").count()).toBe(0);

  await page.check("#only-changed");
  await page.click("#language");
  expect((await keysFound(page)).sort()).toEqual(Object.keys(changes).sort());
  expect(await shownOn(page)).toEqual(foundBy(tuned, "en"));

  await page.fill("#preset-name", "мой / пресет.json");
  const file = await save(page);
  expect(path.basename(file)).toBe("мой_пресет.json");
  const [read, wanted] = [loadDesign({ preset: file }), loadDesign(tuned)];
  expect([read.balance, tablesOf(read)]).toEqual([wanted.balance, tablesOf(wanted)]);

  await page.click("#language");
  await page.click("#reset");
  expect(await shownOn(page)).toEqual(atStart);
  expect(await page.locator("article mark").count()).toBe(0);
});

test("on a narrow screen, a comparison stays live beside a sweep, and a wrong value changes nothing", async () => {
  const options = { compare: "spec_damage", sweep: ["zones.marker.radius=32..48:16"] };
  const page = await open(options, { locale: "en-GB", viewport: { width: 390, height: 800 } });
  expect(await shownOn(page, "other")).toEqual(foundBy({ preset: "spec_damage" }, "en"));
  expect(await page.textContent("#sweep")).toContain("fails at 48 (passes at 32)");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.click("#fold");
  expect(await page.isVisible("#keys")).toBe(false);
  await page.click("#fold");

  const wrong = [
    ["dose.viercite.speed", "1,000", "Is that 1.000 or 1000?"],
    ["dose.viercite.cap", "5000", "Type a number from 1 to 1000."],
    ["dose.phases.mild", "400", "may not be above dose.phases.moderate"],
    ["ef_radiation_whitelist", "cov", "No entity type is called minecraft:cov."],
  ];
  for (const [key, value, message] of wrong) {
    await row(page, key).locator(".value").fill(value);
    expect(await row(page, key).locator(".refusal").textContent()).toContain(message);
  }
  expect([await page.locator(".changed").count(), await page.isDisabled("#save")]).toEqual([0, true]);
  await page.click("#reset");

  await page.check("#only-differences");
  expect((await shownOn(page)).cells).not.toEqual([]);
  await row(page, "dose.phases.lethal").locator(".value").fill("900");
  expect((await shownOn(page)).cells).toEqual([]);
  await page.fill("#preset-name", "");
  expect(JSON.parse(readFileSync(await save(page), "utf8"))).toEqual({
    description: "Tuned in balance.html, from default.",
    "dose.phases.lethal": 900,
  });
});
