import { expect, test } from "vitest";
import { loadStudyInput } from "../../tools/balance/load-input.ts";
import { reportView } from "../../tools/balance/page/report-view.ts";
import { runWithCharts } from "../../tools/balance/study-run.ts";
import { sayIn } from "../../tools/balance/text.ts";

const input = loadStudyInput({});
const drawing = (chart) => () => ({ tables: [], checks: [], charts: [chart] });

function show(run, language) {
  const tracked = runWithCharts({ id: "test", title: ["Опыт", "Trial"], run }, input, language);
  const own = { name: "mine", values: new Map(), studies: [tracked.resultIn(language)] };
  return { tracked, page: reportView({ say: sayIn(language), own, defaults: own.values }).source };
}

function fail() {
  throw new RangeError("too far");
}

test.each([
  ["study", fail],
  ["chart", drawing(fail)],
])("a %s that throws shows its error, fails the verdict, and runs again at the next change", (_, run) => {
  const { tracked, page } = show(run, "en");
  expect(page).toContain("mine fails 1 of 1 checks");
  expect(page).toContain("Could not be computed. Trial: RangeError: too far");
  expect(page).toMatch(/id="study-test">(?:(?!<\/section>).)*too far/s);
  expect(tracked.holdsFor(input.balance)).toBe(false);
});

test.each([
  ["ru", ["0,4", "0,4"]],
  ["en", ["0.4", "0.4"]],
])("in %s, both axes of a chart show %j", (language, ticks) => {
  const chart = () => ({ title: "", xLabel: "", xMax: 1.4, yMax: 1, series: [] });
  expect(show(drawing(chart), language).page.match(/(?<=>)0[.,]4(?=<)/g)).toEqual(ticks);
});
