import type { Platform } from "../../platform/platform.ts";
import type { Carried } from "../carried/carried.ts";
import type { Damage } from "../damage/damage.ts";
import type { Dose } from "../dose/dose.ts";
import type { Machines } from "../machines/machines.ts";
import type { Subjects } from "../subjects/subjects.ts";
import type { ForceFields } from "./force-fields.ts";
import type { Gear } from "./gear.ts";
import { Servicing } from "./servicing.ts";
import { Transmitters } from "./transmitters.ts";
import { upgradingBehaviour } from "./upgrading.ts";
import { Wearers } from "./wearers.ts";

interface Neighbours {
  readonly subjects: Subjects;
  readonly carried: Carried;
  readonly dose: Dose;
  readonly damage: Damage;
  readonly machines: Machines;
  readonly fields: ForceFields;
  readonly gear: Gear;
}

/** The machines that serve a suit, and the upkeep of those who wear one. */
export function serveSuits(platform: Platform, neighbours: Neighbours): Wearers {
  const { machines } = neighbours;
  const servicing = new Servicing(platform, machines.grid);
  machines.define("battery", servicing.charger());
  machines.define("endlessBattery", servicing.charger());
  machines.define("modificationTable", servicing.table());
  machines.define("modificationTable", upgradingBehaviour(platform, machines));
  return new Wearers(platform, { ...neighbours, transmitters: new Transmitters(platform, machines) });
}
