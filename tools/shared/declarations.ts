/** Facts that Mojang's npm packages hold only as TypeScript declarations. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const { resolve } = createRequire(import.meta.url);

export type StateValue = boolean | number | string;

/** Its values, or only their type where they are not known. */
export type StateValues = readonly StateValue[] | "number" | "string";

export type BlockStates = ReadonlyMap<string, StateValues>;

export interface ScriptModule {
  /** The version that the scripts are compiled against. */
  readonly version: string;
  readonly exports: ReadonlySet<string>;
  /** Component ids and the like. */
  readonly ids: readonly string[];
}

function readBeside(specifier: string, file: string): string {
  return readFileSync(path.join(path.dirname(resolve(specifier)), file), "utf8");
}

function captures(text: string, pattern: RegExp): [string, string][] {
  return [...text.matchAll(pattern)].map(([, first = "", second = ""]) => [first, second]);
}

export function readScriptModule(name: string): ScriptModule {
  const { version } = JSON.parse(readBeside(`${name}/package.json`, "package.json")) as { version: string };
  const declarations = readBeside(`${name}/package.json`, "index.d.ts");
  return {
    version,
    exports: new Set(
      captures(declarations, /^export (?:declare )?(?:class|enum|const|function) (\w+)/gm).map(([id]) => id),
    ),
    ids: captures(declarations, /= ['"](minecraft:[\w.]+)['"]/g).map(([id]) => id),
  };
}

/** The declarations give each state's type, but not its values. */
export function readVanillaStates(blockIds: readonly string[]): Map<string, BlockStates> {
  const declarations = readBeside("@minecraft/vanilla-data", "mojang-block.d.ts");
  const types = new Map(captures(declarations, /\['([\w:]+)'\]\?: (\w+);/g));
  const stateLists = new Map(captures(declarations, /type (\w+) = Pick<BlockStateSuperset, (.+)>;/g));
  const listNames = new Map(captures(declarations, /'(minecraft:\w+)': (\w+);/g));
  const valuesOf = (state: string): StateValues => {
    const type = types.get(state);
    return type === "number" || type === "string" ? type : [false, true];
  };
  return new Map(
    blockIds.map((id) => {
      const states = captures(stateLists.get(listNames.get(id) ?? "") ?? "", /'([\w:]+)'/g);
      return [id, new Map(states.map(([state]) => [state, valuesOf(state)]))];
    }),
  );
}
