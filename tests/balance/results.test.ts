import vm from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { loadStudyInput } from "../../tools/balance/load-input.ts";
import { runStudies } from "../../tools/balance/results.ts";
import { projectPath } from "../../tools/shared/io/project.ts";

const input = loadStudyInput({});
const [ru, en] = [runStudies(input, "ru"), runStudies(input, "en")];
const idsOf = (list) => list.map(({ id }) => id);

test("figures and checks have ids of their own, which are the same in both languages", () => {
  for (const part of ["figures", "checks"]) {
    expect(idsOf(en[part]).filter((id, index, all) => all.indexOf(id) !== index)).toEqual([]);
    expect(ru[part].map(({ id, value }) => [id, value])).toEqual(en[part].map(({ id, value }) => [id, value]));
  }
});

test("a figure has a number, a unit and a label with the HUD's names", () => {
  const find = ({ figures }) => figures.find(({ id }) => id === "phases.viercite_one_carried.severe");
  expect(find(en)).toMatchObject({ value: 15.25, unit: "s", label: expect.stringMatching(/Viercite.*Paralysis/) });
  expect(find(ru)).toMatchObject({ value: 15.25, unit: "с", label: expect.stringMatching(/Фюрцит.*Паралич/) });
});

test("each language is free of the other", () => {
  const wordsOf = ({ studies }) =>
    studies
      .flatMap(({ title, tables, charts, checks }) => [
        title,
        ...tables.flatMap((table) => [table.title, table.note, ...table.headings, ...table.rows.flat()]),
        ...charts.flatMap((chart) => [
          chart.title,
          chart.xLabel,
          ...[...chart.series, ...(chart.bands ?? [])].map(({ label }) => label),
        ]),
        ...checks.flatMap(({ figure, found, wanted }) => [figure, found, wanted]),
      ])
      .filter((cell) => typeof cell === "string");
  expect(wordsOf(ru).filter((line) => /[a-z]{3}/.test(line))).toEqual([]);
  expect(wordsOf(en).filter((line) => /[а-я]/i.test(line))).toEqual([]);
});

test("bundled for a browser and given their input as JSON, the studies find the same", () => {
  const entryPoints = [projectPath("tools", "balance", "results.ts")];
  const [bundle] = buildSync({ entryPoints, bundle: true, write: false, globalName: "studies" }).outputFiles;
  const call = `JSON.stringify(studies.runStudies(${JSON.stringify(input)}, "ru"))`;
  expect(vm.runInNewContext(`${bundle.text};${call}`)).toBe(JSON.stringify(ru));
});
