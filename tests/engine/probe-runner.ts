/** A script that runs the whole table of probes. It asks the test for each step of the player, through the console. */
import { BlockVolume, system, world } from "@minecraft/server";
import {
  INTRUSIVE_PROBES,
  MISUSE_PROBES,
  STARTUP_MISUSE_PROBES,
} from "../../scripts/features/devtools/selftest/probes/engine-only.ts";
import { EVENT_PROBES, STARTUP_PROBES, watchStartUp } from "../../scripts/features/devtools/selftest/probes/events.ts";
import { FORM_PROBES } from "../../scripts/features/devtools/selftest/probes/forms.ts";
import { PLAYER_PROBES } from "../../scripts/features/devtools/selftest/probes/players.ts";
import { checksOf } from "../../scripts/features/devtools/selftest/probes/probe.ts";
import { selftestProbes } from "../../scripts/features/devtools/selftest/probes/table.ts";
import { Workbench } from "../../scripts/features/devtools/selftest/workbench.ts";
import { CachedDimension } from "../../scripts/platform/cached-dimension.ts";

const ORIGIN = { x: 0, y: 80, z: 0 };
const send = (message) => console.log(JSON.stringify(message));

function* runAll(checks, prepare, traits = {}) {
  for (const { name, members, run } of checks) {
    const context = yield* prepare();
    send({ result: { name, members, ...traits, ...(yield* run(context)) } });
  }
}

function* act(step, fields = {}) {
  send({ step: { [step]: typeof fields === "string" ? fields : { who: "Tester", ...fields } } });
  // Some steps take several ticks.
  for (let tick = 0; tick < (step === "mine" ? 8 : 2); tick++) yield;
}

function* emptyBench() {
  yield;
  const dimension = CachedDimension.byId("minecraft:overworld");
  dimension.native.fillBlocks(new BlockVolume(ORIGIN, { x: 16, y: 90, z: 16 }), "air");
  for (const entity of dimension.native.getEntities({ excludeTypes: ["player"] })) entity.remove();
  return new Workbench(dimension, ORIGIN, { spend() {} });
}

/** A death and a respawn leave the player with no item, effect or recent hit. */
function* newSession() {
  if (world.getAllPlayers().length === 0) yield* act("join");
  world.getAllPlayers()[0].kill();
  yield* act("respawn");
  yield* act("leave");
  yield* act("join");
  return { bench: yield* emptyBench(), player: world.getAllPlayers()[0], act };
}

function* afterStartUp() {
  yield* act("join");
  yield* runAll(selftestProbes(), emptyBench, { isInSelftest: true });
  yield* runAll(checksOf(INTRUSIVE_PROBES), emptyBench);
  yield* runAll(checksOf(MISUSE_PROBES), emptyBench, { isMisuse: true });
  yield* runAll(checksOf(PLAYER_PROBES, FORM_PROBES, EVENT_PROBES), newSession);
  send({ isDone: true });
}

watchStartUp();
system.beforeEvents.startup.subscribe((event) => {
  // eslint-disable-next-line require-yield -- nothing may wait during start-up
  function* now() {
    return event;
  }
  runAll(checksOf(STARTUP_PROBES), now).next();
  runAll(checksOf(STARTUP_MISUSE_PROBES), now, { isMisuse: true }).next();
});
const steps = afterStartUp();
system.runInterval(() => steps.next(), 1);
