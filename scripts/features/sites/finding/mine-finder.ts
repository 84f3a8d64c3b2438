/** Leads a player to a Mine from any distance. The player's property `knows_mine` says that they have its address. */
import { LocationWaypoint, WaypointTexture, type Player } from "@minecraft/server";
import { CachedDimension } from "../../../platform/cached-dimension.ts";
import { say, toRaw, type Phrase } from "../../../platform/messages.ts";
import { Saved } from "../../../platform/saved.ts";
import type { Place } from "../../../platform/store.ts";
import { isBoolean } from "../../../platform/validators.ts";
import { cellOf, centerOf, horizontalDistance, type Point } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND, toTicks } from "../../../rules/units.ts";
import { PerSubject, SIMULATION_REACH, type CoreServices, type PlayerSubject } from "../../core/index.ts";
import type { Construction } from "../building/construction.ts";
import type { Entrances } from "../entrances/entrances.ts";
import type { Silos } from "../mine/silos.ts";
import { directionsTo } from "./directions.ts";
import { PlannedMine } from "./planned-mine.ts";
import { OVERWORLD } from "./worked-land.ts";

/** Enough to walk there. A waypoint that stayed for good would need a way to be put away. */
const WAYPOINT_TICKS = toTicks(10 * 60);
const WAYPOINT_LOOK = { textureBoundsList: [{ lowerBound: 0, texture: WaypointTexture.SmallStar }] };
const TURQUOISE = { red: 0.25, green: 0.94, blue: 0.9 };
const WORLD_CENTRE: Point = { x: 0, y: 0, z: 0 };

function knowsMine(player: Player): Saved<boolean> {
  return new Saved(player, "knows_mine", isBoolean, false);
}

export class MineFinder {
  private readonly planned: PlannedMine;
  private readonly waypoints = new PerSubject<{ until?: number }, PlayerSubject>(() => ({}));

  constructor(
    private readonly services: CoreServices,
    construction: Construction,
    private readonly silos: Silos,
    private readonly entrances: Entrances,
  ) {
    this.planned = new PlannedMine(services, construction, (from) => this.redirect(from));
    services.subjects.everyPlayer(TICKS_PER_SECOND, "display", "the Mine's waypoint", (subject) => {
      const waypoint = this.waypoints.of(subject);
      if (waypoint.until === undefined || waypoint.until > services.clock.now) return;
      waypoint.until = undefined;
      subject.player.locatorBar.removeAllWaypoints();
    });
  }

  learnAddress(player: Player): void {
    knowsMine(player).set(true);
  }

  /** The entrance of the nearest Mine, for a player who has the address. Plans a Mine if the world knows of none. */
  addressFor({ player, place }: PlayerSubject, seen: readonly Place[] = []): Place | undefined {
    if (!knowsMine(player).value) return undefined;
    const from = place.dimension === OVERWORLD ? place : WORLD_CENTRE;
    const recorded = [...this.silos.recorded()].map((silo) => this.entrances.ofSilo(silo) ?? silo);
    const known = [...seen, ...recorded].filter(({ dimension }) => dimension === OVERWORLD);
    if (known.length === 0) this.planned.choose(from);
    const { entrance } = this.planned;
    const mines = entrance ? [entrance, ...known] : known;
    return mines.sort((a, b) => horizontalDistance(a, from) - horizontalDistance(b, from))[0];
  }

  /** Puts the Mine on the player's locator bar, and returns the way there in words. */
  guide(subject: PlayerSubject, mine: Place): Phrase {
    if (subject.dimension.id !== mine.dimension)
      return say("energatives.site.mine.overworld", String(mine.x), String(mine.z));
    const { locatorBar } = subject.player;
    // At the player's height, so that the bar shows no arrow up or down.
    const location = {
      ...centerOf(mine),
      y: subject.position.y,
      dimension: CachedDimension.byId(mine.dimension).native,
    };
    // This removes only the pack's own, and it has no others.
    locatorBar.removeAllWaypoints();
    if (locatorBar.count < locatorBar.maxCount)
      locatorBar.addWaypoint(new LocationWaypoint(location, WAYPOINT_LOOK, TURQUOISE));
    this.waypoints.of(subject).until = this.services.clock.now + WAYPOINT_TICKS;
    return directionsTo(say("energatives.site.mine"), mine, cellOf(subject.position));
  }

  /** Tells those who were on their way to a plot that has been given up. */
  private redirect(from: Place): void {
    for (const subject of this.services.subjects.players()) {
      if (subject.dimension.id !== from.dimension || !subject.player.isValid) continue;
      const isNear = horizontalDistance(subject.position, from) <= SIMULATION_REACH;
      const mine = isNear || this.waypoints.of(subject).until !== undefined ? this.addressFor(subject) : undefined;
      if (mine) subject.player.sendMessage(toRaw([say("energatives.site.mine.moved"), " ", this.guide(subject, mine)]));
    }
  }
}
