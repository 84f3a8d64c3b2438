/**
 * Decides whether the range may be built without asking. A request for a place that is not loaded waits in the world
 * property `range_request`, since an unloaded chunk may hold anything.
 */
import { world, type Player } from "@minecraft/server";
import { ActionFormData } from "@minecraft/server-ui";
import { ENTRANCE } from "../../../content/range.ts";
import { ANY_SURFACE } from "../../../content/terrain.ts";
import { CommandError } from "../../../platform/command-parameters.ts";
import { joined, say, toRaw, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { isCell, PLACE_FIELDS, placeAt, placeKey, type Place } from "../../../platform/store.ts";
import { isBoolean, isString, maybe, objectOf, where } from "../../../platform/validators.ts";
import { cellKey } from "../../../rules/geometry.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { isBoxLoaded } from "../../core/index.ts";
import type { RangeBuilder } from "./builder.ts";
import { Plot, type RangeLocation } from "./location.ts";
import { isOperator, type Replies } from "./replies.ts";
import { levelBelow, obstaclesOn } from "./survey.ts";

/** Its coordinates are the range's corner. */
interface Request extends Place {
  /** Its height is still to be found, from the ground at the entrance. */
  readonly seeksGround: boolean;
  readonly isConfirmed: boolean;
  readonly client?: string;
}

const REQUEST = objectOf<Request>({
  ...PLACE_FIELDS,
  seeksGround: isBoolean,
  isConfirmed: isBoolean,
  client: maybe(isString),
});

function plotOf(request: Request): Plot {
  return new Plot(placeAt(request.dimension, request));
}

function moveToGround(plot: Plot): Plot {
  const { dimension, corner } = plot;
  const y = levelBelow(
    dimension,
    { x: corner.x, y: dimension.top, z: corner.z + ENTRANCE.z },
    { includeTypes: [...ANY_SURFACE] },
  );
  if (y === undefined) throw new CommandError(say("energatives.range.no_ground"));
  return new Plot({ ...corner, y });
}

function requireHeadroom({ dimension, box }: Plot): void {
  const excess = box.to.y - dimension.top;
  if (excess > 0) throw new CommandError(say("energatives.range.too_high", box.from.y - excess));
}

export class Planner {
  private readonly waiting = new Saved<Request | null>(world, "range_request", where(REQUEST, isCell), null);

  constructor(
    private readonly platform: Platform,
    private readonly rangeLocation: RangeLocation,
    private readonly replies: Replies,
    private readonly builder: RangeBuilder,
  ) {
    platform.scheduler.every(TICKS_PER_SECOND / 4, "work", "surveying for the range", () => this.resume());
  }

  /** Safe in restricted execution. */
  submit(request: Request): readonly Line[] {
    const plot = plotOf(request);
    if (!request.seeksGround) requireHeadroom(plot);
    const isLoaded = isBoxLoaded(plot.dimension, plot.box);
    this.waiting.set(isLoaded ? null : request);
    const { from, to } = plot.box;
    return isLoaded
      ? this.decide(request)
      : [say("energatives.range.surveying", String(from.x), String(from.z), String(to.x), String(to.z))];
  }

  /** The answer comes later, as a message to the client. */
  enqueue(request: Request): void {
    this.waiting.set(request);
  }

  private resume(): void {
    const request = this.waiting.value;
    if (!request) return;
    const plot = plotOf(request);
    plot.keepLoaded(this.platform.chunks);
    if (!isBoxLoaded(plot.dimension, plot.box)) return;
    this.waiting.set(null);
    try {
      this.replies.send(request.client, this.decide(request));
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      this.replies.send(request.client, [["§c", error.line]]);
    }
  }

  private decide(request: Request): readonly Line[] {
    const plot = request.seeksGround ? moveToGround(plotOf(request)) : plotOf(request);
    requireHeadroom(plot);
    const losses = request.isConfirmed ? [] : this.lossesOn(plot);
    if (losses.length === 0) return [this.builder.build(plot, request.client)];

    const question = [say("energatives.range.proposal", cellKey(plot.box.from), cellKey(plot.box.to)), ...losses];
    const player = this.replies.playerOf(request.client);
    if (!player) return [...question, say("energatives.range.how_to_confirm", cellKey(plot.corner))];
    this.platform.scheduler.defer("asking about the range", () => {
      if (player.isValid) this.ask(player, plot, question);
    });
    return question;
  }

  private lossesOn(plot: Plot): Line[] {
    const old = this.rangeLocation.plot?.corner;
    if (old && placeKey(old) === placeKey(plot.corner)) return [say("energatives.range.exists_here")];
    const { count, kinds } = obstaclesOn(plot);
    return [
      ...(old ? [say("energatives.range.exists", cellKey(old))] : []),
      ...(count > 0 ? [say("energatives.range.occupied", count, kinds.join(", "))] : []),
    ];
  }

  private ask(player: Player, plot: Plot, question: readonly Line[]): void {
    const form = new ActionFormData()
      .title(toRaw(say("energatives.range.title")))
      .body(toRaw(joined(question, "\n\n")))
      .button(toRaw(say("energatives.range.cancel")))
      .button(toRaw(say("energatives.range.overwrite")));
    this.platform.forms.open(player, form, (button) => {
      if (button === 1 && isOperator(player)) player.sendMessage(toRaw(this.builder.build(plot, player.id)));
    });
  }
}
