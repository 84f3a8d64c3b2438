/** Makes things from meteorites and vanilla items, in whole batches, using up what is left over. */
import { TELTNITE } from "../../../scripts/content/elements.ts";
import { GOODS } from "../../../scripts/content/goods.ts";
import type { Stock } from "../../../scripts/rules/production.ts";
import { isVanilla, type Step } from "../../shared/economy/step.ts";

/** The step that makes each item. */
export type Routes = ReadonlyMap<string, Step | undefined>;

export const MINED: readonly string[] = [TELTNITE.dust.id, GOODS.iridium];
export const FURNACE = "minecraft:furnace";

/** A chain of steps that is longer than this is a circle. */
const MAX_DEPTH = 64;
/** A design that needs more batches than this cannot be played, and would only freeze the page. */
const MAX_BATCHES = 100_000;

export function addTo(counts: Map<string, number>, id: string, count: number): void {
  counts.set(id, (counts.get(id) ?? 0) + count);
}

export class Workshop {
  readonly routes: Map<string, Step | undefined>;
  /** Vanilla items, and what is mined from meteorites. */
  readonly raw = new Map<string, number>();
  /** By machine. */
  readonly seconds = new Map<string, number>();
  readonly built = new Set<string>();
  energyUsed = 0;
  energyMade = 0;
  /** Something was wanted that nothing makes, so the totals mean nothing. */
  isStuck = false;
  private readonly spare = new Map<string, number>();
  private depth = 0;
  private batches = 0;

  /** `costOf` gives what it takes to set up one of a step's `needs`. Without it, machines are free. */
  constructor(
    routes: Routes,
    private readonly costOf: (need: string) => Stock = () => ({}),
  ) {
    this.routes = new Map(routes);
  }

  add(stock: Stock): void {
    for (const [id, count] of Object.entries(stock)) addTo(this.spare, id, count);
  }

  use(stock: Stock): void {
    for (const [id, count] of Object.entries(stock)) {
      while (!this.isStuck && (this.spare.get(id) ?? 0) < count) this.make(id, count - (this.spare.get(id) ?? 0));
      addTo(this.spare, id, -count);
    }
  }

  /** Makes whatever part of it is not in stock, and keeps it. */
  have(stock: Stock): void {
    this.use(stock);
    this.add(stock);
  }

  build(needs: readonly string[]): void {
    for (const need of needs) {
      if (this.built.has(need)) continue;
      this.built.add(need);
      this.use(this.costOf(need));
    }
  }

  run(step: Step | undefined): void {
    if (!step || this.depth >= MAX_DEPTH || ++this.batches > MAX_BATCHES) {
      this.isStuck = true;
      return;
    }
    this.depth++;
    this.build(step.needs);
    this.use(step.takes);
    this.depth--;
    this.add(step.gives);
    if (step.seconds > 0) addTo(this.seconds, step.needs[0] ?? FURNACE, step.seconds);
    if (step.energy > 0) this.energyUsed += step.energy;
    else this.energyMade -= step.energy;
  }

  private make(id: string, missing: number): void {
    const step = this.routes.get(id);
    if (step || !(isVanilla(id) || MINED.includes(id))) {
      this.run(step);
      return;
    }
    addTo(this.raw, id, Math.ceil(missing));
    addTo(this.spare, id, Math.ceil(missing));
  }
}
