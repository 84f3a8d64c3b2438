/** A page is built each time it is opened, so that it shows the current balance. */
import { DETONATOR, DEVICES } from "../../../content/devices.ts";
import { T_IRIDIUM, TELTNITE } from "../../../content/elements.ts";
import { EQUIPMENT } from "../../../content/equipment.ts";
import { DOSIMETER } from "../../../content/ids.ts";
import { DUCT } from "../../../content/machines/conduits.ts";
import { CABLE, MACHINES } from "../../../content/machines/rows.ts";
import { REACTOR_PARTS } from "../../../content/reactor/shape.ts";
import { MOD_IDS, SUITS, TIER_NAMES } from "../../../content/suits.ts";
import type { PlainKey } from "../../../content/text/index.ts";
import { BLADE, RAY_GUN } from "../../../content/weapons.ts";
import { ACTIVE_ITEMS } from "../../../platform/design.ts";
import { joined, say, type Line } from "../../../platform/messages.ts";
import type { Balance } from "../../../rules/balance/schema.ts";
import { craterRadius, pulseRadius } from "../../../rules/blast.ts";
import { phaseOf } from "../../../rules/phases.ts";
import { capOf } from "../../../rules/source.ts";
import { elementName, phaseName } from "../../radiation/index.ts";
import { chestContents, effectTable, elementChain, suitTraits } from "./design-lines.ts";
import { showMenu, type Reader } from "./menu.ts";

export interface Page {
  readonly title: PlainKey;
  readonly icon: string;
  readonly paragraphs: (balance: Balance) => Line[];
  /** The items that it explains. Their pages in the recipe browser link to it. */
  readonly items?: readonly string[];
}

export function showPage(reader: Reader, { title, paragraphs }: Page, back: () => void): void {
  showMenu(reader, { title: say(title), paragraphs: paragraphs(reader.platform.settings.balance) }, back);
}

function elementTable({ dose }: Balance): Line {
  const rows = ([1, 2, 3, 4] as const).map((efClass) => {
    const cap = capOf(efClass, dose);
    return say("energatives.guide.dose.element", elementName(efClass), efClass, cap, phaseName(phaseOf(cap, dose)));
  });
  return joined(rows, "\n");
}

function suitTable({ gear }: Balance): Line {
  const rows = [gear.mk0, gear.mk1, gear.mk2, gear.mk3].map(({ stops, speed }, tier) =>
    say("energatives.guide.suits.tier", TIER_NAMES[tier] ?? "", stops, speed),
  );
  return joined(rows, "\n");
}

export const TERMS: Page = {
  title: "energatives.guide.terms",
  icon: "textures/items/energatives/guide_book",
  paragraphs: () => [
    say("energatives.guide.terms.ef"),
    say("energatives.guide.terms.he"),
    say("energatives.guide.terms.bes"),
    say("energatives.guide.terms.res"),
  ],
};

export const PAGES: readonly Page[] = [
  {
    title: "energatives.guide.dose",
    icon: "textures/items/energatives/hazard_sign",
    items: [...ACTIVE_ITEMS.keys()],
    paragraphs: (balance) => [
      say("energatives.guide.dose.ceiling"),
      elementTable(balance),
      effectTable(),
      say("energatives.guide.dose.ricenite", balance.dose.ricenite.death_delay, balance.dose.ricenite.lifetime),
      say("energatives.guide.dose.recovery", balance.dose.decay.delay),
      say("energatives.guide.dose.milk", balance.dose.milk_limit),
    ],
  },
  {
    title: "energatives.guide.sources",
    icon: "textures/items/energatives/viercite_dust",
    paragraphs: ({ zones }) => [
      say("energatives.guide.sources.carried"),
      say("energatives.guide.sources.layers"),
      say("energatives.guide.sources.zones", zones.block.radius),
    ],
  },
  {
    title: "energatives.guide.bomb",
    icon: "textures/items/energatives/bes",
    items: [...Object.values(DEVICES), DETONATOR],
    paragraphs({ bes }) {
      const [{ odds }, crater] = [bes, craterRadius(1, bes)];
      return [
        say("energatives.guide.bomb.mining", odds.diamond_pickaxe, odds.iron_pickaxe, odds.old_device, odds.other_tool),
        say("energatives.guide.bomb.blast", bes.fuse, crater, pulseRadius(crater, bes)),
        say("energatives.guide.bomb.fallout"),
      ];
    },
  },
  {
    title: "energatives.guide.gear",
    icon: "textures/items/energatives/dosimeter",
    items: [DOSIMETER, TELTNITE.block.id, T_IRIDIUM.block.id],
    paragraphs: ({ shielding, bes }) => [
      say("energatives.guide.gear.shield", shielding.classes_per_block, shielding.blocks_to_stop),
      say("energatives.guide.gear.dosimeter"),
      say("energatives.guide.gear.detonator", bes.detonator_range),
    ],
  },
  {
    title: "energatives.guide.suits",
    icon: "textures/items/energatives/mk3_helmet",
    items: SUITS.flat(),
    paragraphs: (balance) => [
      say("energatives.guide.suits.whole"),
      suitTable(balance),
      ...suitTraits(),
      say("energatives.guide.suits.making"),
    ],
  },
  {
    title: "energatives.guide.field",
    icon: "textures/items/energatives/mk5_chestplate",
    items: [...SUITS[4], ...SUITS[5], ...Object.values(MOD_IDS), MACHINES.transmitter.id],
    paragraphs: ({ gear, gear: { field, mods } }) => [
      say("energatives.guide.field.price", gear.mk4.charge, gear.mk5.charge, field.price),
      say("energatives.guide.field.reboot", field.critical, field.reboot),
      say("energatives.guide.field.charging", gear.transmitter_range, gear.mk4.wireless),
      say("energatives.guide.field.cells", mods.battery, mods.quantum_cell),
      say("energatives.guide.field.mods", mods.tweaker_projectiles, mods.tweaker_blasts, gear.overheat_seconds),
    ],
  },
  {
    title: "energatives.guide.weapons",
    icon: "textures/items/energatives/ray_gun",
    items: [BLADE, RAY_GUN, MACHINES.emitter.id],
    paragraphs: ({ weapons: { blade, ray_gun: gun, emitter } }) => [
      say("energatives.guide.weapons.blade", blade.piercing, blade.seconds),
      say("energatives.guide.weapons.ray_gun", gun.range, gun.dose, gun.shot),
      say("energatives.guide.weapons.emitter", emitter.range, emitter.drain, emitter.damage, emitter.fuel_seconds),
    ],
  },
  {
    title: "energatives.guide.sites",
    icon: "textures/ui/energatives/find_n1_silo",
    items: [EQUIPMENT.navigator],
    paragraphs: () => [
      say("energatives.guide.sites.meteorite"),
      say("energatives.guide.sites.bunker"),
      say("energatives.guide.sites.address"),
      say("energatives.guide.sites.mine"),
      ...chestContents(),
      say("energatives.guide.sites.navigator"),
    ],
  },
  {
    title: "energatives.guide.machines",
    icon: "textures/items/energatives/teltnite_part",
    items: [CABLE, DUCT, MACHINES.generator.id, MACHINES.battery.id, MACHINES.press.id],
    paragraphs: (balance) => [
      elementChain(balance),
      say("energatives.guide.machines.power"),
      say("energatives.guide.machines.loading"),
      say("energatives.guide.machines.automation"),
      say("energatives.guide.machines.ducts"),
      say("energatives.guide.machines.press"),
    ],
  },
  {
    title: "energatives.guide.reactor",
    icon: "textures/ui/energatives/ricen_lord",
    items: [MACHINES.reactor.id, ...Object.values(REACTOR_PARTS)],
    paragraphs: ({ reactor }) => [
      say("energatives.guide.reactor.build"),
      say("energatives.guide.reactor.normal", reactor.power, reactor.overheat),
      say("energatives.guide.reactor.overdrive", reactor.rupture_pressure),
    ],
  },
  {
    title: "energatives.guide.storage",
    icon: "textures/items/energatives/transport_safe",
    items: [EQUIPMENT.safe, EQUIPMENT.cryostat, EQUIPMENT.vacuum, EQUIPMENT.sprayer, MACHINES.cryostat.id],
    paragraphs: ({ heat, equipment }) => [
      say(
        "energatives.guide.storage.heat",
        heat.viercite,
        heat.allenite,
        heat.melts,
        heat.ignites,
        heat.burns,
        heat.radius,
      ),
      say("energatives.guide.storage.carrying"),
      say(
        "energatives.guide.storage.cleaning",
        equipment.vacuum_radius,
        equipment.sprayer_class,
        equipment.sprayer_seconds,
      ),
    ],
  },
];
