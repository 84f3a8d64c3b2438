/** One record for each blast, in the store `blasts`. Each change is passed on to the fallout. */
import type { Block } from "@minecraft/server";
import { FALLOUT_FILM } from "../../../content/devices.ts";
import { say, type Phrase } from "../../../platform/messages.ts";
import type { Scheduler } from "../../../platform/scheduler.ts";
import { isCell, PLACE_FIELDS, placeOf, Store, type Place } from "../../../platform/store.ts";
import {
  isBoolean,
  isCount,
  isItemCount,
  isNumber,
  isReach,
  isString,
  isTick,
  maybe,
  objectOf,
  where,
} from "../../../platform/validators.ts";
import { chunksWithin } from "../../../rules/crater.ts";
import type { Fallout, FalloutArea } from "../../radiation/index.ts";

export interface Blast extends FalloutArea {
  /** 0 for a misfire. */
  readonly crater: number;
  readonly seed: number;
  /** Matter that the devices held and nobody has gathered yet. */
  readonly units: number;
  /** A digit for each chunk within reach: how far the work there has got. */
  readonly stages: string;
  /** The floor of the Mine that it went off in, until the collapse there is done. */
  readonly silo?: Place;
}

const BLAST_FIELDS = objectOf<Blast>({
  ...PLACE_FIELDS,
  number: isCount,
  crater: isReach,
  reach: isReach,
  seed: isNumber,
  coolsAt: isTick,
  isOver: isBoolean,
  units: isItemCount,
  stages: where(isString, (stages) => /^[0-4]*$/.test(stages)),
  by: maybe(isString),
  silo: maybe(where(objectOf<Place>(PLACE_FIELDS), isCell)),
});

const BLAST = where(
  BLAST_FIELDS,
  (blast) => blast.crater <= blast.reach && blast.stages.length === chunksWithin(blast, blast.reach).length,
);

export class BlastRecords {
  private readonly store: Store<Blast>;

  constructor(
    scheduler: Scheduler,
    private readonly fallout: Fallout,
  ) {
    this.store = new Store("blasts", BLAST, scheduler, { keyOf: ({ number }) => String(number) });
    for (const blast of this.store.all()) fallout.set(blast);
  }

  all(): Blast[] {
    return [...this.store.all()];
  }

  get(number: number): Blast | undefined {
    return this.store.get(String(number));
  }

  put(blast: Blast): void {
    this.store.put(blast);
    this.fallout.set(blast);
  }

  patch(number: number, changes: Partial<Blast>): void {
    const blast = this.get(number);
    if (blast) this.put({ ...blast, ...changes });
  }

  delete(number: number): void {
    this.store.delete(String(number));
    this.fallout.delete(number);
  }

  /**
   * Clears a cell of film. It holds no matter itself: a grey cell pays one unit out of its blast's, or a blast would
   * create matter. `handOver` gives that unit to someone, and the film stays if it cannot. Returns what to tell them.
   */
  liftFilm(block: Block, giveUnit: () => boolean): Phrase | undefined {
    const place = placeOf(block);
    const isLive = block.typeId === FALLOUT_FILM && this.fallout.isFilmLive(place);
    const [payer] = isLive ? [] : this.payersOver(place);
    if (payer && !giveUnit()) return say("energatives.vacuum.full");
    if (payer) this.patch(payer.number, { units: payer.units - 1 });
    block.setType("minecraft:air");
    if (isLive) return say("energatives.film.hot");
    return this.payersOver(place).length === 0 ? say("energatives.film.spent") : undefined;
  }

  /** Returns the blasts that still owe mixture for a grey cell at the place. A Mine's blast left its units as layers. */
  private payersOver(place: Place): Blast[] {
    const blasts = this.fallout.over(place).flatMap(({ number }) => this.get(number) ?? []);
    return blasts.filter((blast) => blast.units > 0 && !blast.silo && !this.fallout.isHot(blast));
  }
}
