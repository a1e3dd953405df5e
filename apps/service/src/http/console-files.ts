import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { FastifyInstance } from "fastify";
import { packageFile } from "../package-file.ts";

const FILES = [
  { url: "/", name: "index.html", type: "text/html" },
  { url: "/console.js", name: "console.js", type: "text/javascript" },
  { url: "/console.css", name: "console.css", type: "text/css" },
  { url: "/icon.svg", name: "icon.svg", type: "image/svg+xml" },
];

/** Nothing inline, nothing from or to another origin, and no way for text to be parsed as markup. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const HEADERS = {
  "content-security-policy": POLICY,
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  // Checked on each load, so that the page and the service are always of one version.
  "cache-control": "no-cache",
};

/** Serves the console. Its files hold no data and so need no token: the page asks for one. */
export function serveConsole(app: FastifyInstance, isDemo = false): void {
  for (const { url, name, type } of FILES) {
    let file: { text: string; etag: string } | undefined;
    app.get(url, { config: { open: true } }, async (request, reply) => {
      if (!file) {
        const built = await readFile(packageFile(`dist/console/${name}`), "utf8");
        const text = isDemo && url === "/" ? built.replace("<body>", "<body data-generated>") : built;
        file = { text, etag: `"${createHash("sha256").update(text).digest("base64url")}"` };
      }
      reply.headers({ ...HEADERS, etag: file.etag });
      if (request.headers["if-none-match"]?.includes(file.etag)) return reply.code(304).send();
      return reply.type(`${type}; charset=utf-8`).send(file.text);
    });
  }
}
