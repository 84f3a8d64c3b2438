import { Budget } from "./budget.ts";
import { Clock } from "./clock.ts";
import { ExplodedBlocks } from "./exploded-blocks.ts";
import { ExplosionDrops } from "./explosion-drops.ts";
import { Explosions } from "./explosions.ts";
import { Forms } from "./forms.ts";
import { Hints } from "./hints.ts";
import { ItemEntities } from "./item-entities.ts";
import { LiveScreens } from "./live-screens.ts";
import { NewEntities } from "./new-entities.ts";
import { Pistons } from "./pistons.ts";
import { Scheduler } from "./scheduler.ts";
import { Settings } from "./settings.ts";
import { TickingAreas } from "./ticking-areas.ts";

export interface Platform {
  readonly clock: Clock;
  readonly scheduler: Scheduler;
  readonly settings: Settings;
  readonly budget: Budget;
  readonly chunks: TickingAreas;
  readonly forms: Forms;
  readonly screens: LiveScreens;
  readonly hints: Hints;
  readonly explosions: Explosions;
  readonly explodedBlocks: ExplodedBlocks;
  readonly pistons: Pistons;
  readonly newEntities: NewEntities;
  readonly itemEntities: ItemEntities;
}

/** Reads the world, so it must wait for `worldLoad`. */
export function createPlatform(): Platform {
  const clock = new Clock();
  const scheduler = new Scheduler(clock);
  const settings = new Settings();
  const explosions = new Explosions();
  const newEntities = new NewEntities(clock, scheduler, new ExplosionDrops(clock, explosions));
  return {
    clock,
    scheduler,
    settings,
    budget: new Budget(scheduler, settings),
    chunks: new TickingAreas(clock, scheduler),
    forms: new Forms(scheduler),
    screens: new LiveScreens(scheduler),
    hints: new Hints(scheduler),
    explosions,
    explodedBlocks: new ExplodedBlocks(clock, scheduler, explosions),
    pistons: new Pistons(clock, scheduler),
    newEntities,
    itemEntities: new ItemEntities(clock, scheduler, newEntities),
  };
}
