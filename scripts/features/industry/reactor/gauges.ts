/** The five gauges of the reactor's panel. */
import { REFRESH_TICKS } from "../../../platform/live-screens.ts";
import { say, type Line, type Phrase } from "../../../platform/messages.ts";
import { gaugePicture } from "../../../platform/pictures.ts";
import type { Platform } from "../../../platform/platform.ts";
import type { Element } from "../../../platform/screen-elements.ts";
import { FULL, type ReactorRules } from "../../../rules/reactor.ts";
import type { Machine } from "../machines/machine.ts";
import { percent } from "./controls.ts";
import { reactorState, type ReactorState } from "./state.ts";

type Level = "safe" | "caution" | "danger";

interface Reading {
  readonly figure: Phrase;
  readonly share: number;
  readonly level: Level;
}

type Gauge = (state: ReactorState, rules: ReactorRules, isFed: boolean) => Reading;

/** A word repeats the colour's meaning, for colour-blind players and for a client that shows no pictures. */
const VERDICTS: Readonly<Record<Level, Line>> = {
  safe: ["§a", say("energatives.reactor.safe")],
  caution: ["§e", say("energatives.reactor.caution")],
  danger: ["§c", say("energatives.reactor.danger")],
};

/** By default normal running is green even on water. Overdrive is meant to be red, so it has no amber. */
function levelOf(share: number, caution: number, danger: number, isOverdriven = false): Level {
  if (share <= caution) return "safe";
  return share > danger || isOverdriven ? "danger" : "caution";
}

const GAUGES: readonly Gauge[] = [
  ({ singularity }) => {
    const share = singularity / FULL;
    return { figure: say("energatives.reactor.singularity", percent(share)), share, level: levelOf(share, 0.5, 0.8) };
  },
  ({ pressure, overdrive }, { rupture_pressure: limit }) => ({
    figure: say("energatives.reactor.pressure", Math.floor(pressure), limit),
    share: pressure / limit,
    level: levelOf(pressure / limit, 0.4, 0.75, overdrive),
  }),
  ({ temperature, overdrive }, { overheat }) => ({
    figure: say("energatives.reactor.temperature", Math.round(temperature)),
    share: temperature / overheat,
    level: levelOf(temperature / overheat, 2 / 3, 1, overdrive),
  }),
  ({ throttle, overdrive }, _, isFed) => ({
    figure: say("energatives.reactor.feed", percent(isFed ? throttle : 0), percent(throttle)),
    share: isFed ? throttle : 0,
    level: overdrive ? "danger" : "safe",
  }),
  ({ integrity }) => {
    const share = integrity / FULL;
    return {
      figure: say("energatives.reactor.integrity", percent(share)),
      share,
      level: levelOf(1 - share, 0.5, 0.75),
    };
  },
];

/** In overdrive a red bar trembles between two frames of one size, so that nothing else on the screen moves. */
export function reactorGauges(
  reactor: Machine,
  { clock, settings }: Platform,
  isFed: () => boolean,
  visible: () => boolean,
): Element[] {
  return GAUGES.flatMap((read): Element[] => {
    const reading = (): Reading => read(reactorState(reactor), settings.balance.reactor, isFed());
    const text = (): Line => {
      const { figure, level } = reading();
      return [figure, " - ", VERDICTS[level]];
    };
    const image = (): string => {
      const { share, level } = reading();
      const isShaken = reactorState(reactor).overdrive && Math.floor(clock.played / REFRESH_TICKS) % 2 === 1;
      return gaugePicture(level === "danger" && isShaken ? "shaken" : level, share);
    };
    return [
      { text, visible },
      { image, visible },
    ];
  });
}
