/** What a machine answers with. */
import { sound, type Asset } from "../asset.ts";
import { bandPass, crackle, glide, product, record, strike, sum, tone } from "../toolkit/synth.ts";

/** Something rattles down a chute. */
function load(): Float32Array {
  const thump = product(tone(glide(190, 90, 0.12), [1, 0.4]), strike(0.003, 0.06));
  const rattle = product(bandPass(crackle(91, 160), 1500, 1.5), strike(0.005, 0.1), 6);
  return record(sum(thump, rattle), { seconds: 0.4, peak: 0.6, fadeOut: 0.1 });
}

function done(): Float32Array {
  const bell = product(sum(tone(1175), tone(1760, [0.5]), tone(3240, [0.12])), strike(0.002, 0.16));
  return record(bell, { seconds: 0.8, peak: 0.45, fadeOut: 0.2 });
}

export const CUE_SOUNDS: readonly Asset[] = [sound("machine_load", load), sound("machine_done", done)];
