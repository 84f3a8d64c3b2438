/** Reads the design's files as named entries, each of which remembers where it was typed. */
import path from "node:path";
import type { Node } from "jsonc-parser";
import type { z } from "zod";
import { InputError } from "../io/input-error.ts";
import { readJson } from "../io/read-json.ts";
import { suggest } from "../io/suggest.ts";

export const PARTS = ["items", "machines", "recipes", "processes", "effects", "suits", "kits", "loot"] as const;
export type Part = (typeof PARTS)[number];

/** The key of a preset under which it changes the design. */
export const DESIGN_KEY = "design";

const NAME = /^[a-z][a-z0-9_]{0,47}$/;
const MAX_ENTRIES = 1000;
const MAX_QUOTE_LENGTH = 60;

type PlaceOf = (node: Node) => string;
type Path = readonly PropertyKey[];
type Property = readonly [name: string, key: Node, value: Node];

/** Names are read in any letter case, except the single letters of a recipe's key. */
function propertiesOf(object: Node, placeOf: PlaceOf): Property[] {
  const seen = new Set<string>();
  return (object.children ?? []).map((property): Property => {
    const [key, value] = property.children as [Node, Node];
    const typed = String(key.value);
    const name = typed.length === 1 ? typed : typed.trim().toLowerCase();
    if (seen.has(name)) throw new InputError(`${placeOf(key)}: "${name}" is given twice.`);
    seen.add(name);
    return [name, key, value];
  });
}

function valueOf(node: Node, placeOf: PlaceOf): unknown {
  if (node.type === "array") return node.children?.map((child) => valueOf(child, placeOf));
  if (node.type !== "object") return node.value;
  return Object.fromEntries(propertiesOf(node, placeOf).map(([name, , value]) => [name, valueOf(value, placeOf)]));
}

function describeNode({ type, value, children = [] }: Node): string {
  if (type === "array") return `a list of ${children.length}`;
  return type === "object" ? "an object" : JSON.stringify(value).slice(0, MAX_QUOTE_LENGTH);
}

export class Entry<Kind extends string = Part> {
  constructor(
    readonly part: Kind,
    readonly name: string,
    private readonly key: Node,
    private readonly node: Node,
    private readonly placeOf: PlaceOf,
  ) {}

  get label(): string {
    return `${this.part}.${this.name}`;
  }

  get place(): string {
    return this.placeOf(this.key);
  }

  /** As it was typed, apart from the letter case of its names. */
  get value(): unknown {
    return valueOf(this.node, this.placeOf);
  }

  get isRemoval(): boolean {
    return this.node.type === "null";
  }

  /** Names the line of the field at `at`, or of the nearest one around it. */
  refuse(at: Path, cause: string): never {
    const node = at.map((_, index) => this.find(at.slice(0, at.length - index))).find(Boolean) ?? this.key;
    throw new InputError(`${this.placeOf(node)}: ${this.label}: ${cause}`);
  }

  parse<Shape extends z.ZodType>(shape: Shape): z.output<Shape> {
    const result = shape.safeParse(this.value);
    if (result.success) return result.data;
    // A misspelt field is also a missing one, and the misspelling is the cause.
    const { issues } = result.error;
    const stray = issues.find((issue) => issue.code === "unrecognized_keys");
    if (stray) {
      const [field = ""] = stray.keys;
      const hint = suggest(field, stray.message.split(", ")) || ` The fields are: ${stray.message}.`;
      this.refuse([...stray.path, field], `unknown field "${field}".${hint}`);
    }
    const { path: at = [], message = "" } = issues[0] ?? {};
    const [found, field] = [this.find(at), at.findLast((step) => typeof step === "string")];
    const subject = field === undefined ? "it" : `"${field}"`;
    this.refuse(at, found ? `${subject} must be ${message}, not ${describeNode(found)}.` : `${subject} is missing.`);
  }

  private find(at: Path): Node | undefined {
    return at.reduce<Node | undefined>((node, step) => {
      if (node?.type === "array") return node.children?.[Number(step)];
      if (node?.type !== "object") return undefined;
      return propertiesOf(node, this.placeOf).find(([name]) => name === step)?.[2];
    }, this.node);
  }
}

function entriesIn(part: Part, object: Node, placeOf: PlaceOf): Entry[] {
  if (object.type !== "object") throw new InputError(`${placeOf(object)}: expected ${part} by name, in { }.`);
  const properties = propertiesOf(object, placeOf).filter(([name]) => name !== "$schema");
  if (properties.length > MAX_ENTRIES) {
    throw new InputError(`${placeOf(object)}: more ${part} than the limit of ${MAX_ENTRIES}.`);
  }
  return properties.map(([name, key, value]) => {
    const entry = new Entry(part, name, key, value, placeOf);
    // A plain object would take it for its own member.
    if (name === "constructor") entry.refuse([], "this name is reserved. Choose another.");
    if (NAME.test(name)) return entry;
    return entry.refuse([], "a name has up to 48 Latin letters, digits and _, and starts with a letter.");
  });
}

export function fileOf(part: Part, folder: string): string {
  return path.join(folder, `${part}.jsonc`);
}

export function readEntries(folder: string): Entry[] {
  return PARTS.flatMap((part) => {
    const { root, placeOf } = readJson(fileOf(part, folder));
    return entriesIn(part, root, placeOf);
  });
}

export function readPresetEntries(file: string): Entry[] {
  const { root, placeOf } = readJson(file);
  // The other keys are the balance's, and its reader judges them.
  const isDesign = ({ children = [] }: Node): boolean => String(children[0]?.value).trim().toLowerCase() === DESIGN_KEY;
  const children = root.type === "object" ? root.children?.filter(isDesign) : [];
  const design = propertiesOf({ ...root, children }, placeOf)[0]?.[2];
  if (!design) return [];
  const listed = `The parts are: ${PARTS.join(", ")}.`;
  if (design.type !== "object") throw new InputError(`${placeOf(design)}: expected parts in { }. ${listed}`);
  return propertiesOf(design, placeOf).flatMap(([name, key, value]) => {
    const part = PARTS.find((known) => known === name);
    if (part) return entriesIn(part, value, placeOf);
    throw new InputError(`${placeOf(key)}: the design has no part "${name}".${suggest(name, PARTS) || ` ${listed}`}`);
  });
}

/** The inverse of `readPresetEntries`. */
export function presetDesignOf(entries: readonly Entry[]): object | undefined {
  const parts: Partial<Record<Part, Record<string, unknown>>> = {};
  for (const { part, name, value } of entries) (parts[part] ??= {})[name] = value;
  return entries.length > 0 ? parts : undefined;
}

/** A change replaces the whole entry of its name, in its place. A new name goes last, and `null` removes the entry. */
export function withChanges(entries: readonly Entry[], changes: readonly Entry[]): Entry[] {
  const merged = new Map(entries.map((entry) => [entry.label, entry]));
  for (const change of changes) {
    if (!change.isRemoval) merged.set(change.label, change);
    else if (!merged.delete(change.label)) {
      const names = entries.filter(({ part }) => part === change.part).map(({ name }) => name);
      change.refuse([], `there is no such entry to remove.${suggest(change.name, names)}`);
    }
  }
  return [...merged.values()];
}
