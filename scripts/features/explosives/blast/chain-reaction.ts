import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { placeAt } from "../../../platform/store.ts";
import { isInSphere, type Column } from "../../../rules/crater.ts";
import { offset } from "../../../rules/geometry.ts";
import { cubeAround } from "../../../rules/site-boxes.ts";
import { chunkBox } from "../../core/index.ts";
import { devicesIn, type Fuses } from "../../sites/index.ts";
import type { Blast } from "./blast-records.ts";
import { isIn, type Shelter } from "./shelter.ts";

/** Devices that a blast hits explode too. Their fuses act as a queue, so a long chain needs no recursion. */
export class ChainReaction {
  constructor(
    private readonly fuses: Fuses,
    private readonly shelter: Shelter,
  ) {}

  /** Within the radius, or only in one chunk of it that may have loaded late. */
  setOff(blast: Blast, radius: number, chunk?: Column): void {
    const cube = cubeAround(blast, Math.ceil(radius) + 1);
    const { from, to } = chunk ? chunkBox(chunk, { bottom: cube.from.y, top: cube.to.y }) : cube;
    const sheltered = this.shelter.boxIn(blast.dimension);
    const cause = { by: blast.by };
    for (const device of devicesIn(CachedDimension.byId(blast.dimension), from, to)) {
      const isHit = isInSphere(device, blast, radius) || isInSphere(offset(device, 0, 1, 0), blast, radius);
      if (isHit && !isIn(sheltered, device)) this.fuses.light(placeAt(blast.dimension, device), 0, cause);
    }
  }
}
