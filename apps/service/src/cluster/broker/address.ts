export interface BrokerAddress {
  /** One or more, with commas between: `nats://host:4222`, or `tls://` to insist on TLS. */
  urls: string;
  user?: string;
  password?: string;
  token?: string;
  credsFile?: string;
  caFile?: string;
  certFile?: string;
  keyFile?: string;
}

/** Secrets come from the environment, since other users of a machine can read a command line. */
export function addressOf(urls: string, env: NodeJS.ProcessEnv): BrokerAddress {
  return {
    urls,
    user: env.EBBLINE_NATS_USER,
    password: env.EBBLINE_NATS_PASSWORD,
    token: env.EBBLINE_NATS_TOKEN,
    credsFile: env.EBBLINE_NATS_CREDS,
    caFile: env.EBBLINE_NATS_CA,
    certFile: env.EBBLINE_NATS_CERT,
    keyFile: env.EBBLINE_NATS_KEY,
  };
}
