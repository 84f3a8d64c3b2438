import type { JsonNode } from "./json-node.ts";

/** Something with an id: a block, an item, a recipe, a model. */
export interface Definition {
  /** Empty when the file gives none. */
  readonly id: string;
  readonly idNode: JsonNode;
  readonly root: JsonNode;
  /** The value under the root key, such as `minecraft:block`. */
  readonly body: JsonNode;
}

export function definitionOf(root: JsonNode, body: JsonNode): Definition {
  const idNode = body.get("description", "identifier");
  return { id: idNode.text ?? "", idNode, root, body };
}

/** The body is taken under any key, so that a misspelt one is reported once and not by everything that uses the id. */
export function definitionsIn(roots: readonly JsonNode[]): Definition[] {
  return roots.map((root) =>
    definitionOf(root, root.children.find((child) => child.get("description").exists) ?? root.get("")),
  );
}

/** The base components, then those of each permutation. */
export function componentSets({ body }: Definition): JsonNode[] {
  return [body, ...body.get("permutations").children].map((holder) => holder.get("components"));
}

/** Each use of these components, in the base sets and in permutations. */
export function componentsNamed(definitions: readonly Definition[], ...names: readonly string[]): JsonNode[] {
  return definitions
    .flatMap(componentSets)
    .flatMap((set) => names.map((name) => set.get(`minecraft:${name}`)))
    .filter(({ exists }) => exists);
}

export function customComponents(definition: Definition): JsonNode[] {
  return componentSets(definition)
    .flatMap(({ children }) => children)
    .filter(({ key }) => /^(?!minecraft:|tag:).+:/.test(key));
}

export function idsOf(definitions: readonly Definition[]): string[] {
  return definitions.map(({ id }) => id).filter((id) => id !== "");
}

/** The game reads a name without a namespace as vanilla's. */
export function withNamespace(name: string): string {
  return name.includes(":") ? name : `minecraft:${name}`;
}
