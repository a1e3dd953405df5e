import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { expect } from "vitest";
import { projectWith, scratchFolder, shellIn } from "./project.fixture.ts";

/** Installed only for a rehearsal, since it is larger than all else in the workspace. */
const VERDACCIO = "verdaccio@6.8.0";

/** A registry on loopback. It keeps Ebbline's packages to itself, and fetches any other from the usual registry. */
export async function startRegistry() {
  const folder = scratchFolder("registry");
  const $ = shellIn(folder);
  const own = { access: "$all", publish: "$all" };
  const config = {
    storage: "storage",
    uplinks: { usual: { url: (await $`npm config get registry`).stdout } },
    packages: { ebbline: own, "@ebbline/*": own, "**": { access: "$all", proxy: "usual" } },
    web: { enable: false },
    log: { type: "stdout", level: "error" },
  };
  writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}/`;
  const verdaccio = join(await projectWith([VERDACCIO]), "node_modules/.bin/verdaccio");
  const child = $({ reject: false })`${verdaccio} --config config.yaml --listen ${address}`;
  await expect.poll(async () => (await fetch(`${url}-/ping`)).ok, { timeout: 60_000 }).toBe(true);

  // npm sends nothing without a token, though this registry asks for none.
  const userconfig = join(folder, "npmrc");
  writeFileSync(userconfig, `registry=${url}\n//${address}/:_authToken=rehearsal\n`);
  const env = {
    npm_config_registry: url,
    NPM_CONFIG_REGISTRY: url,
    npm_config_userconfig: userconfig,
    NPM_CONFIG_USERCONFIG: userconfig,
  };
  return { url, env, stop: () => void child.kill() };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
