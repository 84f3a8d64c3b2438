/** Surfaces that move or glow while a machine works. */
import { grain } from "../../../structures/render/texture.ts";
import { ARMOUR, BLUE_PAINT, COPPER, STEEL, WHITE_HULL } from "../../palette.ts";
import { FITTINGS, WORKING_FRAMES } from "../../textures/machines/inks.ts";
import { gradient, mix, rgb } from "../../toolkit/color.ts";
import { ink, type Ink, type Legend } from "../../toolkit/sprite.ts";
import { CAVITY, centredMap, margin, polar, roundness, shade, type Material, type Texel } from "./materials.ts";

const UNLIT = rgb(0x14171c);
const STEPS = 6;

function lit(paint: Material["paint"]): Material {
  return { paint, isLit: true };
}

/** The machine's light at a level from 0 to 1. At rest it is dark glass of the same hue. */
function shine({ light: [dim, bright, hottest], power }: Texel, level: number): Ink {
  const share = Math.round(Math.max(0, Math.min(1, level * (power || 0.8))) * STEPS) / STEPS;
  const color = gradient([mix(UNLIT, rgb(dim), 0.35), rgb(dim), rgb(bright), rgb(hottest)], share);
  if (power === 0) return ink(mix(UNLIT, color, 0.3), { roughness: 60 });
  return ink(color, { emissive: Math.round(110 + 145 * share) });
}

/** From 0 up to 1 over the flipbook. */
function phase({ frame }: Texel): number {
  return frame / WORKING_FRAMES;
}

function wave(turns: number): number {
  return Math.sin(2 * Math.PI * turns);
}

function framed(inner: Material["paint"]): Material {
  return lit((texel) => (margin(texel) > 0 ? inner(texel) : shade(STEEL, texel.x * texel.y === 0 ? 5 : 2)));
}

/** A lamp or a beam. */
export const GLOW = lit((texel) => shine(texel, 1 - 0.3 * polar(texel).radius + 0.14 * wave(phase(texel))));

/** Flames, or a melt. */
export const FIRE = lit((texel) => {
  const { x, y, height, frame } = texel;
  return shine(texel, 0.35 + (0.5 * y) / height + 0.25 * grain(x >> 1, ((y >> 1) + frame) % WORKING_FRAMES));
});

/** Pulses that run along a pipe. */
export const FLOW = lit((texel) => shine(texel, roundness(texel) / 7 + 0.3 * wave(texel.y / 8 - phase(texel))));

/** Pulses that run round a ring. */
export const ORBIT = lit((texel) => shine(texel, 0.3 + 0.8 * ((polar(texel).turn * 3 + 1 - phase(texel)) % 1)));

/** The face of a steel ring, with pulses in a groove. */
export const BEAMLINE = lit((texel) =>
  Math.abs(polar(texel).radius - 0.76) < 0.11 ? ORBIT.paint(texel) : shade(BLUE_PAINT, 4),
);

/** Rings that spread from the middle. */
export const RIPPLE = lit((texel) => {
  const { radius } = polar(texel);
  return shine(texel, 0.95 - 0.45 * radius + 0.17 * wave(2 * radius - phase(texel)));
});

/** A liquid, with bubbles that rise in it. */
export const BREW = lit((texel) => {
  const isBubble = grain(texel.x, (texel.y + 2 * texel.frame) % (2 * WORKING_FRAMES)) > 0.82;
  return shine(texel, isBubble ? 1 : roundness(texel) / 8);
});

/** A glass vessel that is nearly full. */
export const LIQUID = lit((texel) => {
  const { x, y, width, height } = texel;
  if (x === Math.floor(width / 4) && y > 1 && y < height / 2) return FITTINGS.I ?? CAVITY;
  if (y < height / 5) return FITTINGS.i ?? CAVITY;
  return y < height / 5 + 1 ? shine(texel, 1) : BREW.paint(texel);
});

export const SIGHT_GLASS = framed(LIQUID.paint);

/** A round window with a bolted rim. */
export const PORTHOLE = lit((texel) => {
  const { radius, turn } = polar(texel);
  if (radius > 0.76) return shade(STEEL, (turn * 8 + 0.15) % 1 < 0.3 ? 2 : 5);
  if (radius > 0.66) return CAVITY;
  return shine(texel, 1.1 - radius + 0.2 * wave(2 * turn + 2 * radius - phase(texel)));
});

/** The reactor's core behind its fuel rods. */
export const CORE = lit((texel) => {
  const { radius, turn } = polar(texel);
  const level = 1.1 - 0.55 * radius + 0.14 * wave(3 * turn + 2 * radius - phase(texel));
  const flash = texel.meter === 1 && texel.frame % 2 === 1 ? 0.5 : 0;
  return shine(texel, flash + (texel.x % 6 < 2 && radius > 0.4 ? level - 0.35 : level));
});

/** Spokes that turn. The machine's light shows between them if it is `backlit`. */
export function wheel(ramp: Legend, spokes: number, { backlit = false, sweep = 0 } = {}): Material {
  return lit((texel) => {
    const { radius, turn } = polar(texel);
    if (radius > 0.8) return shade(ramp, radius > 0.92 ? 3 : 5);
    if (radius < 0.24) return shade(COPPER, radius < 0.12 ? 6 : 3);
    const blade = (turn * spokes + sweep * radius + 1 - phase(texel)) % 1;
    if (blade < 0.5) return shade(ramp, 6 - 6 * blade);
    return backlit ? shine(texel, 1 - 0.7 * radius) : CAVITY;
  });
}

export const FAN = wheel(STEEL, 5, { sweep: 0.6 });

/** The side of a turning cylinder. */
export const ROLLER = lit((texel) => shade(STEEL, roundness(texel) + ((texel.x + texel.frame) % 4 === 0 ? -1.6 : 0.7)));

/** Lit slots that fly past. */
export const ROTOR = lit((texel) =>
  (texel.x + 2 * texel.frame) % 8 < 3 ? shade(ARMOUR, 2) : shine(texel, roundness(texel) / 6),
);

/** Bars with the machine's light between them. */
export function barred(ramp: Legend): Material {
  return lit((texel) =>
    texel.y % 4 < 2
      ? shade(ramp, roundness(texel) - (texel.y % 2))
      : shine(texel, roundness(texel) / 6 - 0.2 * (texel.y % 2) + 0.1 * wave(texel.y / 16 + phase(texel))),
  );
}

/** Steel that glows when it is hot. */
export const HOT_METAL = lit((texel) =>
  texel.power === 0
    ? shade(STEEL, margin(texel) === 0 ? 2 : 4)
    : shine(texel, 1 - 0.35 * polar(texel).radius + 0.12 * wave(texel.y / 8 - phase(texel))),
);

/** A rod that goes up and down in a slot. */
export const PLUNGER = lit((texel) => {
  const tip = texel.height * (0.7 - 0.3 * wave(phase(texel) + 0.25));
  return texel.y < tip ? shade(STEEL, 6 - texel.x) : shine(texel, 0.6);
});

export const DIAL = lit((texel) => {
  const { radius, turn } = polar(texel);
  if (radius > 0.85) return shade(ARMOUR, 1);
  const needle = 0.45 + texel.power * (0.4 + 0.04 * wave(phase(texel)));
  const off = Math.abs(((turn - needle + 1.5) % 1) - 0.5) * radius * texel.width * Math.PI;
  if (off < 0.75) return CAVITY;
  return (radius > 0.55 && turn > 0.9 && turn < 1.1 ? FITTINGS.r : FITTINGS.w) ?? shade(WHITE_HULL, 6);
});

/** An oscilloscope. */
export const SCREEN = framed((texel) => {
  const trace = (texel.height - 1) / 2 + (texel.height / 4) * texel.power * wave(texel.x / 8 + phase(texel));
  return shine(texel, Math.abs(texel.y - trace) < 0.8 ? 0.85 : 0);
});

/** Five lamps, which fill from the bottom and flash when all are lit. */
export const METER = framed((texel) => {
  const { y, height, frame, meter = 0 } = texel;
  const place = ((height - 2 - y) * 5) / (height - 2);
  if (place % 1 > 0.7) return CAVITY;
  if (Math.floor(place) >= Math.round(meter * 5)) return shade(ARMOUR, 2);
  return shine(texel, meter === 1 && frame % 2 === 1 ? 1 : 0.7);
});

export const BUTTONS = lit((texel) => {
  const { x, y, frame, power } = texel;
  if (margin(texel) === 0 || x % 3 === 0 || y % 3 === 0) return shade(ARMOUR, 2);
  const pick = grain(Math.floor(x / 3), Math.floor(y / 3));
  if (pick > 0.2) return (pick > 0.6 ? FITTINGS.r : FITTINGS.Y) ?? CAVITY;
  return shine(texel, power > 0 && (Math.floor(x / 3) + frame) % 2 === 0 ? 0.9 : 0.4);
});

/** A sign on a dark panel: each `#` of the map shines. */
export function symbol(map: string): Material {
  const keyAt = centredMap(map);
  return framed((texel) => shine(texel, keyAt(texel) === "#" ? 0.85 + 0.15 * wave(texel.y / 12 + phase(texel)) : 0));
}
