// The script of shesh-besh.html.

import "../element/index.js";
import { mount } from "./mount.js";

mount({ canGoOffline: false });
