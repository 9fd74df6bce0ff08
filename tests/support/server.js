import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { plainName } from "../../scripts/lib/hashes.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

/** The name that a file has in dist/, with its hash if it has one. */
export function builtName(name) {
  return readdirSync(DIST).find((built) => plainName(built) === name);
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * A static host on loopback with a folder at /game/. `pages` maps other paths, or paths to override, to a body or to
 * { body, status, headers }, or to a promise of either. It can be changed while the host runs, as can `folder`. The paths
 * in `pages` and in `requests` have no hash in them.
 */
export async function serve({ folder = DIST, cors = false } = {}) {
  const host = { folder, pages: {}, requests: [], isDown: false };
  const server = createServer(async (request, response) => {
    if (host.isDown) return request.socket.destroy();
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    host.requests.push(plainName(path));
    const file =
      path.startsWith("/game/") && (await readFile(join(host.folder, path.slice("/game/".length))).catch(() => false));
    const page = (await host.pages[plainName(path)]) ?? (file || { status: 404 });
    const {
      body = "",
      status = 200,
      headers,
    } = typeof page === "string" || Buffer.isBuffer(page) ? { body: page } : page;
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response
      .writeHead(status, { "content-type": type, ...(cors && { "access-control-allow-origin": "*" }), ...headers })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => (server.closeAllConnections(), server.close());
  return Object.assign(host, { origin, game: `${origin}/game/`, close });
}
