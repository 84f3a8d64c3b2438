import { litTexture, type Asset } from "../asset.ts";
import { ARMOUR, EMBLEM } from "../palette.ts";
import { Sprite, type Legend } from "../toolkit/sprite.ts";
import { STRIPES } from "./concrete.ts";

export const SENSOR_SHEET = { housing: [0, 0, 8, 8], lens: [10, 2, 4, 4] } as const;

const SENTRY: Legend = { ...EMBLEM, ...ARMOUR, ...STRIPES };

function laserSensor(): Sprite {
  return new Sprite(SENTRY)
    .paint(() => "3")
    .stamp("y666666y 64444442 64000032 64000032 64000032 64000032 63333332 y222222y")
    .stamp("wrrw rTSr rSRr wrrw", [10, 2]);
}

export const SENTRIES: readonly Asset[] = [litTexture("blocks", "laser_sensor", laserSensor)];
