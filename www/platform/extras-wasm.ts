// Compiles the wasm for files, IDs, the editor and remote play. The parts for files and for remote play each make an instance of it.

import { extrasWasm } from "#assets";
import { once } from "../engine/once.js";

export const compileExtras = once(extrasWasm);
