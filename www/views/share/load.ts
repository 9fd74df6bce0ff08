import { importPart } from "#assets";
import { once } from "../../engine/once.js";

export const loadShare = once(() => importPart("share", () => import("./index.js")));
