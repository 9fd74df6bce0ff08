import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** Serves dist/ gzipped, as a static host does. */
export async function serveGzipped() {
  const files = new Map(readdirSync("dist").map((name) => [`/${name}`, gzipSync(readFileSync(join("dist", name)))]));
  const server = createServer((request, response) => {
    const url = request.url?.split("?")[0] ?? "";
    const headers = { "content-type": TYPES[extname(url)] ?? "application/octet-stream", "content-encoding": "gzip" };
    response.writeHead(files.has(url) ? 200 : 404, headers).end(files.get(url));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/index.html`, close: () => server.close() };
}
