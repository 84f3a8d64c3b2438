import type { Plan } from "../../../shared/structures/plan.ts";
import { joinUp } from "../joints.ts";
import { Frame } from "../rocket/frame.ts";
import { rocketPlan } from "../rocket/index.ts";
import { drawDescent, WELL } from "./descent.ts";
import { drawFinds } from "./finds.ts";
import { drawFittings } from "./fittings.ts";
import { drawGalleries } from "./galleries.ts";
import { gatehousePlan } from "./gatehouse.ts";
import { drawLaunchPad } from "./launch-pad.ts";
import { drawParkour } from "./parkour.ts";
import { drawPortal } from "./portal.ts";
import { drawRooms } from "./rooms.ts";
import { drawSecurity } from "./security.ts";
import { drawSilo, FOUNDATION, OUTER_RADIUS, ROOF } from "./silo.ts";
import { drawStencils } from "./stencils.ts";
import { shaftPlan } from "./well.ts";

function minePlan(): Plan {
  const reach = Math.floor(OUTER_RADIUS);
  const frame = new Frame([-reach, FOUNDATION, -reach], [reach, ROOF, WELL[1] + 5]);
  drawSilo(frame);
  drawLaunchPad(frame);
  drawRooms(frame);
  drawPortal(frame);
  drawDescent(frame);
  drawStencils(frame);
  drawGalleries(frame);
  drawFittings(frame);
  drawParkour(frame);
  drawSecurity(frame);
  drawFinds(frame);
  return joinUp(frame.plan);
}

export const MINE_PLANS: Record<string, () => Plan> = {
  mine_zero: minePlan,
  mine_zero_shaft: shaftPlan,
  mine_zero_head: gatehousePlan,
  n1_rocket: rocketPlan,
};
