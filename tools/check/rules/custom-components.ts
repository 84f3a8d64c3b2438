import type { Registered } from "../../engine/protocol.ts";
import { finding, mention, unknownAmong, type Findings } from "../finding.ts";
import { componentsNamed, customComponents, type Definition } from "../index/definitions.ts";
import { hooksByComponent } from "../index/hooks.ts";
import type { JsonNode } from "../index/json-node.ts";
import type { PackIndex } from "../index/pack-index.ts";

const LOWEST_STEP_PIXELS = 4;
const FULL_HEIGHT = 16;

/** Hooks that the game calls only on a block that has this component. */
const HOOK_NEEDS = new Map([
  ["onTick", "tick"],
  ["onRedstoneUpdate", "redstone_consumer"],
]);

function topOf(collisionBox: JsonNode): number {
  if (collisionBox.value === false) return 0;
  const tops = collisionBox.oneOrMany.map(
    (box) => (box.get("origin").numbers[1] ?? 0) + (box.get("size").numbers[1] ?? FULL_HEIGHT),
  );
  return collisionBox.exists ? Math.max(...tops) : FULL_HEIGHT;
}

function* checkHooks(block: Definition, use: JsonNode, hooks: readonly string[]): Findings {
  const boxes = [block.body.get("components", "minecraft:collision_box"), ...componentsNamed([block], "collision_box")];
  for (const hook of hooks) {
    const needed = HOOK_NEEDS.get(hook);
    const never = (cause: string): Findings => [
      finding("component-hook", use, `${hook} of "${use.key}" is never called: ${cause}.`, use.key),
    ];
    if (needed && componentsNamed([block], needed).length === 0) yield* never(`the block has no minecraft:${needed}`);
    if (hook === "onStepOn" && boxes.every((box) => topOf(box) < LOWEST_STEP_PIXELS)) {
      yield* never(`the collision box is under ${LOWEST_STEP_PIXELS} pixels high`);
    }
  }
}

export function* checkCustomComponents({ blocks, items }: PackIndex, registry: Registered): Findings {
  for (const [kind, definitions] of [
    ["block", blocks],
    ["item", items],
  ] as const) {
    const names = new Set(registry[`${kind}Components`]);
    const advice = `The script does not register it, so the ${kind} fails to load.`;
    const uses = definitions.flatMap(customComponents).map((use) => mention(use, use.key));
    yield* unknownAmong({ rule: "custom-component", kind: `custom ${kind} component`, names, advice }, uses);
  }
}

export function* checkBlockHooks({ blocks, scripts }: PackIndex): Findings {
  const hooks = new Map(scripts.flatMap(hooksByComponent));
  for (const block of blocks) {
    for (const use of customComponents(block)) yield* checkHooks(block, use, hooks.get(use.key) ?? []);
  }
}
