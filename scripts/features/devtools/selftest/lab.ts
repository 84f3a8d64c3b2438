/** The scratch area as a check sees it: a workbench that is empty when the check starts, and the add-on's services. */
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { placeAt, type Place } from "../../../platform/store.ts";
import type { Box } from "../../../rules/site-boxes.ts";
import type { UiServices } from "../../ui/index.ts";
import { originOf, type ScratchArea } from "./areas.ts";
import type { Scratch } from "./scratch.ts";
import { Workbench, type Cell } from "./workbench.ts";

export class Lab extends Workbench {
  /** Counted as the structures are placed. */
  readonly chests = { placed: 0, readable: 0, stocked: 0 };

  constructor(
    readonly services: UiServices,
    private readonly scratch: Scratch,
    private readonly area: ScratchArea,
  ) {
    super(CachedDimension.byId(area.dimension), originOf(area), services.budget);
  }

  place(cell: Cell): Place {
    return placeAt(this.dimension.id, this.at(cell));
  }

  /** Without a box, the whole area. */
  empty(box?: Box): void {
    this.removeSpawned();
    this.scratch.empty(this.area, box);
  }

  removeEntities(): void {
    this.scratch.removeEntities(this.area);
  }
}
