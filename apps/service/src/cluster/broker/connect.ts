import { readFile } from "node:fs/promises";
import { isIP } from "node:net";
import { checkServerIdentity, type PeerCertificate } from "node:tls";
import { InputError } from "@ebbline/engine/shard";
import { connect, credsAuthenticator, type NatsConnection, type NodeConnectionOptions } from "@nats-io/transport-node";
import type { BrokerAddress } from "./address.ts";

/** The connection mends itself for as long as it is open. */
export async function connectTo(address: BrokerAddress): Promise<NatsConnection> {
  const urls = address.urls.split(",").map(parseUrl);
  const [creds, ca, cert, key] = await Promise.all(
    [address.credsFile, address.caFile, address.certFile, address.keyFile].map(readSecret),
  );
  const needsTls = urls.some(({ protocol }) => protocol === "tls:") || Boolean(ca ?? cert);
  const tls = { ca, cert, key, checkServerIdentity: identityCheck(urls) };
  const options: NodeConnectionOptions = {
    name: "ebbline",
    servers: urls.map(({ host }) => host),
    user: address.user || undefined,
    pass: address.password || undefined,
    token: address.token || undefined,
    authenticator: creds ? credsAuthenticator(Buffer.from(creds)) : undefined,
    tls: needsTls ? tls : undefined,
    timeout: 5_000,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    // A broker that hangs keeps its socket open. This leaves it well within the time that an election takes.
    pingInterval: 1_000,
    maxPingOut: 3,
    noAsyncTraces: true,
  };
  try {
    return await connect(options);
  } catch (error) {
    const hosts = urls.map(({ host }) => host).join(", ");
    const message = `Could not connect to NATS at ${hosts}: ${(error as Error).message || "refused"}. Check the address, and the EBBLINE_NATS_ settings for credentials and TLS.`;
    throw new Error(message, { cause: error });
  }
}

/** The client gives TLS no name for a broker that it knows by its address, and Node then expects "localhost". */
function identityCheck(urls: URL[]): (name: string, certificate: PeerCertificate) => Error | undefined {
  const hosts = urls.map(({ hostname }) => hostname.replace(/^\[|\]$/g, ""));
  return (name, certificate) => {
    const names = hosts.includes(name) && !isIP(name) ? [name] : hosts;
    const faults = names.map((each) => checkServerIdentity(each, certificate));
    return faults.includes(undefined) ? undefined : faults[0];
  };
}

/** An error never repeats the text, which may hold a password. */
function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url?.hostname || !["nats:", "tls:"].includes(url.protocol) || url.pathname.length > 1) {
    throw new InputError(
      "bad_cluster",
      "--cluster takes addresses such as nats://a:4222,nats://b:4222 or tls://a:4222.",
    );
  }
  if (url.username || url.password) {
    const message =
      "Other users of a machine can read --cluster, so it takes no credentials. Set EBBLINE_NATS_USER and EBBLINE_NATS_PASSWORD, or EBBLINE_NATS_TOKEN.";
    throw new InputError("bad_cluster", message);
  }
  return url;
}

async function readSecret(path: string | undefined): Promise<string | undefined> {
  if (!path) return undefined;
  return readFile(path, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError("bad_cluster", `${path}, which an EBBLINE_NATS_ setting names, cannot be read (${code}).`);
  });
}
