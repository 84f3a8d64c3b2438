/** The only writer of the action bar, which other packs share: it is silent unless there is something to show. */
import type { RawMessage } from "@minecraft/server";
import { GLYPHS } from "../../../content/glyphs.ts";
import { SOUNDS } from "../../../content/media.ts";
import { joined, renewed, say, toRaw, type Line } from "../../../platform/messages.ts";
import type { Platform } from "../../../platform/platform.ts";
import { Saved } from "../../../platform/saved.ts";
import { oneOf } from "../../../platform/validators.ts";
import type { Condition } from "../../../rules/condition.ts";
import { longestHold } from "../../../rules/hold.ts";
import type { Source } from "../../../rules/source.ts";
import { formatTicks, MAX_DOSE, TICKS_PER_SECOND } from "../../../rules/units.ts";
import { PerSubject, type PlayerSubject, type Subjects } from "../../core/index.ts";
import type { SuitReading, Wearers } from "../../gear/index.ts";
import type { Dose, DoseState } from "../../radiation/index.ts";
import { gaugeLine, isSameGauge, readGauge, type Gauge } from "./gauge.ts";
import type { MachineLines } from "./machine-line.ts";
import { suitLine } from "./suit-line.ts";

export const HUD_MODES = ["on", "quiet", "off"] as const;
type HudMode = (typeof HUD_MODES)[number];

interface HudState {
  /** The player's property `hud`. */
  readonly mode: Saved<HudMode>;
  readonly dose: DoseState;
  /** The gauge, and what it was read from. */
  gauge: Gauge | undefined;
  condition: Condition | undefined;
  sources: readonly Source[] | undefined;
  /** The parts of the message. Each stays the same object until it changes. */
  doseLine: Line | undefined;
  machineLine: Line | undefined;
  suit: SuitReading | undefined;
  suitLine: Line | undefined;
  message: RawMessage | undefined;
  sentAt: number;
  humsAt: number;
}

/** The game starts to fade the line soon after this. */
const RESEND_TICKS = TICKS_PER_SECOND;
const NO_SOURCES: readonly Source[] = [];
const EXEMPT_LINE: Line = [`${GLYPHS.tesseract[0] ?? ""} §7`, say("energatives.hud.exempt")];
const HUM = { ticks: 22, lowestPitch: 0.6, highestPitch: 2 };

function isLine(line: Line | undefined): line is Line {
  return line !== undefined;
}

export class Hud {
  readonly states: PerSubject<HudState, PlayerSubject>;

  constructor(
    private readonly platform: Platform,
    subjects: Subjects,
    dose: Dose,
    private readonly wearers: Wearers,
    private readonly machineLines: MachineLines,
  ) {
    this.states = new PerSubject<HudState, PlayerSubject>((subject) => ({
      mode: new Saved<HudMode>(subject.player, "hud", oneOf(HUD_MODES), "on"),
      dose: dose.states.of(subject),
      gauge: undefined,
      condition: undefined,
      sources: undefined,
      doseLine: undefined,
      machineLine: undefined,
      suit: undefined,
      suitLine: undefined,
      message: undefined,
      sentAt: 0,
      humsAt: 0,
    }));
    subjects.onPlayerUpdate("display", "the HUD", (subject) => this.update(subject, this.states.of(subject)));
  }

  private update(subject: PlayerSubject, state: HudState): void {
    const tick = this.platform.clock.played;
    const isShown = state.mode.value !== "off";
    const machine = isShown ? this.machineLines.lineFor(subject) : undefined;
    const dose = isShown ? this.doseLine(subject, state) : (state.gauge = undefined);
    const reading = isShown ? this.wearers.readingOf(subject) : undefined;
    const suit = reading === state.suit ? state.suitLine : renewed(state.suitLine, reading && suitLine(reading));
    state.suit = reading;

    const isChanged = machine !== state.machineLine || dose !== state.doseLine || suit !== state.suitLine;
    if (isChanged) {
      state.machineLine = machine;
      state.doseLine = dose;
      state.suitLine = suit;
      const line = machine || suit ? joined([machine, dose, suit].filter(isLine), "\n§r") : dose;
      state.message = line === undefined ? line : toRaw(line);
    }
    if (isChanged || (state.message && tick - state.sentAt >= RESEND_TICKS)) {
      // One blank line at the end, or the last reading would linger while it fades.
      subject.player.onScreenDisplay.setActionBar(state.message ?? " ");
      state.sentAt = tick;
    }
    if (tick >= state.humsAt && state.mode.value === "on") this.hum(subject, state, tick);
  }

  private doseLine(subject: PlayerSubject, state: HudState): Line | undefined {
    const dose = state.dose;
    const condition = dose.condition;
    const inventory = dose.exposure.inventory;
    const last = state.gauge;
    state.gauge = undefined;
    if (dose.deathState.value.isDead) return undefined;
    if (dose.exemption === "mode" && inventory.active.length > 0) return EXEMPT_LINE;
    const isAffected = condition.dose >= 1 || longestHold(condition.holds) > 0;
    if (dose.exemption === "grace" && dose.sources.length > 0 && !isAffected) {
      const ticks = dose.deathState.value.grace?.ticks ?? 0;
      const left = ticks > 0 ? ` §f${formatTicks(ticks)}` : [];
      return renewed(state.doseLine, [`${GLYPHS.shield} §e`, say("energatives.hud.grace"), left]);
    }
    if (!isAffected && !inventory.isHoldingDosimeter) return undefined;

    const sources = dose.exemption ? NO_SOURCES : dose.sources;
    const isUnchanged = condition === state.condition && sources === state.sources && last?.trend === "steady";
    state.condition = condition;
    state.sources = sources;
    state.gauge =
      isUnchanged && inventory.hasDosimeter === (last.dose !== undefined)
        ? last
        : readGauge(condition, sources, inventory.hasDosimeter, subject.updates, this.platform.settings.balance.dose);
    return last && (last === state.gauge || isSameGauge(last, state.gauge)) ? state.doseLine : gaugeLine(state.gauge);
  }

  /** The API cannot loop a sound, so the hum is sent again before it ends, which is sooner at a higher pitch. */
  private hum(subject: PlayerSubject, state: HudState, tick: number): void {
    const dose = state.dose.condition.dose;
    if (dose < 1 || !state.dose.exposure.inventory.hasDosimeter) return;
    const pitch = HUM.lowestPitch + ((HUM.highestPitch - HUM.lowestPitch) * dose) / MAX_DOSE;
    subject.player.playSound(SOUNDS.dosimeterHum, { pitch });
    state.humsAt = tick + HUM.ticks / pitch - subject.period;
  }
}
