/** A world's `world_*_packs.json`. It is edited as text, so that other packs' entries stay as they were typed. */
import { existsSync } from "node:fs";
import { applyEdits, createScanner, getNodeValue, type Edit, type Node } from "jsonc-parser";
import { InputError } from "../shared/io/input-error.ts";
import { parseJsonFile } from "../shared/io/read-json.ts";
import { readText } from "../shared/io/read-text.ts";
import { versionShape, type Identity, type Version } from "./manifest.ts";

export interface PackList {
  readonly text: string;
  /** An array, `null`, or nothing in a blank file. */
  readonly root?: Node;
}

const endOf = (node: Node): number => node.offset + node.length;

export function readPackList(file: string): PackList {
  const text = existsSync(file) ? readText(file) : "";
  const json = parseJsonFile(text, file);
  if (!json) return { text };
  const { root, placeOf } = json;
  const shape = 'a list like [{ "pack_id": "…", "version": [1, 0, 0] }]';
  if (root.type !== "array" && root.type !== "null") throw new InputError(`${placeOf(root)}: expected ${shape}.`);
  const stray = root.children?.find(({ type }) => type !== "object");
  if (stray) throw new InputError(`${placeOf(stray)}: this entry is not an object; expected ${shape}.`);
  return { text, root };
}

function valuesOf(entry: Node, key: string): Node[] {
  return (entry.children ?? []).flatMap(({ children: [name, value] = [] }) =>
    name?.value === key && value ? [value] : [],
  );
}

function entriesOf({ root }: PackList, uuid: string): Node[] {
  return (root?.children ?? []).filter(
    (entry) => String(valuesOf(entry, "pack_id").at(-1)?.value).toLowerCase() === uuid,
  );
}

/** One for each time that the pack is listed. */
export function listedVersions(list: PackList, uuid: string): Version[] {
  return entriesOf(list, uuid).map((entry) => {
    const node = valuesOf(entry, "version").at(-1);
    return versionShape.parse(node && getNodeValue(node));
  });
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

const insert = (offset: number, content: string): Edit => ({ offset, length: 0, content });
const replace = ({ offset, length }: Node, content: string): Edit => ({ offset, length, content });

/** jsonc-parser's `modify` would reformat the neighbour, and move a comment from the end of its line to ours. */
function append({ text, root }: PackList, entry: string): Edit[] {
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const alone = `[${newline}  ${entry}${newline}]`;
  if (!root) return [insert(text.length, (/[^\r\n]$/.test(text) ? newline : "") + alone + newline)];
  if (root.type === "null") return [replace(root, alone)];

  const inside = text.slice(0, endOf(root) - 1);
  const end = inside.trimEnd().length;
  const indent = /^[ \t]+(?=\S)/m.exec(inside.slice(root.offset))?.[0] ?? "  ";
  const line = newline + indent + entry + (/[\r\n]/.test(inside.slice(end)) ? "" : newline);
  const last = root.children?.at(-1);
  if (!last || commaAfter(text, last) !== undefined) return [insert(end, line)];
  return [{ offset: endOf(last), length: end - endOf(last), content: `,${text.slice(endOf(last), end)}${line}` }];
}

function setVersion(entry: Node, version: Version, content: string): Edit[] {
  const nodes = valuesOf(entry, "version");
  if (nodes.length === 0) return [insert(entry.offset + 1, ` "version": ${content},`)];
  return nodes
    .filter((node) => JSON.stringify(getNodeValue(node)) !== JSON.stringify(version))
    .map((node) => replace(node, content));
}

function removeRepeat({ text, root }: PackList, entry: Node): Edit[] {
  const before = root?.children?.findLast(({ offset }) => offset < entry.offset);
  const comma = before && commaAfter(text, before);
  return comma === undefined ? [] : [{ offset: comma, length: 1, content: "" }, replace(entry, "")];
}

/** The list's text with the pack in it exactly once: where it was, or else at the end. */
export function withPack(list: PackList, { uuid, version }: Identity): string {
  const numbers = `[${version.join(", ")}]`;
  const [first, ...repeats] = entriesOf(list, uuid);
  const edits = first
    ? [...setVersion(first, version, numbers), ...repeats.flatMap((entry) => removeRepeat(list, entry))]
    : append(list, `{ "pack_id": "${uuid}", "version": ${numbers} }`);
  return applyEdits(list.text, edits);
}
