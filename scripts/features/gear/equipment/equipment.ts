/** Routes each click to the piece of equipment that was used. */
import { Player, type Block } from "@minecraft/server";
import { EQUIPMENT, EQUIPMENT_COMPONENT, TOOLS, type Tool } from "../../../content/equipment.ts";
import type { ItemHooks } from "../../../platform/components.ts";
import { mayBuild } from "../../../platform/game-modes.ts";
import { say } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { TICKS_PER_SECOND } from "../../../rules/units.ts";
import { PerSubject, type PlayerSubject } from "../../core/index.ts";
import type { IndustryServices } from "../../industry/index.ts";
import { CryostatPage } from "./cryostat-page.ts";
import { Menus } from "./menu.ts";
import { Navigator } from "./navigator.ts";
import { safePage } from "./safe.ts";
import { Sprayer } from "./sprayer.ts";
import { Vacuum } from "./vacuum.ts";

export interface Equipment {
  click(player: Player, typeId: string | undefined, block?: Block): void;
}

interface Click {
  readonly tick: number;
  block: Block | undefined;
}

/** One click can arrive as two uses, and a held button repeats. */
const COOLDOWN_TICKS: Readonly<Record<Tool, number>> = {
  vacuum: 10,
  sprayer: TICKS_PER_SECOND,
  navigator: 10,
  cryostat: 4,
  safe: 4,
};

/** A zone that the sprayer ends takes its marker and its film with it. */
const REMOVE_BLOCKS: readonly Tool[] = ["vacuum", "sprayer"];

export const EQUIPMENT_HOOKS: readonly ItemHooks<{ readonly equipment: Equipment }>[] = [
  {
    name: EQUIPMENT_COMPONENT,
    onUse: ({ equipment }, { source, itemStack }) => equipment.click(source, itemStack?.typeId),
    onUseOn({ equipment }, { source, itemStack, block }) {
      if (source instanceof Player) equipment.click(source, itemStack.typeId, block);
    },
  },
];

export function createEquipment(platform: Platform, below: IndustryServices): Equipment {
  const vacuum = new Vacuum(platform, below.ricenitePiles, below.blastRecords);
  const sprayer = new Sprayer(platform, below.zones, below.survey);
  const navigator = new Navigator(platform, below.sites.mineFinder);
  const menus = new Menus(platform, below);
  const cryostatPage = new CryostatPage(platform, below.machines, below.riceniteStacks);
  const uses: Readonly<Record<Tool, (subject: PlayerSubject, block: Block | undefined) => void>> = {
    vacuum: (subject) => vacuum.use(subject),
    sprayer: (subject) => sprayer.use(subject),
    navigator: (subject) => navigator.use(subject),
    cryostat: (subject, block) =>
      menus.open(subject, EQUIPMENT.cryostat, (held) => cryostatPage.of(subject, held, block)),
    safe: (subject) => menus.open(subject, EQUIPMENT.safe, (held) => safePage(subject.player, held, platform.settings)),
  };
  const lastClicks = new PerSubject<Map<Tool, Click>, PlayerSubject>(() => new Map());

  return {
    click(player, typeId, block) {
      const tool = TOOLS.find((name) => EQUIPMENT[name] === typeId);
      if (!tool || !player.isValid) return;
      const [subject, tick] = [below.subjects.ofPlayer(player), platform.clock.played];
      const last = lastClicks.of(subject).get(tool);
      if (last && tick - last.tick < COOLDOWN_TICKS[tool]) {
        last.block ??= block;
        return;
      }
      const click: Click = { tick, block };
      lastClicks.of(subject).set(tool, click);
      // Waits a tick, because the plain use may be reported before the use on a block that came with it.
      platform.scheduler.defer("a piece of equipment", () => {
        if (!subject.isAlive()) return;
        subject.locate();
        if (REMOVE_BLOCKS.includes(tool) && !mayBuild(player))
          platform.hints.show(player, say("energatives.equipment.adventure"));
        else uses[tool](subject, click.block);
      });
    },
  };
}
