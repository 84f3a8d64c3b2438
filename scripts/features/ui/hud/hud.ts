/** The only writer of the action bar, which other packs share: it is silent unless there is something to show. */
import { GLYPHS } from "../../../content/glyphs.ts";
import { SOUNDS } from "../../../content/media.ts";
import { isFresh } from "../../../platform/cache.ts";
import { joined, say, toRaw, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { oneOf } from "../../../platform/validators.ts";
import type { Condition } from "../../../rules/condition.ts";
import { longestHold } from "../../../rules/hold.ts";
import { highestCap } from "../../../rules/source.ts";
import { formatTicks, MAX_DOSE, TICKS_PER_SECOND } from "../../../rules/units.ts";
import { PerSubject, type PlayerSubject, type Subjects } from "../../core/index.ts";
import type { Wearers } from "../../gear/index.ts";
import type { Dose } from "../../radiation/index.ts";
import { gauge } from "./gauge.ts";
import type { MachineLines } from "./machine-line.ts";
import { suitLine } from "./suit-line.ts";

export const HUD_MODES = ["on", "quiet", "off"] as const;
type HudMode = (typeof HUD_MODES)[number];

interface HudState {
  /** The player's property `hud`. */
  readonly mode: Saved<HudMode>;
  shown: string | undefined;
  plateau?: Condition;
  sentAt: number;
  humsAt: number;
}

/** The game starts to fade the line soon after this. */
const RESEND_TICKS = TICKS_PER_SECOND;
const HUM = { ticks: 22, lowestPitch: 0.6, highestPitch: 2 };

export class Hud {
  readonly states = new PerSubject<HudState, PlayerSubject>(({ player }) => ({
    mode: new Saved<HudMode>(player, "hud", oneOf(HUD_MODES), "on"),
    shown: undefined,
    sentAt: 0,
    humsAt: 0,
  }));

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
    private readonly dose: Dose,
    private readonly wearers: Wearers,
    machineLines: MachineLines,
  ) {
    subjects.onPlayerUpdate("display", "the HUD", (subject) => {
      const state = this.states.of(subject);
      const machine = state.mode.value === "off" ? undefined : machineLines.lineFor(subject);
      if (state.mode.value === "off") this.show(subject, state, undefined);
      else if (!this.isSteady(subject, state) || machine) this.show(subject, state, this.lineFor(subject, machine));
      if (state.mode.value === "on") this.hum(subject, state);
    });
  }

  /** On a plateau the line is worked out only when it has to be sent again. */
  private isSteady(subject: PlayerSubject, state: HudState): boolean {
    const { condition, sources } = this.dose.states.of(subject);
    const isPlateau = condition.dose >= 1 && condition.dose === highestCap(sources);
    const wasSame = state.plateau === condition;
    state.plateau = isPlateau ? condition : undefined;
    return isPlateau && wasSame && isFresh("hudPlateau", state.sentAt, this.platform.clock.played);
  }

  private lineFor(subject: PlayerSubject, machine: Line | undefined): Line | undefined {
    const [dose, suit] = [this.doseLine(subject), this.wearers.readingOf(subject)];
    const lines = [machine, dose, suit && suitLine(suit)].filter((line) => line !== undefined);
    return lines.length > 0 ? joined(lines, "\n§r") : undefined;
  }

  private doseLine(subject: PlayerSubject): Line | undefined {
    const { condition, sources, exemption, deathState, exposure } = this.dose.states.of(subject);
    const { inventory } = exposure;
    if (deathState.value.isDead) return undefined;
    if (exemption === "mode" && inventory.active.length > 0) {
      return [`${GLYPHS.tesseract[0] ?? ""} §7`, say("energatives.hud.exempt")];
    }
    const isAffected = condition.dose >= 1 || longestHold(condition.holds) > 0;
    if (exemption === "grace" && sources.length > 0 && !isAffected) {
      const ticks = deathState.value.grace?.ticks ?? 0;
      return [`${GLYPHS.shield} §e`, say("energatives.hud.grace"), ticks > 0 ? ` §f${formatTicks(ticks)}` : []];
    }
    if (!isAffected && !inventory.isHoldingDosimeter) return undefined;
    const reading = {
      condition,
      sources: exemption ? [] : sources,
      hasDosimeter: inventory.hasDosimeter,
      frame: subject.updates,
    };
    return gauge(reading, this.platform.settings.balance.dose);
  }

  private show({ player }: PlayerSubject, state: HudState, line: Line | undefined): void {
    const text = line && JSON.stringify(line);
    const tick = this.platform.clock.played;
    if (text === state.shown && (text === undefined || tick - state.sentAt < RESEND_TICKS)) return;
    // One blank line at the end, or the last reading would linger while it fades.
    player.onScreenDisplay.setActionBar(line ? toRaw(line) : " ");
    state.shown = text;
    state.sentAt = tick;
  }

  /** The API cannot loop a sound, so the hum is sent again before it ends, which is sooner at a higher pitch. */
  private hum(subject: PlayerSubject, state: HudState): void {
    const tick = this.platform.clock.played;
    const { condition, exposure } = this.dose.states.of(subject);
    const { dose } = condition;
    if (dose < 1 || tick < state.humsAt || !exposure.inventory.hasDosimeter) return;
    const pitch = HUM.lowestPitch + ((HUM.highestPitch - HUM.lowestPitch) * dose) / MAX_DOSE;
    subject.player.playSound(SOUNDS.dosimeterHum, { pitch });
    state.humsAt = tick + HUM.ticks / pitch - subject.period;
  }
}
