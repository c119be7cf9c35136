#!/usr/bin/env node
// Serves dist/site to this machine alone, on the port in PORT or else on the first free one.

import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const site = fileURLToPath(new URL("../dist/site", import.meta.url));
const server = createServer(sirv(site, { dev: true }));
let port = Number(process.env.PORT ?? 8080);

server.on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== "EADDRINUSE" || process.env.PORT) throw error;
  server.listen(++port, "127.0.0.1");
});
server.listen(port, "127.0.0.1", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Clusterlab is at http://127.0.0.1:${address.port}/`);
});
