import type { Platform } from "../../../platform/platform.ts";
import type { IndustryServices } from "../../industry/index.ts";
import type { ForceFields } from "./force-fields.ts";
import { Servicing } from "./servicing.ts";
import type { Suits } from "./suits.ts";
import { Transmitters } from "./transmitters.ts";
import { upgradingBehaviour } from "./upgrading.ts";
import { Wearers } from "./wearers.ts";

type Dependencies = IndustryServices & { readonly suits: Suits; readonly fields: ForceFields };

/** The machines that serve a suit, and the upkeep of those who wear one. */
export function installSuits(platform: Platform, deps: Dependencies): Wearers {
  const { machines } = deps;
  const servicing = new Servicing(platform, machines.grid);
  machines.define("battery", servicing.charger());
  machines.define("endlessBattery", servicing.charger());
  machines.define("modificationTable", servicing.table());
  machines.define("modificationTable", upgradingBehaviour(platform, machines));
  return new Wearers(platform, { ...deps, transmitters: new Transmitters(platform, machines) });
}
