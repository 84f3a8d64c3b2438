/** The spine. Its short way to the hall has caved in, which sends a visitor past the window and through the flood. */
import type { Plan } from "../../../shared/structures/plan.ts";
import * as M from "../materials.ts";
import { worn } from "../wear.ts";
import { LEVEL, Room } from "./room.ts";

const LENGTH = 27;
const FRAMES = [6, 10, 13, 17, 20];

export function buildCorridor(plan: Plan): void {
  const room = new Room(plan, [16, LEVEL, 3]).hollow([3, 4, LENGTH], worn(M.CONCRETE));
  room.fill([1, -1, 0], [1, -1, LENGTH - 1], worn(M.TILE));
  room.fill([0, 3, 7], [0, 3, LENGTH - 1], M.cable("z"));
  room.fill([2, 3, 7], [2, 3, 21], M.pipe("south"));
  for (const z of FRAMES) {
    room.fill([-1, 0, z], [-1, 3, z], M.GREEN_HULL);
    room.fill([3, 0, z], [3, 3, z], M.GREEN_HULL);
    room.fill([0, 4, z], [2, 4, z], M.GREEN_HULL);
    room.put(M.corbel("west"), [0, 3, z]);
    room.put(M.corbel("east"), [2, 3, z]);
  }
  room.put(M.LAMP, [1, 4, 8], [1, 4, 15], [1, 4, 26]);
  room.put(M.WEB, [0, 2, 11], [2, 2, 7], [1, 3, 19], [0, 2, 26]);

  room.breach([0, 4, 1], [2, 4, 5]);
  room.breach([0, 5, 2], [1, 6, 4]);
  room.put(M.BARS, [2, 4, 5], [0, 4, 5], [0, 3, 5]);
  room.put(M.RUST, [2, 3, 4], [2, 2, 5], [2, 1, 6], [2, 0, 7]);
  room.heap([1, 0, 2], 5.5, 6);

  room.breach([1, 4, 21], [2, 5, 23]);
  room.put(M.CRACKED, [2, 0, 22], [2, 1, 22], [2, 0, 23]);
  room.put(M.DEBRIS, [2, 0, 21], [1, 0, 22], [2, 1, 23], [2, 0, 24]);
  room.put(M.CHAIN, [2, 5, 22], [2, 4, 22], [2, 3, 22]);
  room.fill([2, 2, 23], [2, 4, 23], M.vine("east"));

  room.sign([2, 1, 9], "west", ["ОБВАЛ\nХОДА НЕТ", "CAVE-IN\nNO WAY"]);
  room.sign([2, 1, 18], "west", ["В ЗАЛ - ЧЕРЕЗ\nДИЗЕЛЬНУЮ", "TO THE HALL VIA\nGENERATORS"]);
  room.sign([2, 2, 15], "west", ["ПУЛЬТОВАЯ", "CONTROL"]);
  room.sign([0, 2, 8], "east", ["СПАЛЬНЫЙ\nОТСЕК", "BUNKS"]);
  room.sign([0, 2, 22], "east", ["ЛАБОРАТОРИЯ", "LABORATORY"]);
  room.sign([1, 2, 26], "north", ["ДИЗЕЛЬНАЯ", "GENERATORS"]);
}
