/** Entities, their effects and their health. One that is not penned is removed before it can fall. */
import {
  EntityDamageCause,
  EntityTypes,
  ItemStack,
  world,
  type Entity,
  type EntityHurtBeforeEvent,
} from "@minecraft/server";
import { waitTicks } from "../check.ts";
import { healthOf, hit } from "../pig.ts";
import { PEN, type Workbench } from "../workbench.ts";
import { FAR, partsOf, throws, UNKNOWN_ID, vanilla, type ProbeTable } from "./probe.ts";

type Run = (bench: Workbench) => unknown;
type Added = readonly [effect: string, ticks: number, amplifier?: number];

const STAND = vanilla("armor_stand");
const KEY = "probe";

function after(entity: Entity, change: (entity: Entity) => unknown): Entity {
  change(entity);
  return entity;
}

const killedStand = (bench: Workbench): Entity => after(bench.spawn(STAND), (stand) => stand.kill());

function penned(run: (pig: Entity) => unknown): Run {
  return function* (bench) {
    return run(yield* bench.pennedPig());
  };
}

/** The amplifier and duration that adding the last of the effects returns. */
function addEffects(entity: Entity, ...effects: readonly Added[]): unknown {
  const effect = effects.map(([name, ticks, amplifier = 0]) => entity.addEffect(name, ticks, { amplifier })).pop();
  return effect && [effect.amplifier, effect.duration];
}

function setHealth(entity: Entity, value: number): unknown[] {
  return [entity.getComponent("minecraft:health")?.setCurrentValue(value), healthOf(entity)];
}

/** What `listen` returns for the before-event of this hit, and the health that is left. */
export function interceptHit(
  entity: Entity,
  deal: () => unknown,
  listen: (event: EntityHurtBeforeEvent) => unknown,
): unknown[] {
  const [signal, id] = [world.beforeEvents.entityHurt, entity.id];
  let heard: unknown;
  const listener = signal.subscribe((event) => {
    if (event.hurtEntity.id === id) heard = listen(event);
  });
  try {
    deal();
    return [heard, Number(healthOf(entity).toFixed(2))];
  } finally {
    signal.unsubscribe(listener);
  }
}

/** The causes in the `entityDie` events that follow. */
function deathBy(kill: (entity: Entity) => unknown, type?: string): Run {
  return function* (bench) {
    const entity = type === undefined ? yield* bench.pennedPig() : bench.spawn(type);
    const [signal, id] = [world.afterEvents.entityDie, entity.id];
    const causes: string[] = [];
    const listener = signal.subscribe(({ deadEntity, damageSource }) => {
      if (deadEntity.id === id) causes.push(damageSource.cause);
    });
    try {
      kill(entity);
      yield* waitTicks(2);
      return causes;
    } finally {
      signal.unsubscribe(listener);
    }
  };
}

function countNear(bench: Workbench, options: object): number {
  for (const x of [1, 5]) bench.spawn(STAND, [x, 1, x]);
  return bench.native.getEntities({ location: bench.at(PEN), maxDistance: 8, ...options }).length;
}

export const ENTITY_PROBES: ProbeTable = {
  "EntityTypes.get EntityType.id": [
    [
      "JSP entity-values 5",
      [vanilla("pig"), undefined],
      () => ["pig", UNKNOWN_ID].map((id) => EntityTypes.get(id)?.id),
    ],
  ],
  "EntityTypes.getAll": [
    ["JSP entity-values 7", true, () => EntityTypes.getAll().some(({ id }) => id === vanilla("player"))],
  ],
  "Dimension.spawnEntity Entity.typeId": [
    ["JSP entities 2", STAND, (b) => b.spawn("armor_stand").typeId],
    ["JSP entities 44", STAND, (b) => killedStand(b).typeId],
  ],
  "Dimension.spawnItem": [
    [
      "JSP dimension-blocks 65",
      vanilla("item"),
      (b) => b.native.spawnItem(new ItemStack("diamond", 3), b.at(PEN)).typeId,
    ],
    [
      "JSP dimension-blocks 66",
      throws("LocationInUnloadedChunkError"),
      (b) => b.native.spawnItem(new ItemStack("diamond"), FAR),
    ],
  ],
  "Entity.id": [["JSP entities 4", "string", (b) => typeof b.spawn(STAND).id]],
  "Entity.location": [
    ["JSP entities 6", [1.5, 1, 1.5], (b) => b.cellOf(b.spawn(STAND).location)],
    ["JSP entities 45", throws("InvalidEntityError"), (b) => killedStand(b).location],
  ],
  "Entity.dimension": [["JSP entities 8", true, (b) => b.spawn(STAND).dimension === world.getDimension("overworld")]],
  "Entity.hasTag": [["JSP entities 15", false, (b) => b.spawn(STAND).hasTag(KEY)]],
  "Entity.isSneaking": [["JSP entity-members 10", false, (b) => b.spawn(STAND).isSneaking]],
  "Entity.getHeadLocation": [
    ["JSP entity-members 8", "2.68", (b) => b.cellOf(b.spawn(STAND).getHeadLocation())[1].toFixed(2)],
  ],
  "Entity.getViewDirection": [["JSP entity-members 9", [0, 0, 1], (b) => partsOf(b.spawn(STAND).getViewDirection())]],
  "Entity.teleport": [
    [
      "JSP entities 27",
      [2.5, 1, 3.5],
      (b) => b.cellOf(after(b.spawn(STAND), (stand) => stand.teleport(b.at([2.5, 1, 3.5]))).location),
    ],
    ["JSP entities 48", throws("InvalidEntityError"), (b) => killedStand(b).teleport(b.at(PEN))],
  ],
  "Dimension.getEntities": [
    ["JSP entities 20", 2, (b) => countNear(b, { type: STAND })],
    ["JSP entities 23", 0, (b) => countNear(b, { excludeTypes: [STAND] })],
    ["JSP entities 24", 1, (b) => countNear(b, { maxDistance: 2 })],
  ],
  "World.getEntity": [
    ["JSP entity-members 1", true, (b) => [b.spawn(STAND)].every((stand) => world.getEntity(stand.id) === stand)],
    ["JSP entity-members 2", undefined, () => world.getEntity("-12345")],
    ["JSP entity-members 3", throws("Error"), () => world.getEntity("nonsense")],
  ],
  "Entity.remove": [
    ["JSP entity-members 24", undefined, (b) => world.getEntity(after(b.spawn(STAND), (stand) => stand.remove()).id)],
  ],
  "Entity.getComponent": [
    ["JSP entities 25", undefined, (b) => b.spawn(STAND).getComponent("minecraft:inventory")],
    ["JSP entity-components 12", undefined, (b) => b.spawn("pig").getComponent("equippable")],
  ],
  "Entity.kill": [
    ["JSP entities 40", true, (b) => b.spawn(STAND).kill()],
    ["JSP entities 49", throws("InvalidEntityError"), (b) => killedStand(b).kill()],
    ["JSP entity-events 12", [], deathBy((stand) => stand.kill(), STAND)],
  ],
  "Entity.isValid": [
    ["JSP entities 9", true, (b) => b.spawn(STAND).isValid],
    ["JSP entities 41", false, (b) => killedStand(b).isValid],
    [
      "JSP entity-events 20",
      true,
      function* (b) {
        const pig = after(yield* b.pennedPig(), (entity) => entity.kill());
        yield* waitTicks(10);
        return pig.isValid;
      },
    ],
  ],
  "Entity.setDynamicProperty": [
    [
      "JSP persistence 125",
      throws("ArgumentOutOfBoundsError"),
      (b) => b.spawn(STAND).setDynamicProperty(KEY, "a".repeat(32_768)),
    ],
    ["JSP persistence 280", throws("InvalidEntityError"), (b) => killedStand(b).setDynamicProperty(KEY, 1)],
  ],
  "Entity.getDynamicProperty": [
    ["JSP persistence 74", undefined, (b) => b.spawn(STAND).getDynamicProperty(KEY)],
    [
      "JSP persistence 76",
      1,
      (b) => after(b.spawn(STAND), (stand) => stand.setDynamicProperty(KEY, 1)).getDynamicProperty(KEY),
    ],
  ],
  "Entity.addEffect Effect.amplifier Effect.duration": [
    ["JSP entity-effects 2", [0, 200], (b) => addEffects(b.spawn("pig"), ["speed", 200])],
    ["JSP entity-effects 3", [2, 100], (b) => addEffects(b.spawn("pig"), [vanilla("slowness"), 100, 2])],
    ["JSP entity-effects 4", [0, 200], (b) => addEffects(b.spawn("pig"), ["speed", 200], ["speed", 50])],
    ["JSP entity-effects 5", [3, 60], (b) => addEffects(b.spawn("pig"), ["speed", 200], ["speed", 60, 3])],
  ],
  "Entity.addEffect": [
    ["JSP entity-effects 7", throws("ArgumentOutOfBoundsError"), (b) => addEffects(b.spawn("pig"), ["speed", 0])],
    ["JSP entity-effects 8", throws("ArgumentOutOfBoundsError"), (b) => addEffects(b.spawn("pig"), ["speed", 20, 300])],
  ],
  "Entity.getEffect": [
    ["JSP entity-effects 11", undefined, (b) => b.spawn("pig").getEffect("poison")],
    [
      "JSP entity-effects 27",
      55,
      function* (b) {
        const pig = after(yield* b.pennedPig(), (entity) => entity.addEffect("speed", 60));
        yield* waitTicks(5);
        return pig.getEffect("speed")?.duration;
      },
    ],
    [
      "JSP entity-effects 29",
      true,
      penned((pig) => {
        pig.addEffect("speed", 60);
        return pig.kill() && pig.getEffect("speed") !== undefined;
      }),
    ],
  ],
  "Entity.removeEffect": [
    [
      "JSP entity-effects 14",
      [true, false],
      (b) => {
        const pig = after(b.spawn("pig"), (entity) => entity.addEffect("slowness", 100));
        return [pig.removeEffect("slowness"), pig.removeEffect("slowness")];
      },
    ],
  ],
  "EntityAttributeComponent.currentValue": [["JSP entity-components 31", 10, (b) => healthOf(b.spawn("pig"))]],
  "EntityAttributeComponent.setCurrentValue": [
    ["JSP entity-components 35", [true, 4], (b) => setHealth(b.spawn("pig"), 4)],
    ["JSP entity-components 36", throws("ArgumentOutOfBoundsError"), (b) => setHealth(b.spawn("pig"), 50)],
    ["JSP entity-components 37", throws("ArgumentOutOfBoundsError"), (b) => setHealth(b.spawn("pig"), -3)],
    ["LK probe-storm P3d", ["override"], deathBy((pig) => setHealth(pig, 0))],
  ],
  "Entity.applyDamage": [
    ["JSP entity-events 7", [true, 7], penned((pig) => [pig.applyDamage(3), healthOf(pig)])],
    ["JSP entity-events 8", [3, 0], penned((pig) => [hit(pig, 3), hit(pig, 2)])],
    ["JSP entity-events 9", false, penned((pig) => pig.applyDamage(0))],
    ["JSP entity-events 11", [true, false], penned((pig) => [pig.applyDamage(100), pig.applyDamage(1)])],
  ],
  "WorldAfterEvents.entityDie EntityDieAfterEventSignal.subscribe EntityDieAfterEvent.deadEntity EntityDieAfterEvent.damageSource":
    [
      ["JSP entity-events 18", ["fall"], deathBy((pig) => pig.applyDamage(100, { cause: EntityDamageCause.fall }))],
      ["JSP entity-events 19", ["selfDestruct"], deathBy((pig) => pig.kill())],
    ],
  "World.beforeEvents WorldBeforeEvents.entityHurt EntityHurtBeforeEventSignal.subscribe EntityHurtBeforeEvent.damageSource":
    [
      [
        "JSP world-events 5",
        ["none", 7],
        penned((pig) =>
          interceptHit(
            pig,
            () => pig.applyDamage(3),
            (event) => event.damageSource.cause,
          ),
        ),
      ],
    ],
  "EntityHurtBeforeEvent.hurtEntity EntityHurtBeforeEvent.damage": [
    [
      "Cob 3-motor T17",
      [6, 4],
      penned((pig) =>
        interceptHit(
          pig,
          () => pig.applyDamage(2),
          (event) => (event.damage *= 3),
        ),
      ),
    ],
  ],
};
