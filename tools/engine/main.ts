/** The engine's entry point inside the VM. It answers the host's requests, as JSON. */
import { startScript, stopScript } from "./lifecycle.ts";
import { formAnswer } from "./actions/entities.ts";
import { perform } from "./actions/perform.ts";
import { blockBox, blockPlace } from "./actions/resolve.ts";
import type { Steps } from "./actions/time.ts";
import { commandEnums, commands } from "./api/command-registry.ts";
import { components, registeredHooks } from "./api/custom-components.ts";
import { subscribedEvents } from "./api/signals.ts";
import type { Reply, Requests } from "./protocol.ts";
import { TICKS_PER_SECOND } from "./runtime/clock.ts";
import { Refusal } from "./runtime/errors.ts";
import { installGlobals } from "./runtime/globals.ts";
import { bridge, setup } from "./runtime/host.ts";
import { cost, resetCost } from "./runtime/meter.ts";
import { problems, report } from "./runtime/problems.ts";
import { resetScriptTime, scriptTime } from "./runtime/script-time.ts";
import { notices } from "./runtime/transcript.ts";
import { tick } from "./tick.ts";
import { countItems, samples, view, worldSamples } from "./view.ts";
import { containerAt } from "./world/containers.ts";
import { namedEntities, PlayerState } from "./world/entities.ts";
import { openForms } from "./world/forms.ts";
import { loadWorld, saveWorld } from "./world/saving.ts";

/** The host's watchdog times each request, so a long wait is played in slices of about this much processor time. */
const SLICE_NS = 100e6;

let runningActions: Steps[] = [];

function resume(): boolean {
  const endsAt = bridge.cpuNs() + SLICE_NS;
  for (let played = 1; ; played++) {
    runningActions = runningActions.filter((steps) => !steps.next().done);
    if (runningActions.length === 0) return true;
    tick();
    if (played % TICKS_PER_SECOND === 0 && bridge.cpuNs() >= endsAt) return false;
  }
}

const requests: Requests = {
  start() {
    loadWorld(setup.save);
    startScript();
  },
  begin(actions) {
    runningActions = actions.map(perform);
    return resume();
  },
  resume,
  halt() {
    report("The script hung and was stopped; the game's watchdog would stop the server.");
    stopScript();
  },
  view: (region) => view(region && blockBox(region.from, region.to)),
  blockAt(at) {
    const { dimension, cell } = blockPlace(at);
    const { id, states } = dimension.blockAt(cell);
    const slots = containerAt({ dimension, cell });
    return { id, states, contents: slots && countItems(slots.items) };
  },
  save: saveWorld,
  timeline: () => ({ samples, notices }),
  worldSamples: () => worldSamples,
  formAnswer,
  screens: () => Object.fromEntries([...openForms].map(([{ who }, { elements }]) => [who, elements])),
  cost,
  scriptTime,
  resetCost() {
    resetCost();
    resetScriptTime();
  },
  clearTranscript() {
    for (const entity of namedEntities.values())
      if (entity instanceof PlayerState) entity.sounds.length = entity.camera.length = 0;
    return notices.splice(0);
  },
  problems,
  listeners: () => [...subscribedEvents(), ...registeredHooks()],
  registered: () => ({
    blockComponents: [...components.Block.keys()],
    itemComponents: [...components.Item.keys()],
    commands: [...commands.keys()],
    enums: [...commandEnums.keys()],
  }),
};

function answer(request: string): Reply {
  const { name, argument } = JSON.parse(request) as { name: keyof Requests; argument: unknown };
  try {
    return { value: requests[name](argument as never) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

installGlobals();
bridge.serve = (request) => JSON.stringify(answer(request));
