/** `npm run chaos` plays CHAOS_SEEDS seeds from CHAOS_SEED on, CHAOS_ROUNDS rounds each, and counts what happened. */
import { playChaos } from "./play.ts";

function setting(name, usual) {
  const value = Number(process.env[name] ?? usual);
  if (Number.isInteger(value) && value > 0) return value;
  console.error(`${name} must be a whole number above 0.`);
  process.exit(2);
}

const [first, seeds, rounds] = [setting("CHAOS_SEED", 1), setting("CHAOS_SEEDS", 20), setting("CHAOS_ROUNDS", 10)];
const totals = {};
for (let seed = first; seed < first + seeds; seed++) {
  try {
    for (const [name, count] of Object.entries(await playChaos(seed, rounds)))
      totals[name] = (totals[name] ?? 0) + count;
    console.log(`Seed ${seed} holds.`);
  } catch (error) {
    console.error(error.message.startsWith("Chaos") ? error.message : `Seed ${seed}: ${error.stack}`);
    console.error(`To repeat it, set CHAOS_SEED=${seed}, CHAOS_SEEDS=1 and CHAOS_ROUNDS=${rounds}.\n`);
    process.exitCode = 1;
  }
}
console.table(totals);
