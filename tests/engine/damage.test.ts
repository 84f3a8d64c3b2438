import { expect, it } from "vitest";
import { evaluate, stage } from "./stage.ts";

const who = "Ann";
const top = `world.afterEvents.entityHurt.subscribe((e) => log([e.damage, e.damageSource.cause]));
  world.afterEvents.entityHeal.subscribe((e) => log(e.healSource.cause), { allowedHealCauses: ["TotemOfUndying"] });`;

it("applies damage within the grace window, which override skips", async () => {
  const body = `return [p.applyDamage(4), p.applyDamage(3), p.applyDamage(5, { cause: "magic" }),
    p.applyDamage(2, { cause: "override" }), p.applyDamage(0)]`;
  const { result, game } = await evaluate(body, { top });
  expect([result, game.ann().health]).toEqual([[true, true, true, true, false], 13]);
  expect(game.logs()).toEqual([
    [4, "none"],
    [1, "magic"],
    [2, "override"],
  ]);
});

it("reports a totem as healing, and spares a player in creative", async () => {
  const game = await stage({ top, calls: { hit: `return p.applyDamage(50, { cause: "magic" })` } });
  game.act({ equip: { who, slot: "offhand", item: "totem_of_undying" } });
  game.call("hit");
  game.do({ wait: 5 }, { mode: { who, mode: "creative" } });
  expect([game.logs(), game.call("hit"), game.ann().alive]).toEqual([["TotemOfUndying", [50, "magic"]], false, true]);
});

it("burns a body for a point a second, for as long as it was lit", async () => {
  const { result, game } = await evaluate(`return [p.setOnFire(0), p.setOnFire(3, true)]`, { top });
  game.act({ wait: 10 });
  expect([result, game.ann().health, game.logs()[0]]).toEqual([[false, true], 17, [1, "fireTick"]]);
});

it("teleports, and finds a body in each cell that it fills", async () => {
  const { result } = await evaluate(`p.teleport(at(5.5, 70, 0.5));
    return [p.getHeadLocation().y, [69, 70, 71, 72].map((y) => d.getEntitiesAtBlockLocation(at(5, y, 0)).length)]`);
  expect(result).toEqual([71.62, [0, 1, 1, 0]]);
});

it.each([
  ["a lethal hit that a before-event rewrote", `p.applyDamage(30)`],
  ["writing health 0", `p.getComponent("minecraft:health").setCurrentValue(0)`],
])("spends the totem and kills anyway for %s, as a real server does", async (_, hit) => {
  const game = await stage({ top: `world.beforeEvents.entityHurt.subscribe((e) => (e.damage += 1));`, calls: { hit } });
  game.act({ equip: { who, slot: "offhand", item: "totem_of_undying" } });
  game.call("hit");
  expect([game.ann().alive, game.view().droppedItems]).toEqual([false, {}]);
});

it("tells a before-event the damage that Resistance has left", async () => {
  const top = `world.beforeEvents.entityHurt.subscribe((e) => log(e.damage));`;
  const { game } = await evaluate(`p.addEffect("resistance", 99, { amplifier: 1 }); p.applyDamage(10);`, { top });
  expect([game.logs(), game.ann().health]).toEqual([[6], 14]);
});
