/** From the raster to the picture: smoothed edges, shadow behind near things, and bloom. */
import { PNG } from "pngjs";
import { FAR, type Raster } from "./raster.ts";

const SKY = [38, 45, 56] as const;
const GROUND = [17, 20, 26] as const;
const BLOOM = 1.1;
const HALO = 0.3;

export function paintBackdrop({ colour, width, height }: Raster): void {
  for (let row = 0; row < height; row++) {
    const start = row * width * 3;
    colour.set(
      SKY.map((sky, channel) => sky + (((GROUND[channel] ?? 0) - sky) * row) / height),
      start,
    );
    for (let done = 3; done < width * 3; done *= 2) {
      colour.copyWithin(start + done, start, start + Math.min(done, width * 3 - done));
    }
  }
}

/** One pass of a box blur along the rows, which come out as columns. */
function blurAcross(source: Float32Array, width: number, height: number, radius: number): Float32Array {
  const result = new Float32Array(source.length);
  for (let row = 0; row < height; row++) {
    let sum = 0;
    for (let column = -radius; column < width; column++) {
      if (column + radius < width) sum += source[row * width + column + radius] ?? 0;
      if (column - radius > 0) sum -= source[row * width + column - radius - 1] ?? 0;
      if (column >= 0) result[column * height + row] = sum / (2 * radius + 1);
    }
  }
  return result;
}

function blur(source: Float32Array, width: number, height: number, radius: number): Float32Array {
  const once = (plane: Float32Array): Float32Array =>
    blurAcross(blurAcross(plane, width, height, radius), height, width, radius);
  return once(once(source));
}

/** `samples` raster pixels each way make one of the picture's. */
export function postProcess(raster: Raster, samples: number): PNG {
  const [width, height] = [raster.width / samples, raster.height / samples];
  const radius = Math.max(2, Math.round((raster.scale / samples) * 0.55));
  const plane = (): Float32Array => new Float32Array(width * height);
  const [depth, cover] = [plane(), plane()];
  const channels = [0, 1, 2].map(() => ({ colour: plane(), glow: plane() }));
  const share = 1 / samples ** 2;
  for (let row = 0; row < raster.height; row++) {
    for (let column = 0; column < raster.width; column++) {
      const from = row * raster.width + column;
      const to = Math.floor(row / samples) * width + Math.floor(column / samples);
      const z = raster.depth[from] ?? FAR;
      if (z > FAR) {
        depth[to] = (depth[to] ?? 0) + z * share;
        cover[to] = (cover[to] ?? 0) + share;
      }
      const own = (raster.glow[from] ?? 0) / 255;
      let byte = from * 3;
      for (const { colour, glow } of channels) {
        const value = (raster.colour[byte++] ?? 0) * share;
        colour[to] = (colour[to] ?? 0) + value;
        if (own > 0) glow[to] = (glow[to] ?? 0) + value * own;
      }
    }
  }

  // Whatever lies behind its surroundings is dimmed, which parts walls of one material from each other.
  const [around, weight] = [blur(depth, width, height, radius), blur(cover, width, height, radius)];
  const dimming = cover.map((covered, pixel) => {
    if (covered === 0) return 1;
    const behind = (around[pixel] ?? 0) / (weight[pixel] ?? 1) - (depth[pixel] ?? 0) / covered;
    return 1 - HALO * Math.max(0, Math.min(1, behind / 2.5));
  });
  const png = new PNG({ width, height });
  png.data.fill(255);
  channels.forEach(({ colour, glow }, channel) => {
    const bloom = blur(glow, width, height, radius);
    for (let pixel = 0; pixel < colour.length; pixel++) {
      const base = (colour[pixel] ?? 0) * (dimming[pixel] ?? 1);
      png.data[pixel * 4 + channel] = Math.min(255, Math.round(base + (bloom[pixel] ?? 0) * BLOOM * (1 - base / 255)));
    }
  });
  return png;
}
