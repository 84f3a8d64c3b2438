/** The pages of the project's manual that a porter needs, with their links and paths pointing into the bundle. */
import { readFileSync } from "node:fs";
import type { Design } from "../../scripts/content/design.ts";
import { textFile, type PackFile } from "../build/files.ts";
import { designDoc } from "../generate/design-doc.ts";
import { projectPath } from "../shared/io/project.ts";
import { readText } from "../shared/io/read-text.ts";
import { ASSETS } from "./layout.ts";
import { code } from "./page.ts";

const COPIED = ["rules.md", "glossary.md", "open-questions.md"];
const INCLUDED = [...COPIED, "design-tables.md"];
const LINK = /(?<=\]\(|src=")[^)"]+/g;
const IMAGES = "images/";

/** Where the bundle has a file of the project. */
const MOVES: readonly (readonly [project: RegExp, bundle: string])[] = [
  [/^(?:scripts\/)?(rules\/.*)/, "scripts/$1"],
  [/^(data\/design\/\w+)\.jsonc$/, "$1.json"],
  [/^(?:scripts\/)?content\/milestones\.ts$/, "data/milestones.json"],
  [/^structures\/energatives\/(\w+)\.mcstructure$/, `${ASSETS}/structures/$1.nbt`],
];

function linkInBundle(link: string): string {
  const [page = ""] = link.split("#");
  if (page === "" || INCLUDED.includes(page) || page.startsWith(IMAGES) || /^\w+:/.test(page)) return link;
  return page === "balance-keys.md" ? "../balance.md#keys" : "../README.md#the-prototype";
}

function pathInBundle(file: string): string {
  const move = MOVES.find(([project]) => project.test(file));
  return move ? code(file.replace(...move)) : "the prototype's code";
}

function forBundle(page: string): string {
  return page
    .replaceAll("\r\n", "\n")
    .replace(LINK, linkInBundle)
    .replace(/`((?:[\w-]+\/)+[\w-]+\.(?:ts|jsonc|mcstructure))`/g, (_, file: string) => pathInBundle(file));
}

export function manualFiles(design: Design): PackFile[] {
  const copied = COPIED.map((name) => [`docs/${name}`, readText(projectPath("docs", name))] as const);
  const links = new Set(copied.flatMap(([, page]) => page.match(LINK) ?? []));
  const intro = "These tables show `data/design` and `data/balance.json`, with the prototype's items and energy.";
  return [
    ...copied.map(([name, page]) => textFile(name, forBundle(page))),
    ...[...designDoc(design)].map(([name, page]) => textFile(name, page.replace(/(?<=\n\n)[^]*?(?=\n\n)/, intro))),
    ...[...links]
      .filter((link) => link.startsWith(IMAGES))
      .map((image): PackFile => [`docs/${image}`, readFileSync(projectPath("docs", image))]),
  ];
}
