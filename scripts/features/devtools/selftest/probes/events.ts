/** Start-up, timers and events. Only the engine's tests run these, so they are not in the bundle. */
import {
  CommandPermissionLevel,
  system,
  world,
  type BlockComponentRegistry,
  type StartupEvent,
} from "@minecraft/server";
import type { Steps } from "../check.ts";
import { STONE } from "../workbench.ts";
import type { Session } from "./players.ts";
import { isSteps, throws, vanilla, type ProbeTable } from "./probe.ts";

interface Signal<Event> {
  subscribe(listener: (event: Event) => void): unknown;
  unsubscribe(listener: (event: Event) => void): void;
}

/** The tests' pack has a block of this id, with a component of the same name. */
const RECORDER = "probe:recorder";
const hooks: string[] = [];
const origins: unknown[] = [];

function registerRecorder(registry: BlockComponentRegistry): void {
  registry.registerCustomComponent(RECORDER, {
    onPlace: ({ block, previousBlock }) => hooks.push(`${previousBlock.type.id} to ${block.typeId}`),
    onBreak: ({ block, brokenBlockPermutation }) => hooks.push(`${brokenBlockPermutation.type.id} to ${block.typeId}`),
  });
}

function registerCommand({ customCommandRegistry }: StartupEvent, name: string): void {
  customCommandRegistry.registerCommand(
    { name, description: "", permissionLevel: CommandPermissionLevel.Any, cheatsRequired: false },
    ({ sourceEntity, sourceBlock }) => void origins.push([sourceEntity, sourceBlock]),
  );
}

function twice(call: () => void): void {
  call();
  call();
}

function* hooksAfter(change: () => void): Steps<string[]> {
  yield;
  hooks.length = 0;
  change();
  yield;
  return [...hooks];
}

/** What `read` gives for each event during the steps. */
function* heard<Event>(
  signal: Signal<Event>,
  read: (event: Event) => unknown,
  ...steps: readonly (() => unknown)[]
): Steps<unknown[]> {
  const seen: unknown[] = [];
  const listener = (event: Event): void => void seen.push(read(event));
  signal.subscribe(listener);
  for (const step of steps) {
    const outcome = step();
    if (isSteps(outcome)) yield* outcome;
    yield;
  }
  signal.unsubscribe(listener);
  return seen;
}

/** Has the player mine a stone. */
function mineStone(session: Session): Steps {
  const { x, y, z } = session.bench.set([1, 0, 1], STONE).location;
  return session.act("mine", { at: [x, y, z] });
}

const order: string[] = [];
const intervalTicks: Record<"none" | "three", number[]> = { none: [], three: [] };

/** Notes in which order the game calls the script while it starts. Call it at the top level. */
export function watchStartUp(): void {
  system.run(() => order.push("early run"));
  world.afterEvents.worldLoad.subscribe(() => {
    const start = system.currentTick;
    order.push("worldLoad");
    system.run(() => void Promise.resolve(order.push("run A")).then(() => order.push("job of A")));
    system.run(() => order.push("run B"));
    void Promise.resolve().then(() => order.push("job"));
    system.runInterval(() => intervalTicks.none.push(system.currentTick - start));
    system.runInterval(() => intervalTicks.three.push(system.currentTick - start), 3);
  });
}

/** These run inside the `startup` event. */
export const STARTUP_PROBES: ProbeTable<StartupEvent> = {
  "StartupEvent.customCommandRegistry CustomCommandRegistry.registerEnum": [
    [
      "JSP custom-commands 2",
      throws("CustomCommandError"),
      (e) => twice(() => e.customCommandRegistry.registerEnum("probe:color", ["red"])),
    ],
    [
      "JSP custom-commands 3",
      throws("NamespaceNameError"),
      (e) => e.customCommandRegistry.registerEnum("shade", ["dark"]),
    ],
  ],
  "CustomCommandRegistry.registerCommand": [
    ["JSP custom-commands 15", throws("CustomCommandError"), (e) => twice(() => registerCommand(e, "probe:hello"))],
    ["JSP custom-commands 16", throws("NamespaceNameError"), (e) => registerCommand(e, "bare")],
    ["JSP custom-commands 17", throws("NamespaceNameError"), (e) => registerCommand(e, vanilla("mine"))],
  ],
  "StartupEvent.blockComponentRegistry BlockComponentRegistry.registerCustomComponent": [
    [
      "JSP custom-components 3",
      throws("BlockCustomComponentAlreadyRegisteredError"),
      (e) => twice(() => registerRecorder(e.blockComponentRegistry)),
    ],
    [
      "JSP custom-components 4",
      throws("NamespaceNameError"),
      (e) => e.blockComponentRegistry.registerCustomComponent("recorder", {}),
    ],
  ],
  "StartupEvent.itemComponentRegistry ItemComponentRegistry.registerCustomComponent": [
    [
      "JSP custom-components 8",
      throws("ItemCustomComponentAlreadyRegisteredError"),
      (e) => twice(() => e.itemComponentRegistry.registerCustomComponent(RECORDER, {})),
    ],
    [
      "JSP custom-components 9",
      throws("NamespaceNameError"),
      (e) => e.itemComponentRegistry.registerCustomComponent("wand", {}),
    ],
  ],
  "System.beforeEvents SystemBeforeEvents.startup StartupBeforeEventSignal.subscribe System.currentTick": [
    ["JSP privileges 4", "number", () => typeof system.currentTick],
  ],
};

export const EVENT_PROBES: ProbeTable<Session> = {
  "System.run World.afterEvents WorldAfterEvents.worldLoad WorldLoadAfterEventSignal.subscribe": [
    ["JSP startup-order 8", ["early run", "worldLoad"], () => order.slice(0, 2)],
    ["JSP system-tasks 13-16", ["job", "run A", "job of A", "run B"], () => order.slice(2)],
  ],
  "System.runInterval": [
    ["JSP system-tasks 20", [0, 1], () => intervalTicks.none.slice(0, 2)],
    ["JSP system-tasks 29", [3, 6], () => intervalTicks.three.slice(0, 2)],
  ],
  "BlockEvent.block BlockComponentOnPlaceEvent.previousBlock": [
    [
      "JSP custom-components 20",
      [`minecraft:air to ${RECORDER}`],
      ({ bench }) => hooksAfter(() => bench.block([0, 0, 0]).setType(RECORDER)),
    ],
  ],
  "BlockComponentBlockBreakEvent.brokenBlockPermutation": [
    [
      "JSP custom-components 37",
      [`${RECORDER} to minecraft:air`],
      ({ bench }) => {
        const block = bench.set([0, 0, 0], RECORDER);
        return hooksAfter(() => block.setType("air"));
      },
    ],
  ],
  "WorldAfterEvents.entitySpawn EntitySpawnAfterEventSignal.subscribe EntitySpawnAfterEvent.entity": [
    [
      "JSP entity-events 3",
      ["pig", "armor_stand"].map(vanilla),
      ({ bench }) =>
        heard(
          world.afterEvents.entitySpawn,
          ({ entity }) => entity.typeId,
          () => [bench.spawn("pig"), bench.spawn("armor_stand")],
        ),
    ],
  ],
  "CustomCommandOrigin.sourceEntity CustomCommandOrigin.sourceBlock": [
    [
      "JSP custom-commands 54",
      [[undefined, undefined]],
      function* (session) {
        yield* session.act("run", "probe:hello");
        return origins;
      },
    ],
  ],
  "Entity.kill": [
    [
      "JSP entity-events 17",
      [[10, "selfDestruct"]],
      ({ bench }) =>
        heard(
          world.afterEvents.entityHurt,
          (event) => [event.damage, event.damageSource.cause],
          () => bench.spawn("pig").kill(),
        ),
    ],
  ],
  "WorldAfterEvents.playerSpawn PlayerSpawnAfterEventSignal.subscribe PlayerSpawnAfterEvent.player PlayerSpawnAfterEvent.initialSpawn":
    [
      [
        "JSP players 35",
        [["Tester", true]],
        (s) =>
          heard(
            world.afterEvents.playerSpawn,
            (event) => [event.player.name, event.initialSpawn],
            () => s.act("leave"),
            () => s.act("join"),
          ),
      ],
    ],
  "WorldAfterEvents.playerLeave PlayerLeaveAfterEventSignal.subscribe PlayerLeaveAfterEvent.playerId PlayerLeaveAfterEvent.playerName":
    [
      [
        "JSP players 39",
        [["string", "Tester"]],
        (s) =>
          heard(
            world.afterEvents.playerLeave,
            (event) => [typeof event.playerId, event.playerName],
            () => s.act("leave"),
          ),
      ],
    ],
  "WorldBeforeEvents.playerBreakBlock PlayerBreakBlockBeforeEventSignal.subscribe PlayerBreakBlockBeforeEvent.player PlayerBreakBlockBeforeEvent.itemStack":
    [
      [
        "JSP player-feedback 23",
        [["Tester", undefined]],
        (s) =>
          heard(
            world.beforeEvents.playerBreakBlock,
            (event) => [event.player.name, event.itemStack],
            () => mineStone(s),
          ),
      ],
    ],
  "PlayerBreakBlockBeforeEvent.cancel": [
    [
      "JSP player-feedback 24",
      STONE,
      function* (session) {
        yield* heard(
          world.beforeEvents.playerBreakBlock,
          (event) => (event.cancel = true),
          () => mineStone(session),
        );
        return session.bench.block([1, 0, 1]).typeId;
      },
    ],
  ],
  "WorldAfterEvents.playerBreakBlock PlayerBreakBlockAfterEventSignal.subscribe": [
    [
      "JSP player-feedback 25",
      [[true, STONE]],
      (s) =>
        heard(
          world.afterEvents.playerBreakBlock,
          (event) => [event.block.isAir, event.brokenBlockPermutation.type.id],
          () => mineStone(s),
        ),
    ],
  ],
};
