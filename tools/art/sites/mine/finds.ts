/** What can be taken or read. */
import type { Triple } from "../../../shared/structures/mcstructure.ts";
import type { Facing } from "../../../shared/structures/plan.ts";
import type { Frame } from "../rocket/frame.ts";
import { wallSign } from "../materials.ts";

type Loot = "supplies" | "archive" | "workshop";

const CHESTS: readonly (readonly [Triple, Loot, Facing])[] = [
  [[-13, 0, 27], "archive", "north"],
  [[13, 0, 34], "workshop", "north"],
  [[-12, 0, 10], "supplies", "east"],
  [[-1, 23, 16], "supplies", "north"],
  [[0, 32, -16], "workshop", "south"],
  [[-11, 44, -12], "supplies", "south"],
  [[7, 64, -14], "workshop", "south"],
  [[13, 76, 9], "archive", "west"],
  [[0, 76, 16], "archive", "north"],
];

const SIGNS: readonly (readonly [Triple, Facing, readonly string[]])[] = [
  [[4, 41, 39], "west", ["К СТВОЛУ", "Лифт не работает", "TO THE SILO", "Lift out of order"]],
  [[-3, 1, 23], "east", ["ПУЛЬТОВАЯ", "", "CONTROL ROOM"]],
  [[3, 1, 31], "south", ["СТОЙ! ЛУЧ", "Огонь без команды", "HALT! BEAM", "Turrets fire"]],
  [[3, 1, 33], "west", ["МАСТЕРСКАЯ", "", "WORKSHOP"]],
  [[-12, 1, 17], "south", ["Изделия", "в обтекателе", "The devices are", "in the fairing"]],
  [[11, 1, 12], "north", ["ПОДЪЁМ по", "красным лампам", "WAY UP: follow", "the red lamps"]],
  [[1, 77, 16], "north", ["ИЗДЕЛИЯ", "Не ударять!", "DEVICES", "Do not strike!"]],
];

export function drawFinds(frame: Frame): void {
  for (const [at, loot, facing] of CHESTS) frame.chest(at, `loot_tables/energatives/chests/mine_${loot}.json`, facing);
  for (const [at, facing, lines] of SIGNS) frame.sign(at, wallSign(facing), lines);
}
