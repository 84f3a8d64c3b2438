/** What those near a reactor see, hear and feel. */
import { CameraShakeType, type Player } from "@minecraft/server";
import { PARTICLES, SOUNDS } from "../../../content/media.ts";
import { REACTOR_PARTS } from "../../../content/reactor/shape.ts";
import { toRaw, type Line, type Phrase } from "../../../platform/messages.ts";
import { bottomCenterOf, centerOf, distance, offset } from "../../../rules/geometry.ts";
import type { Subjects } from "../../core/index.ts";
import type { Machine } from "../machines/machine.ts";
import { cellOfPart } from "./structures.ts";

/** In blocks. */
const TREMOR_REACH = 16;
const RUPTURE_REACH = 64;
const ALARM_SECONDS = 2;
const WISP_SECONDS = 2;
/** Slight, so that the vent can still be aimed at. */
const TREMOR = { usual: 0.05, peak: 0.2 };
const PEAK_PITCH = 1.5;

export class ReactorEffects {
  constructor(private readonly subjects: Subjects) {}

  /** At the peak it is higher and twice as frequent, so the moment to vent can be heard with the screen closed. */
  alarm({ dimension, place, updates }: Machine, isPeak: boolean): void {
    if (isPeak || updates % ALARM_SECONDS === 0)
      dimension.native.playSound(SOUNDS.alarm, centerOf(place), { volume: 2, pitch: isPeak ? PEAK_PITCH : 1 });
  }

  tremor(reactor: Machine, isPeak: boolean): void {
    const intensity = isPeak ? TREMOR.peak : TREMOR.usual;
    this.forPlayersNear(reactor, TREMOR_REACH, ({ camera }) => {
      camera.addShake({ type: CameraShakeType.Positional, intensity, duration: 1 });
    });
  }

  /** The thin steam of a running reactor. */
  wisp(reactor: Machine): void {
    if (reactor.updates % WISP_SECONDS === 0)
      reactor.dimension.native.spawnParticle(PARTICLES.steamWisp, centerOf(cellOfPart(reactor, REACTOR_PARTS.vent)));
  }

  steam(reactor: Machine): void {
    const { dimension, place } = reactor;
    const above = bottomCenterOf(offset(cellOfPart(reactor, REACTOR_PARTS.vent), 0, 1, 0));
    dimension.native.playSound(SOUNDS.reactorVent, centerOf(place), { volume: 2 });
    if (dimension.isLoaded(above)) dimension.native.spawnParticle(PARTICLES.steam, above);
  }

  shutdown(reactor: Machine, reason: Line): void {
    reactor.dimension.native.playSound(SOUNDS.alarm, centerOf(reactor.place), { volume: 2 });
    this.forPlayersNear(reactor, RUPTURE_REACH, (player) => player.sendMessage(toRaw(reason)));
  }

  rupture(reactor: Machine, notice: Phrase): void {
    this.steam(reactor);
    this.forPlayersNear(reactor, RUPTURE_REACH, (player) => {
      player.playSound(SOUNDS.blast);
      player.camera.addShake({ type: CameraShakeType.Positional, intensity: 1, duration: 2 });
      player.sendMessage(toRaw(["§c", notice]));
    });
  }

  private forPlayersNear({ dimension, place }: Machine, reach: number, act: (player: Player) => void): void {
    for (const subject of this.subjects.players()) {
      if (subject.dimension === dimension && distance(subject.position, place) <= reach)
        this.subjects.runIfValid(subject, "a reactor's signal", () => act(subject.player));
    }
  }
}
