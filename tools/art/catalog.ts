import type { Asset } from "./asset.ts";
import { BEAM_EFFECTS } from "./effects/beams.ts";
import { BLAST_EFFECTS } from "./effects/blast.ts";
import { FIELD_EFFECTS } from "./effects/field.ts";
import { FOG_FILES } from "./effects/fog.ts";
import { MACHINE_EFFECTS } from "./effects/machines.ts";
import { BES_MODELS } from "./models/bes.ts";
import { FITTING_MODELS } from "./models/fittings.ts";
import { MACHINE_MODELS } from "./models/machines/index.ts";
import { SUIT_MODELS } from "./models/suits/index.ts";
import { TURRET_MODEL } from "./models/turret.ts";
import { SITES } from "./sites/index.ts";
import { BLAST_SOUNDS } from "./sounds/blast.ts";
import { CUE_SOUNDS } from "./sounds/cues.ts";
import { DOSE_SOUNDS } from "./sounds/dose.ts";
import { DUST_SOUNDS } from "./sounds/dust.ts";
import { FANFARES } from "./sounds/fanfare.ts";
import { GEAR_SOUNDS } from "./sounds/gear.ts";
import { MACHINE_SOUNDS } from "./sounds/machines.ts";
import { SITE_SOUNDS } from "./sounds/sites.ts";
import { ACHIEVEMENT_ICONS } from "./textures/achievements.ts";
import { BES_ITEMS } from "./textures/bes-items.ts";
import { BES_TEXTURES } from "./textures/bes.ts";
import { BLOCKS } from "./textures/blocks.ts";
import { CONCRETES } from "./textures/concrete.ts";
import { DEVICES } from "./textures/devices.ts";
import { DUSTS } from "./textures/dusts.ts";
import { EQUIPMENT } from "./textures/equipment.ts";
import { FINDS } from "./textures/finds.ts";
import { GAUGES } from "./textures/gauges.ts";
import { GEAR_ICONS } from "./textures/gear.ts";
import { FONT_PAGE } from "./textures/glyphs.ts";
import { GOOD_ICONS } from "./textures/goods.ts";
import { INGOTS } from "./textures/ingots.ts";
import { LAYERS } from "./textures/layers.ts";
import { MACHINE_PARTS } from "./textures/machines/parts.ts";
import { REACTOR_TEXTURES } from "./textures/machines/reactor.ts";
import { MINERALS } from "./textures/minerals.ts";
import { PACK_ICON } from "./textures/pack-icon.ts";
import { PARTICLE_TEXTURES } from "./textures/particles.ts";
import { POWERED_SUITS } from "./textures/powered-suits.ts";
import { SENTRIES } from "./textures/sentries.ts";
import { SIGNS } from "./textures/signs.ts";
import { STAND_INS } from "./textures/stand-ins.ts";
import { STEELWORK } from "./textures/steelwork.ts";
import { SUITS } from "./textures/suits.ts";
import { VESSELS } from "./textures/vessels.ts";
import { WEAPON_ICONS } from "./textures/weapons.ts";
import { WORN_TEXTURES } from "./textures/worn.ts";

/** Everything that the tool can make, in the order of the contact sheet. */
export const ASSETS: readonly Asset[] = [
  ...DUSTS,
  ...DEVICES,
  ...INGOTS,
  ...BES_ITEMS,
  ...FINDS,
  ...GOOD_ICONS,
  ...VESSELS,
  ...GEAR_ICONS,
  ...SUITS,
  ...POWERED_SUITS,
  ...WEAPON_ICONS,
  ...WORN_TEXTURES,
  ...SUIT_MODELS,
  ...LAYERS,
  ...BLOCKS,
  ...SIGNS,
  ...CONCRETES,
  ...STEELWORK,
  ...EQUIPMENT,
  ...MINERALS,
  ...SENTRIES,
  TURRET_MODEL,
  ...BES_TEXTURES,
  ...MACHINE_MODELS,
  ...MACHINE_PARTS,
  ...REACTOR_TEXTURES,
  ...BES_MODELS,
  ...FITTING_MODELS,
  ...ACHIEVEMENT_ICONS,
  ...GAUGES,
  ...STAND_INS,
  ...PARTICLE_TEXTURES,
  ...BLAST_EFFECTS,
  ...BEAM_EFFECTS,
  ...MACHINE_EFFECTS,
  ...FIELD_EFFECTS,
  ...FOG_FILES,
  FONT_PAGE,
  PACK_ICON,
  ...DOSE_SOUNDS,
  ...DUST_SOUNDS,
  ...BLAST_SOUNDS,
  ...SITE_SOUNDS,
  ...MACHINE_SOUNDS,
  ...CUE_SOUNDS,
  ...GEAR_SOUNDS,
  ...FANFARES,
  ...SITES,
];
