/** Starting and stopping the script. The world stays in memory, so a restart needs no saving. */
import { freshModules } from "./api/modules.ts";
import { deliverEvent } from "./api/after-events.ts";
import { commandEnums, commandRegistry, commands } from "./api/command-registry.ts";
import { checkComponentsRegistered, componentRegistries, components } from "./api/custom-components.ts";
import { record } from "./api/guard.ts";
import { forgetHandles } from "./api/handles.ts";
import { emit, forgetSubscriptions } from "./api/signals.ts";
import { clock } from "./runtime/clock.ts";
import { callScript, execution } from "./runtime/execution.ts";
import { forgetScriptGlobals } from "./runtime/globals.ts";
import { bridge, switches } from "./runtime/host.ts";
import { closeBurst } from "./runtime/meter.ts";
import { runPromiseJobs } from "./runtime/promises.ts";
import { closeStartUpTime } from "./runtime/script-time.ts";
import { clearTimers, runDueTimers } from "./runtime/timers.ts";
import { runScriptPhase } from "./tick.ts";
import { onlinePlayers } from "./world/entities.ts";
import { memoryStructures } from "./world/memory-structures.ts";
import { forgetForms } from "./world/forms.ts";
import { drainEvents } from "./world/events.ts";
import { connect, disconnect, reloadChunks } from "./world/presence.ts";
import { tickingAreas } from "./world/ticking-areas.ts";

export function stopScript(): void {
  execution.privilege = "full";
  forgetSubscriptions();
  clearTimers();
  forgetForms();
  forgetHandles();
  forgetScriptGlobals();
  for (const registry of [components.Block, components.Item, commands, commandEnums]) registry.clear();
  drainEvents();
}

export function startScript(): void {
  const require = freshModules();
  const loaded = callScript("the script's top level", "early", () => {
    bridge.script?.(require, {});
    runPromiseJobs();
    return true;
  });
  if (!loaded) stopScript();
  emit("StartupBeforeEventSignal", "early", undefined, () =>
    record("StartupEvent", { ...componentRegistries(), customCommandRegistry: commandRegistry() }),
  );
  callScript("startup", "early", runPromiseJobs);
  checkComponentsRegistered();
  runDueTimers();
  deliverEvent("worldLoad", {});
  runScriptPhase();
  closeBurst();
  closeStartUpTime();
}

export function reload(): void {
  stopScript();
  startScript();
}

/** The script starts in an empty server with no chunk loaded, and only then do the players come back. */
export function restart(): void {
  const players = [...onlinePlayers];
  tickingAreas.clear();
  memoryStructures.clear();
  reloadChunks();
  players.forEach(disconnect);
  if (!switches.currentTickSurvivesRestart) clock.scriptEpoch = clock.tick;
  reload();
  players.forEach(connect);
}
