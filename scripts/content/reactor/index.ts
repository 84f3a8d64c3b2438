export { REACTOR_EXAMPLE, REACTOR_PARTS, REACTOR_SHAPE } from "./shape.ts";
