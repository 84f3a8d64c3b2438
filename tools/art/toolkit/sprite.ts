import { Canvas } from "./canvas.ts";
import { BLACK, rgb, type Color } from "./color.ts";

export const TILE = 16;

/** How a surface takes light under Vibrant Visuals; each from 0 to 255. */
export interface Finish {
  readonly metalness: number;
  readonly emissive: number;
  readonly roughness: number;
}

/** Colour and surface finish are one value, so a glow mask always matches its picture. */
export interface Ink extends Finish {
  readonly color: Color;
}

/** What each character of a pixel map stands for. A dot always leaves the pixel as it is. */
export type Legend = Readonly<Record<string, Ink>>;

export type Point = readonly [x: number, y: number];

const MATT: Finish = { metalness: 0, emissive: 0, roughness: 230 };

export function ink(color: number | Color, finish: Partial<Finish> = {}): Ink {
  return { ...MATT, ...finish, color: typeof color === "number" ? rgb(color) : color };
}

/** A pixel map is rows of characters, separated by any white space. */
export function rowsOf(map: string): string[] {
  const rows = map.trim().split(/\s+/);
  const ragged = rows.find((row) => row.length !== rows[0]?.length);
  if (ragged !== undefined) throw new Error(`The row "${ragged}" is not as long as the first row of its pixel map.`);
  return rows;
}

/** A colour image and its metalness-emissive-roughness map, painted together. */
export class Sprite {
  readonly color: Canvas;
  readonly mer: Canvas;

  constructor(
    private readonly legend: Legend,
    width = TILE,
    height = width,
  ) {
    this.color = new Canvas(width, height);
    this.mer = Canvas.from(width, height, () => BLACK);
  }

  static of(legend: Legend, map: string): Sprite {
    const rows = rowsOf(map);
    return new Sprite(legend, rows[0]?.length, rows.length).stamp(map);
  }

  /** Wraps round the edges, so that whatever is stamped on a block's face still tiles. */
  stamp(map: string, [left, top]: Point = [0, 0]): this {
    const { width, height } = this.color;
    rowsOf(map).forEach((row, y) => {
      Array.from(row).forEach((key, x) => this.put((left + x + width) % width, (top + y + height) % height, key));
    });
    return this;
  }

  paint(keyAt: (x: number, y: number) => string): this {
    this.color.forEach((_, x, y) => this.put(x, y, keyAt(x, y)));
    return this;
  }

  private put(x: number, y: number, key: string): void {
    if (key === ".") return;
    const chosen = this.legend[key];
    if (chosen === undefined) throw new Error(`The pixel map uses "${key}", which its legend lacks.`);
    this.set(x, y, chosen);
  }

  set(x: number, y: number, chosen: Ink): void {
    this.color.set(x, y, chosen.color);
    this.mer.set(x, y, [chosen.metalness, chosen.emissive, chosen.roughness, 255]);
  }
}

/** The frames of a loop; `draw` receives the number of each. */
export function animate(frames: number, draw: (frame: number) => Sprite): Sprite[] {
  return Array.from({ length: frames }, (_, frame) => draw(frame));
}
