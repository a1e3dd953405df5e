import { timingSafeEqual } from "node:crypto";
import type { IncomingHttpHeaders } from "node:http";
import { InputError } from "@ebbline/engine/shard";

/** Returns the reason to refuse a request, if there is one. */
export type Guard = (headers: IncomingHttpHeaders) => InputError | undefined;

const LOCAL_ADDRESSES = ["127.0.0.1", "::1", "localhost"];
/** With any port, so that a tunnel or a forwarded port works. */
const LOCAL_HOST = /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/i;
const BEARER = /^bearer +/i;

/** The guard for a service at that address. One that other machines can reach must have a token. */
export function guardFor(host: string, token: string | undefined): Guard {
  if (token) return tokenGuard(token);
  if (LOCAL_ADDRESSES.includes(host)) return localGuard;
  throw new InputError(
    "token_needed",
    `Listening on ${JSON.stringify(host)} needs a token. Set EBBLINE_TOKEN to a long random text, or leave out --host.`,
  );
}

function tokenGuard(token: string): Guard {
  if (!/^[!-~]+$/.test(token)) {
    throw new InputError(
      "bad_token",
      "EBBLINE_TOKEN travels in a header, so it must be ASCII, with no spaces or line ends.",
    );
  }
  const expected = Buffer.from(token);
  return ({ authorization = "" }) => {
    const given = Buffer.from(BEARER.test(authorization) ? authorization.replace(BEARER, "") : "");
    const sameLength = given.length === expected.length;
    // The comparison takes as long whatever was sent, so its time tells neither the token nor its length.
    if (timingSafeEqual(sameLength ? given : expected, expected) && sameLength) return undefined;
    return new InputError(
      "unauthorized",
      'The token is missing or wrong. Send "Authorization: Bearer <EBBLINE_TOKEN>".',
    );
  };
}

/**
 * With no token, the danger is a web page in the user's own browser. It can post to a local port, which `Origin`
 * gives away, or point its own name at 127.0.0.1, which `Host` gives away.
 */
const localGuard: Guard = ({ host = "", origin }) => {
  if (!LOCAL_HOST.test(host)) {
    return new InputError("foreign_host", "Call the service as 127.0.0.1 or localhost, or give it an EBBLINE_TOKEN.");
  }
  if (origin !== undefined && origin !== `http://${host}`) {
    return new InputError("foreign_origin", "Only the service's own pages may call it from a browser.");
  }
  return undefined;
};
