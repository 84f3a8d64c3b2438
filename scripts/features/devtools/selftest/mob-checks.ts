/** Effects, health and queries, tried on a pig. */
import { ItemStack, world, type Entity } from "@minecraft/server";
import { LASTING_EFFECTS } from "../../../platform/design.ts";
import { bottomCenterOf } from "../../../rules/geometry.ts";
import { MOBS } from "../../core/index.ts";
import { allTrue, expectEqual, matchSwitch, TIMEOUT_TICKS, waitTicks, waitUntil, type Check } from "./check.ts";
import type { Lab } from "./lab.ts";
import { healthOf, hit, onPig } from "./pig.ts";
import { STONE } from "./workbench.ts";

const TEST_KEY = "selftest";

/** Returns the amplifier then in force. */
function slow(entity: Entity, amplifier: number, ticks: number): number | undefined {
  entity.addEffect("slowness", ticks, { amplifier, showParticles: false });
  return entity.getEffect("slowness")?.amplifier;
}

export const MOB_CHECKS: readonly Check<Lab>[] = [
  onPig("effectIds", (pig) => {
    for (const effect of LASTING_EFFECTS) pig.addEffect(effect, 100, { showParticles: false });
    const inForce = LASTING_EFFECTS.filter((effect) => pig.getEffect(effect));
    return expectEqual<readonly string[]>(LASTING_EFFECTS, inForce);
  }),
  onPig("effectPrecedence", (pig) => {
    slow(pig, 1, 100);
    const weakerIsIgnored = slow(pig, 0, 400) === 1;
    const strongerWins = slow(pig, 2, 50) === 2;
    slow(pig, 2, 200);
    const longerRenews = (pig.getEffect("slowness")?.duration ?? 0) > 150;
    pig.removeEffect("slowness");
    return allTrue({ weakerIsIgnored, strongerWins, longerRenews, weakerAfterRemoval: slow(pig, 0, 50) === 0 });
  }),
  onPig("weakerEffectResumes", function* (pig) {
    slow(pig, 0, 200);
    slow(pig, 1, 5);
    yield* waitTicks(10);
    return matchSwitch<number | "none">(pig.getEffect("slowness")?.amplifier ?? "none", { on: 0, off: "none" });
  }),
  onPig("kill", function* (pig) {
    const [signal, id] = [world.afterEvents.entityDie, pig.id];
    let wasRaised = false;
    const listener = signal.subscribe(({ deadEntity }) => {
      wasRaised ||= deadEntity.id === id;
    });
    try {
      // Neither the grace after a hit nor full Resistance may save it.
      hit(pig, 1);
      pig.addEffect("resistance", 100, { amplifier: 4 });
      pig.kill();
      return allTrue({
        diesAtOnce: healthOf(pig) <= 0,
        entityDie: yield* waitUntil(() => wasRaised, TIMEOUT_TICKS),
      });
    } finally {
      signal.unsubscribe(listener);
    }
  }),
  onPig("entityProperties", function* (pig, { dimension }) {
    pig.setDynamicProperty(TEST_KEY, 123.456);
    yield;
    const [found] = dimension.native.getEntities({ type: "minecraft:pig", location: pig.location, maxDistance: 1 });
    const exactNumber = found?.getDynamicProperty(TEST_KEY) === 123.456;
    pig.setDynamicProperty(TEST_KEY);
    return allTrue({ exactNumber, deleted: pig.getDynamicProperty(TEST_KEY) === undefined });
  }),
  onPig("mobQueries", function* (pig, lab) {
    lab.fill([3, 0, 0], [7, 0, 4], STONE);
    lab.spawn("minecraft:armor_stand", [4, 1, 2]);
    lab.dimension.native.spawnItem(new ItemStack("minecraft:stick"), bottomCenterOf(lab.at([6, 1, 2]))).clearVelocity();
    yield* waitTicks(2);
    const mobsFrom = (x: number): string[] =>
      lab.dimension.native
        .getEntities({ ...MOBS, location: lab.at([x, 0, 0]), volume: { x: 8, y: 4, z: 4 } })
        .map(({ typeId }) => typeId);
    const families = ["pig", "monster"].filter((family) => pig.matches({ families: [family] }));
    const hasFamilyComponent = pig.getComponent("minecraft:type_family") !== undefined;
    return expectEqual(
      { inside: ["minecraft:pig"], beside: [], families: ["pig"], hasFamilyComponent: true },
      { inside: mobsFrom(0), beside: mobsFrom(4), families, hasFamilyComponent },
    );
  }),
];
