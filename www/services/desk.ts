import { importPart } from "#assets";
import type * as Part from "../desk/index.js";
import { once } from "../engine/once.js";

export type Desk = typeof Part;

export const loadDesk = once(async (): Promise<Desk> => {
  const desk = await importPart("desk", () => import("../desk/index.js"));
  await desk.start();
  return desk;
});
