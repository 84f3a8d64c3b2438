/** The sites for a world that runs from y 0 to 255, from the structure files of the built pack. */
import type { AnchorRole, StructureName } from "../../scripts/content/sites.ts";
import type { Balance } from "../../scripts/rules/balance/schema.ts";
import type { PackFile } from "../build/files.ts";
import { SITES } from "../build/worldgen.ts";
import { InputError } from "../shared/io/input-error.ts";
import type { Pack } from "../shared/packs.ts";
import { convert } from "../structures/convert/convert.ts";
import type { Report } from "../structures/convert/report.ts";
import { readMcstructure, type Structure } from "../shared/structures/mcstructure.ts";
import { assemble } from "../shared/structures/route/assemble.ts";
import { anchorsIn } from "../shared/structures/sites.ts";
import { ASSETS } from "./layout.ts";
import { code, pageFile, table } from "./page.ts";

const WORLD_HEIGHT = 256;
/** Bedrock's floor is this much lower, and its sea is at the same height. */
const FLOOR_RISE = 64;
/** The top block of low land. */
const GROUND = 63;

const PORTED = [
  { name: "bunker", entrance: "bunker_entrance", shaft: "bunker_shaft", head: "bunker_head" },
  { name: "mine_zero", entrance: "mine_entrance", shaft: "mine_zero_shaft", head: "mine_zero_head" },
] as const satisfies readonly Record<string, StructureName | AnchorRole>[];

function structureIn(pack: Pack, name: StructureName): Structure {
  return readMcstructure(pack.get(`structures/energatives/${name}.mcstructure`) ?? new Uint8Array());
}

function changesOf({ substitutions, losses }: Report): string {
  return table(
    ["On Bedrock", "In 1.12.2", "Count"],
    [
      ...substitutions.map(({ from, to, count }) => [code(from), code(to), count]),
      ...losses.map(({ what, count }) => [what, "lost", count]),
    ],
  );
}

function changesIn(nbt: Report, schematic: Report): string {
  const standIns = schematic.substitutions.filter(({ kind }) => kind === "stand-in");
  return [
    changesOf(nbt),
    "In the `.schematic`, until it is converted for a world:",
    changesOf({ ...schematic, substitutions: standIns }),
  ].join("\n\n");
}

function portSite(site: (typeof PORTED)[number], pack: Pack, balance: Balance): { files: PackFile[]; section: string } {
  const { name } = site;
  const [body, shaft, head] = [structureIn(pack, name), structureIn(pack, site.shaft), structureIn(pack, site.head)];
  const [entrance] = anchorsIn(body, site.entrance);
  const placement = SITES.find((each) => each.name === name);
  if (!entrance || !placement) throw new InputError(`${name}.mcstructure has no ${site.entrance} anchor.`);

  const [lowest = 0, highest = 0] = placement.bottom.map((y) => (y < 0 ? y + FLOOR_RISE : y));
  const layers = Math.max(1, GROUND - (lowest + entrance[1] + 1));
  const { structure, offset } = assemble(body, entrance, { shaft, head }, layers);
  const top = lowest + structure.size[1] - 1;
  if (top >= WORLD_HEIGHT)
    throw new InputError(`${name} would reach y ${top}, and 1.12.2 ends at ${WORLD_HEIGHT - 1}.`);

  const [named, numbered] = [convert({ structure }, ".nbt"), convert({ structure }, ".schematic")];
  const { chunks, generate } = balance.sites[placement.setting];
  const facts = [
    ["Size, assembled", structure.size.join(" × ")],
    ["It stands", `from y ${lowest} to ${top}, with the ground at y ${lowest + entrance[1] + layers + 1}`],
    ["The body's corner in it", offset.join(", ")],
    ["The entrance in the body", entrance.join(", ")],
    ["The body's bottom layer generates at", lowest === highest ? `y ${lowest}` : `y ${lowest} to ${highest}`],
    ["How often", generate ? `about one in ${chunks} chunks` : "never"],
  ];
  return {
    files: [
      [`sites/${name}.nbt`, named.bytes],
      [`sites/${name}.schematic`, numbered.bytes],
    ],
    section: [`## ${code(name)}`, table(["Fact", "Value"], facts), changesIn(named.report, numbered.report)].join(
      "\n\n",
    ),
  };
}

function portRocket(pack: Pack): { files: PackFile[]; section: string } {
  const structure = structureIn(pack, "n1_rocket");
  const [named, numbered] = [convert({ structure }, ".nbt"), convert({ structure }, ".schematic")];
  return {
    files: [
      [`${ASSETS}/structures/n1_rocket.nbt`, named.bytes],
      ["sites/n1_rocket.nbt", named.bytes],
      ["sites/n1_rocket.schematic", numbered.bytes],
    ],
    section: [
      `## ${code("n1_rocket")}`,
      `This is the Н-1 by itself, ${structure.size.join(" × ")}. The Mine's body already has it, centred on the cell above the anchor whose role is ${code("mine")}.`,
      changesIn(named.report, numbered.report),
    ].join("\n\n"),
  };
}

export function siteFiles(pack: Pack, balance: Balance): PackFile[] {
  const sites = [...PORTED.map((site) => portSite(site, pack, balance)), portRocket(pack)];
  const parts = [
    ...PORTED.flatMap(({ name, shaft, head }) => [name, shaft, head]),
    "meteorite",
    "press",
    "reactor",
  ] as const;
  return [
    ...sites.flatMap(({ files }) => files),
    ...parts.map((name): PackFile => [
      `${ASSETS}/structures/${name}.nbt`,
      convert({ structure: structureIn(pack, name) }, ".nbt").bytes,
    ]),
    pageFile("sites.md", { sites: sites.map(({ section }) => section).join("\n\n") }),
  ];
}
