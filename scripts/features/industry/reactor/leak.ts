/** The zone of a reactor without its pipes. It is renewed each second, so however the reactor stops, it soon ends. */
import type { Platform } from "../../../platform/platform.ts";
import { isEfClass } from "../../../rules/source.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import type { Zones } from "../../radiation/index.ts";
import type { Machine } from "../machines/machine.ts";

export function renewLeak({ place, row }: Machine, zones: Zones, { clock, settings }: Platform): void {
  const { class: efClass, core, radius } = settings.balance.reactor.leak;
  if (!isEfClass(efClass)) return;
  const timer = zones.ofBlock(place)?.timer ?? zones.addTimed(place, efClass, { core, radius, block: row.id }).timer;
  const fadesAt = clock.now + 2 * TICKS_PER_SECOND;
  const endsAt = fadesAt + TICKS_PER_SECOND;
  zones.add({ ...place, efClass, block: row.id, timer: { ...timer, core, radius, fadesAt, endsAt } });
}
