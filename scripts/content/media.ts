/** Defined in `resource_pack/sounds/sound_definitions.json`. */
export const SOUNDS = {
  dosimeterHum: "energatives.sound.dosimeter_hum",
  milkHiss: "energatives.sound.milk_hiss",
  heartbeat: "energatives.sound.heartbeat",
  riceniteContact: "energatives.sound.ricenite_contact",
  riceniteCool: "energatives.sound.ricenite_cool",
  dustSettle: "energatives.sound.dust_settle",
  layerStep: "energatives.sound.layer_step",
  achievement: "energatives.sound.achievement",
  challenge: "energatives.sound.challenge",
  deviceBeep: "energatives.sound.device_beep",
  detonatorClick: "energatives.sound.detonator_click",
  blast: "energatives.sound.blast",
  blastFar: "energatives.sound.blast_far",
  collapse: "energatives.sound.collapse",
  gateGroan: "energatives.sound.gate_groan",
  alarm: "energatives.sound.alarm",
  turretShot: "energatives.sound.turret_shot",
  machineLoad: "energatives.sound.machine_load",
  machineDone: "energatives.sound.machine_done",
  pressThud: "energatives.sound.press_thud",
  reactorVent: "energatives.sound.reactor_vent",
  vacuum: "energatives.sound.vacuum",
  sprayer: "energatives.sound.sprayer",
  fieldHit: "energatives.sound.field_hit",
  fieldDown: "energatives.sound.field_down",
  fieldUp: "energatives.sound.field_up",
  rayGun: "energatives.sound.ray_gun",
  paper: "energatives.sound.paper",
} as const;

/** Defined in `resource_pack/particles`. */
export const PARTICLES = {
  riceniteBoil: "energatives:ricenite_boil",
  vierciteHaze: "energatives:viercite_haze",
  alleniteGlow: "energatives:allenite_glow",
  dustPuff: "energatives:dust_puff",
  blastFlash: "energatives:blast_flash",
  plasmaCloud: "energatives:plasma_cloud",
  shockRing: "energatives:shock_ring",
  laserBeam: "energatives:laser_beam",
  wrongBlock: "energatives:wrong_block",
  steam: "energatives:steam",
  steamWisp: "energatives:steam_wisp",
  pressSparks: "energatives:press_sparks",
  fieldFlash: "energatives:field_flash",
  fieldBreak: "energatives:field_break",
  alleniteRay: "energatives:allenite_ray",
  riceniteRay: "energatives:ricenite_ray",
  turretTracer: "energatives:turret_tracer",
} as const;

/** Defined in `resource_pack/fogs`. By class, from thin to thick. */
export const FOGS = {
  1: ["energatives:energite_fog_1", "energatives:energite_fog_2", "energatives:energite_fog_3"],
  2: ["energatives:aigerite_fog_1", "energatives:aigerite_fog_2", "energatives:aigerite_fog_3"],
  3: ["energatives:viercite_fog_1", "energatives:viercite_fog_2", "energatives:viercite_fog_3"],
  4: ["energatives:allenite_fog_1", "energatives:allenite_fog_2", "energatives:allenite_fog_3"],
  5: ["energatives:ricenite_fog_1", "energatives:ricenite_fog_2", "energatives:ricenite_fog_3"],
} as const;

/** The particle that shows a block of a multiblock in its empty place. */
export const GHOSTS: Readonly<Record<string, string>> = {
  "energatives:press_frame": "energatives:ghost_press_frame",
  "energatives:induction_coil": "energatives:ghost_induction_coil",
  "energatives:press_ram": "energatives:ghost_press_ram",
  "energatives:reactor_casing": "energatives:ghost_reactor_casing",
  "energatives:reactor_stencil": "energatives:ghost_reactor_stencil",
  "energatives:reactor_core": "energatives:ghost_reactor_core",
  "energatives:reactor_injector": "energatives:ghost_reactor_injector",
  "energatives:reactor_vent": "energatives:ghost_reactor_vent",
  "energatives:reactor_feed_switch": "energatives:ghost_reactor_feed_switch",
  "energatives:teltnite_pipe": "energatives:ghost_teltnite_pipe",
  "energatives:coolant_loop": "energatives:ghost_coolant_loop",
  "energatives:turbine": "energatives:ghost_turbine",
};
