/** Where the packs use Molang, and which names it may use there. */
import { finding, mention, unknownAmong, type Findings, type Mention } from "../finding.ts";
import { statesOf } from "../index/block-states.ts";
import { componentsNamed, type Definition } from "../index/definitions.ts";
import { mentionsIn, type JsonNode } from "../index/json-node.ts";
import type { PackIndex } from "../index/pack-index.ts";
import { words } from "../vanilla/words.ts";
import { formFault, nameFaults, tokensOf } from "./molang-syntax.ts";
import { checkStateUses, type StateUse } from "./states.ts";

const PARTICLE_VARIABLES = ["emitter", "particle"].flatMap((owner) =>
  words("age lifetime random_1 random_2 random_3 random_4", `variable.${owner}_`),
);
/** Strings under these keys of a particle are plain words. */
const NOT_MOLANG = new Set(
  words(`description facing_camera_mode mode type event event_name effect effects log creation_event expiration_event
    timeline travel_distance_events minecraft:particle_expire_if_in_blocks minecraft:particle_expire_if_not_in_blocks`),
);

function* checkExpression({ vanilla }: PackIndex, expression: Mention): Findings {
  const tokens = tokensOf(expression.name);
  const fault = formFault(tokens);
  if (fault) yield finding("molang", expression, `In "${expression.name}": ${fault}.`);
  if (tokens.includes("'")) return;
  for (const message of nameFaults(tokens, vanilla.molang)) yield finding("molang", expression, message);
}

function literalOf(token: string | undefined): unknown {
  if (token === undefined) return undefined;
  if (token.startsWith("'")) return token.slice(1, -1);
  if (token === "true" || token === "false") return token === "true";
  return /^\d/.test(token) ? Number.parseFloat(token) : undefined;
}

/** Each `query.block_state('name')`, with the value where it is compared with a literal and nothing more. */
function stateUses(tokens: readonly string[]): StateUse[] {
  return tokens.flatMap((token, at) => {
    const [, name, , operator, operand, next = ")"] = tokens.slice(at + 1);
    const state = literalOf(name);
    if (token !== "query.block_state" || typeof state !== "string") return [];
    const isCompared = (operator === "==" || operator === "!=") && [")", "&&", "||", "?"].includes(next);
    const isAlone = ["(", "&&", "||"].includes(tokens[at - 1] ?? "(");
    return [{ state, value: isCompared && isAlone ? literalOf(operand) : undefined }];
  });
}

function* checkBlock(index: PackIndex, block: Definition): Findings {
  const states = statesOf(block);
  const nodes = [
    ...block.body.get("permutations").children.map((permutation) => permutation.get("condition")),
    ...componentsNamed([block], "geometry").flatMap((geometry) => geometry.get("bone_visibility").children),
  ];
  for (const expression of mentionsIn(nodes.map((node) => node.textOr("expression")))) {
    yield* checkExpression(index, expression);
    const tokens = tokensOf(expression.name);
    if (formFault(tokens)) continue;
    for (const name of tokens.filter((token) => /^(query|variable|context)\./.test(token))) {
      const isMisspelt = name.startsWith("query.") && !index.vanilla.molang.has(name);
      if (isMisspelt || name === "query.block_state" || name === "query.has_block_state") continue;
      yield finding("molang", expression, `A block can ask only query.block_state, not ${name}.`);
    }
    // Molang has no booleans of its own: true is 1.
    const uses = stateUses(tokens).map(({ state, value }) => {
      const isFlag = typeof states.get(state)?.[0] === "boolean" && (value === 0 || value === 1);
      return { state, value: isFlag ? value === 1 : value };
    });
    yield* checkStateUses(expression, block.id, states, uses);
  }
}

function isMolang(node: JsonNode): boolean {
  for (let holder: JsonNode | undefined = node; holder; holder = holder.parent) {
    if (NOT_MOLANG.has(holder.key)) return false;
  }
  return !/^(#|(inwards|outwards|[xyz])$)/.test(node.text ?? "");
}

/** A variable that nothing sets reads as 0, which usually makes the particle invisible. */
function* checkParticle(index: PackIndex, { body }: Definition, fromScript: readonly string[]): Findings {
  const expressions = mentionsIn(body.walk().filter(isMolang));
  const set = [...PARTICLE_VARIABLES, "variable.entity_scale", ...fromScript];
  set.push(...body.get("curves").children.flatMap(({ key }) => tokensOf(key)));
  const read: Mention[] = [];
  for (const expression of expressions) {
    yield* checkExpression(index, expression);
    const tokens = tokensOf(expression.name);
    for (const [at, token] of tokens.entries()) {
      const variable = /^variable\.\w+/.exec(token)?.[0];
      if (variable === undefined || tokens[at + 1] === "??") continue;
      if (tokens[at + 1] === "=") set.push(variable);
      else read.push(mention(expression, variable));
    }
  }
  const advice = "Neither the particle nor the script sets it.";
  yield* unknownAmong({ rule: "molang", kind: "variable", names: new Set(set), advice }, read);
}

export function* checkMolang(index: PackIndex): Findings {
  for (const block of index.blocks) yield* checkBlock(index, block);

  // `MolangVariableMap` takes a name with or without its namespace.
  const fromScript = index.literals.map(({ name }) => `variable.${name.toLowerCase().replace(/^v(ariable)?\./, "")}`);
  for (const particle of index.particles) yield* checkParticle(index, particle, fromScript);

  const placements = [...index.features, ...index.featureRules]
    .flatMap(({ body }) => body.findAll("iterations", "scatter_chance", "x", "y", "z", "extent"))
    .flatMap((field) => field.oneOrMany);
  const descriptors = [...index.blocks, ...index.items, ...index.features].flatMap(({ body }) =>
    body.findAll("tags", "repair_amount"),
  );
  for (const expression of mentionsIn([...placements, ...descriptors])) yield* checkExpression(index, expression);
}
