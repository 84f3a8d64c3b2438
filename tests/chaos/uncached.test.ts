import { test } from "vitest";
import { playChaos } from "./play.ts";
import { TwinSession } from "./twin-session.ts";

test("a round of chaos comes out the same with no caches", () => playChaos(1, 1, TwinSession));
