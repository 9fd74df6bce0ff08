// Compiles the wasm that only some players need. The parts for files and for remote play each make an instance of it.

import { extrasWasm } from "#assets";
import { once } from "../engine/once.js";

export const compileExtras = once(extrasWasm);
