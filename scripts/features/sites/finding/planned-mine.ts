/**
 * The one Mine that the add-on builds itself, because a script cannot ask where the game will generate one. The world
 * property `planned_mine` holds its place, and stays once the work has started, so that there is never a second.
 */
import { world } from "@minecraft/server";
import { isNatural } from "../../../content/terrain.ts";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { Saved } from "../../../platform/saved.ts";
import { PLACE_FIELDS, placeAt, type Place } from "../../../platform/store.ts";
import { blockTypeIds } from "../../../platform/unbreakable.ts";
import { between, isBoolean, maybe, objectOf } from "../../../platform/validators.ts";
import { CHUNK } from "../../../rules/crater.ts";
import { cellOf, meanOf, offset, type Point } from "../../../rules/geometry.ts";
import { encloses, type Box } from "../../../rules/site-boxes.ts";
import { isAnyoneNear, isBoxLoaded, type CoreServices } from "../../core/index.ts";
import type { Construction } from "../building/construction.ts";
import { layoutOf, pieceAt } from "../building/layouts.ts";
import { HOME_RADIUS, OVERWORLD, WorkedLand } from "./worked-land.ts";

/** Its own place is the site's lowest north-west corner. */
interface Plot extends Place {
  /** Where the next plot lies, in radians from east towards south. */
  readonly heading: number;
  readonly isStarted: boolean;
}

const PLOT = objectOf<Plot>({ ...PLACE_FIELDS, heading: between(-2 * Math.PI, 2 * Math.PI), isStarted: isBoolean });

const FIRST_DISTANCE = HOME_RADIUS + 500;
const NEXT_DISTANCE = 96;
/** The lowest layer that has no bedrock. */
const BOTTOM = -59;
const APPROACH = 192;
/** The entrance's head reaches beyond the site's own columns. */
const MARGIN = 4;
const PERIOD_TICKS = 5;
const SEARCH_CALLS = 5;

function movedOn(from: Point, heading: number, distance: number): Plot {
  const cell = cellOf(offset(from, Math.cos(heading) * distance, 0, Math.sin(heading) * distance));
  return { ...placeAt(OVERWORLD, { ...cell, y: BOTTOM }), heading, isStarted: false };
}

/** From the site's floor to the sky. */
function landOf(plot: Plot): Box {
  const { from, to } = pieceAt("mine_zero", plot);
  const { top } = CachedDimension.byId(plot.dimension);
  return { from: offset(from, -MARGIN, 0, -MARGIN), to: { ...offset(to, MARGIN, 0, MARGIN), y: top } };
}

/** Each is small enough to search in one tick. */
function columnsOf({ from, to }: Box): Box[] {
  const columns: Box[] = [];
  for (let x = from.x; x <= to.x; x += CHUNK) {
    for (let z = from.z; z <= to.z; z += CHUNK) {
      const far = { x: Math.min(x + CHUNK - 1, to.x), y: to.y, z: Math.min(z + CHUNK - 1, to.z) };
      columns.push({ from: { x, y: from.y, z }, to: far });
    }
  }
  return columns;
}

export class PlannedMine {
  private readonly plot = new Saved<Plot | undefined>(world, "planned_mine", maybe(PLOT), undefined);
  private readonly workedLand = new WorkedLand(() => this.plot.value?.isStarted !== true);
  /** Not saved: a restart searches the plot again. */
  private unsearched: Box[] | undefined;
  private naturalTypes: string[] | undefined;

  constructor(
    private readonly services: CoreServices,
    private readonly construction: Construction,
    private readonly onMoved: (from: Place) => void,
  ) {
    services.scheduler.every(PERIOD_TICKS, "jobs", "planning a Mine", () => this.advance());
  }

  /** Where its entrance is, or will be. */
  get entrance(): Place | undefined {
    const plot = this.plot.value;
    const anchor = layoutOf("mine_zero").anchors.find(({ role }) => role === "mine_entrance");
    if (!plot || !anchor || !(plot.isStarted || this.isAllowed)) return undefined;
    return placeAt(plot.dimension, offset(plot, ...anchor.at));
  }

  /** Chooses a plot if there is none yet. It lies outwards from the reader, and so never within `HOME_RADIUS`. */
  choose(reader: Point): void {
    if (this.plot.value || this.plot.isNewer || !this.isAllowed) return;
    const heading = Math.atan2(reader.z, reader.x) + (Math.random() - 0.5) * Math.PI;
    this.plot.set(movedOn(reader, heading, FIRST_DISTANCE));
  }

  private get isAllowed(): boolean {
    const { generate, build_if_unknown: builds } = this.services.settings.balance.sites.mine;
    return generate && builds;
  }

  private advance(): void {
    const plot = this.plot.value;
    if (!plot || !(plot.isStarted ? this.construction.covers(plot) : this.isAllowed)) return;
    const { subjects, chunks } = this.services;
    const land = landOf(plot);
    const centre = placeAt(plot.dimension, cellOf(meanOf([land.from, land.to])));
    if (!plot.isStarted && this.workedLand.touches(land)) {
      this.moveOn(plot, centre);
    } else if (plot.isStarted || isAnyoneNear(subjects, centre, APPROACH)) {
      // Also while it is built, so that nobody can settle on a half-built plot.
      chunks.keepLoaded(centre, Math.max(land.to.x - centre.x, land.to.z - centre.z));
      if (!plot.isStarted) this.search(plot, land, centre);
    } else {
      this.unsearched = undefined;
    }
  }

  private search(plot: Plot, land: Box, centre: Place): void {
    const { budget } = this.services;
    const dimension = CachedDimension.byId(plot.dimension);
    const types = blockTypeIds(budget);
    if (!types || !budget.hasCalls || !isBoxLoaded(dimension, land)) return;
    const column = (this.unsearched ??= columnsOf(land)).pop();
    if (!column) {
      this.start(plot);
      return;
    }
    this.naturalTypes ??= [...types].filter(isNatural);
    const filter = { excludeTypes: this.naturalTypes, closest: 1, location: column.from };
    budget.spend(0, SEARCH_CALLS);
    if (dimension.find(column.from, column.to, filter).length > 0) this.moveOn(plot, centre);
  }

  private moveOn(plot: Plot, centre: Place): void {
    this.plot.set(movedOn(plot, plot.heading, NEXT_DISTANCE));
    this.unsearched = undefined;
    this.onMoved(centre);
  }

  /** Waits for anyone in a cave there to leave, since a wall could bury them. */
  private start(plot: Plot): void {
    const site = pieceAt("mine_zero", plot);
    const players = this.services.subjects.players();
    if (players.some(({ place }) => place.dimension === plot.dimension && encloses(site, place))) return;
    this.construction.start({ ...placeAt(plot.dimension, plot), kind: "mine", isForEditing: false });
    this.plot.set({ ...plot, isStarted: true });
    this.workedLand.clear();
  }
}
