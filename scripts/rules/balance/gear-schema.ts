import { integer, number, type NumberSetting, type Range } from "./setting.ts";

const CHARGE: Range = [0, 100_000_000];

function sewnSuit(): Record<"stops" | "speed", NumberSetting> {
  return {
    stops: integer("class", [0, 4], "invented", "The strongest class that the whole suit stops"),
    speed: number("× speed", [0.01, 1], "invented", "What it leaves of the speed of the rest"),
  };
}

export const GEAR_SCHEMA = {
  mk0: sewnSuit(),
  mk1: sewnSuit(),
  mk2: sewnSuit(),
  mk3: sewnSuit(),
  mk4: {
    charge: integer("HE", CHARGE, "invented", "What the chestplate holds"),
    wireless: integer("HE/s", CHARGE, "invented", "The most that it takes from a transmitter"),
  },
  mk5: { charge: integer("HE", CHARGE, "invented", "What the chestplate holds") },
  field: {
    price: number("HE", [1, 100_000], "spec", "What the field pays for a point of damage"),
    critical: number("HP", [1, 100_000], "invented", "One hit above this reboots the field"),
    reboot: number("s", [0, 3600], "spec", "How long a reboot takes"),
  },
  mods: {
    battery: integer("HE", CHARGE, "invented", "What a battery adds to a suit"),
    quantum_cell: integer("HE", CHARGE, "invented", "What a quantum cell adds"),
    tweaker_projectiles: number("× HE", [0.01, 100], "invented", "The price of projectiles with a Field Tweaker"),
    tweaker_blasts: number("× HE", [0.01, 100], "invented", "The price of explosions with it"),
  },
  overheat_seconds: integer("s", [1, 3600], "invented", "Without a heatsink, class 5 takes 1 HP this often"),
  transmitter_range: integer("blocks", [1, 100_000], "invented", "How far a transmitter reaches"),
} as const;
