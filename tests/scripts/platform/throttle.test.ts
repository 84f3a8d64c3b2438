import { expect, test } from "vitest";
import { Throttle } from "../../../scripts/platform/throttle.ts";

/** Two tasks a tick. Each notes its name, the tick in which it ran, and the tick in which it was handed in. */
function throttled(capacity = undefined) {
  const [clock, ran] = [{ played: 0, now: 0 }, []];
  let drain;
  const scheduler = { whileAny: (_work, _phase, _name, run) => (drain = run) };
  const throttle = new Throttle({ clock, scheduler }, "tasks", 2, capacity);
  return {
    ran,
    hand: (names) => [...names].forEach((name) => throttle.run(() => ran.push(name + clock.now + throttle.askedAt))),
    tick() {
      clock.now = ++clock.played;
      drain();
    },
  };
}

test("a few tasks run at once, and the rest keep their order and the tick in which they were handed in", () => {
  const { ran, hand, tick } = throttled();
  hand("abcde");
  tick();
  hand("f");
  tick();
  tick();
  hand("g");
  expect(ran).toEqual(["a00", "b00", "c10", "d10", "e20", "f21", "g33"]);
});

test("a task that finds the queue full is dropped", () => {
  const { ran, hand, tick } = throttled(1);
  hand("abcd");
  tick();
  expect(ran).toEqual(["a00", "b00", "c10"]);
});
