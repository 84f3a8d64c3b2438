/** The script's block and item components, and the hooks that reach them. */
import type * as mc from "@minecraft/server";
import { behaviourOf, scriptedComponents } from "../content/block-behaviour.ts";
import type { Permutation } from "../content/block-types.ts";
import { itemType } from "../content/item-types.ts";
import { gameError } from "../runtime/errors.ts";
import { callScript, execution, type Privilege } from "../runtime/execution.ts";
import { setup } from "../runtime/host.ts";
import { report } from "../runtime/problems.ts";
import { middleOfFace } from "../world/geometry.ts";
import type { HookEvents, BlockInteraction } from "../world/events.ts";
import { blockEvent } from "./after-events.ts";
import { callable, only } from "./arguments.ts";
import { BlockPermutation, permutationOf } from "./block-permutation.ts";
import { direction } from "./enums.ts";
import { record } from "./guard.ts";
import { entityHandle, playerHandle } from "./handles.ts";
import { stackOf } from "./item-stack.ts";

type Kind = "Block" | "Item";
type HookName = keyof HookEvents | "beforeOnPlayerPlace";
type Hooks = Partial<Record<HookName, (event: never, parameters: mc.CustomComponentParameters) => void>>;

export const components: Record<Kind, Map<string, Hooks>> = { Block: new Map(), Item: new Map() };

const EVENTS: { [Name in keyof HookEvents]: (event: HookEvents[Name]) => object } = {
  onRandomTick: (event) => record("BlockComponentRandomTickEvent", blockEvent(event)),
  onTick: (event) => record("BlockComponentTickEvent", blockEvent(event)),
  onPlayerBreak: (event) =>
    record("BlockComponentPlayerBreakEvent", {
      ...blockEvent(event),
      brokenBlockPermutation: new BlockPermutation(event.block),
      player: playerHandle(event.player),
    }),
  onPlace: (event) =>
    record("BlockComponentOnPlaceEvent", { ...blockEvent(event), previousBlock: new BlockPermutation(event.previous) }),
  onBreak: (event) =>
    record("BlockComponentBlockBreakEvent", {
      ...blockEvent(event),
      brokenBlockPermutation: new BlockPermutation(event.block),
      entitySource: event.player && playerHandle(event.player),
      blockDestructionSource: undefined,
    }),
  onUse: ({ player, item }) =>
    record("ItemComponentUseEvent", { source: playerHandle(player), itemStack: stackOf(item) }),
  onHitEntity: ({ player, item, entity, hadEffect }) =>
    record("ItemComponentHitEntityEvent", {
      attackingEntity: playerHandle(player),
      hitEntity: entityHandle(entity),
      itemStack: stackOf(item),
      hadEffect,
    }),
  onUseOn: (event) =>
    record("ItemComponentUseOnEvent", {
      block: blockEvent(event).block,
      blockFace: direction(event.face),
      faceLocation: middleOfFace(event.face),
      itemStack: stackOf(event.item),
      source: playerHandle(event.player),
      usedOnBlockPermutation: new BlockPermutation(event.block),
    }),
  onPlayerInteract: (event) =>
    record("BlockComponentPlayerInteractEvent", {
      ...blockEvent(event),
      face: direction(event.face),
      faceLocation: middleOfFace(event.face),
      player: playerHandle(event.player),
    }),
  onRedstoneUpdate: (event) =>
    record("BlockComponentRedstoneUpdateEvent", {
      ...blockEvent(event),
      powerLevel: event.level,
      previousPowerLevel: event.previousLevel,
    }),
};

const HOOK_NAMES = [...Object.keys(EVENTS), "beforeOnPlayerPlace"] as HookName[];

function register(kind: Kind, name: string, hooks: Hooks): void {
  if (execution.privilege !== "early") throw gameError("CustomComponentInvalidRegistryError", "Startup is over.");
  if (!/^(?!minecraft:)[^:]+:[^:]+$/.test(name)) {
    throw gameError("NamespaceNameError", `The component "${name}" needs a namespace of its own.`);
  }
  if (components[kind].has(name)) {
    throw gameError(`${kind}CustomComponentAlreadyRegisteredError`, `The component "${name}" is already registered.`);
  }
  for (const hook of HOOK_NAMES) if (hooks[hook] !== undefined) callable(hooks[hook], `The hook ${hook}`);
  components[kind].set(name, only(hooks, `${kind}CustomComponent`, HOOK_NAMES));
}

export function componentRegistries(): Pick<mc.StartupEvent, "blockComponentRegistry" | "itemComponentRegistry"> {
  return {
    blockComponentRegistry: record("BlockComponentRegistry", {
      registerCustomComponent: (name, hooks) => register("Block", name, hooks),
    }),
    itemComponentRegistry: record("ItemComponentRegistry", {
      registerCustomComponent: (name, hooks) => register("Item", name, hooks),
    }),
  };
}

function requireRegistered(kind: Kind, owner: string, named: [string, unknown][]): void {
  for (const [name] of named) {
    if (!components[kind].has(name))
      report(`${kind} ${owner} names the component "${name}", which no script registered.`);
  }
}

export function checkComponentsRegistered(): void {
  for (const block of setup.content.blocks) {
    const named = [block, ...(block.permutations ?? [])].flatMap((part) => scriptedComponents(part.components));
    requireRegistered("Block", block.description.identifier, named);
  }
  for (const item of setup.content.items) {
    requireRegistered("Item", item.description.identifier, scriptedComponents(item.components));
  }
}

export function registeredHooks(): string[] {
  const all = [...components.Block, ...components.Item];
  return all.flatMap(([name, hooks]) => Object.keys(hooks).map((hook) => `${name} ${hook}`));
}

export function isHook(name: string): name is keyof HookEvents {
  return name in EVENTS;
}

type Owner = { item: { id: string } } | { block: Permutation };

function componentsOf(owner: Owner): [registry: Map<string, Hooks>, named: [string, unknown][]] {
  return "item" in owner
    ? [components.Item, itemType(owner.item.id).scripted]
    : [components.Block, behaviourOf(owner.block).scripted];
}

export function hasHook(owner: Owner, hook: HookName): boolean {
  const [registry, named] = componentsOf(owner);
  return named.some(([name]) => registry.get(name)?.[hook]);
}

function callHook(owner: Owner, hook: HookName, privilege: Privilege, makeEvent: () => object): void {
  const [registry, named] = componentsOf(owner);
  for (const [name, params] of named) {
    const hooks = registry.get(name);
    if (!hooks?.[hook]) continue;
    const parameters = record("CustomComponentParameters", { params: JSON.parse(JSON.stringify(params)) });
    const event = makeEvent();
    callScript(`${hook} of ${name}`, privilege, () => hooks[hook]?.(event as never, parameters));
  }
}

export function deliverHook<Name extends keyof HookEvents>(hook: Name, event: HookEvents[Name]): void {
  callHook(event, hook, "full", () => EVENTS[hook](event));
}

/** The block that the script lets the player place, or nothing if it cancels. */
export function scriptEditsPlacement(touch: BlockInteraction): Permutation | undefined {
  let { block } = touch;
  const fields = {
    ...blockEvent(touch),
    face: direction(touch.face),
    player: playerHandle(touch.player),
    cancel: false,
    get permutationToPlace(): mc.BlockPermutation {
      return new BlockPermutation(block);
    },
    set permutationToPlace(handle: mc.BlockPermutation) {
      block = permutationOf(handle);
    },
  };
  callHook(touch, "beforeOnPlayerPlace", "restricted", () => record("BlockComponentPlayerPlaceBeforeEvent", fields));
  return fields.cancel ? undefined : block;
}
