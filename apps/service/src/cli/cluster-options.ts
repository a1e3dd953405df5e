import { type Command, Option } from "commander";

export interface ClusterFlags {
  cluster?: string;
  clusterName: string;
}

export interface MoveOptions extends Required<ClusterFlags> {
  data: string;
  json?: boolean;
}

const ENVIRONMENT = `
With --cluster:
  EBBLINE_NATS_USER, EBBLINE_NATS_PASSWORD, EBBLINE_NATS_TOKEN  how to sign in to the broker
  EBBLINE_NATS_CREDS                                            or a .creds file
  EBBLINE_NATS_CA, EBBLINE_NATS_CERT, EBBLINE_NATS_KEY          PEM files for TLS`;

export function addClusterOptions(command: Command, use: "serve" | "move"): Command {
  const cluster = new Option("--cluster <urls>", "NATS brokers with JetStream, such as nats://a:4222,nats://b:4222");
  return command
    .addOption(use === "move" ? cluster.makeOptionMandatory() : cluster.conflicts("data"))
    .option("--cluster-name <name>", "keeps clusters that share brokers apart", "ebbline")
    .addHelpText("after", ENVIRONMENT);
}

export function declareMove(program: Command): void {
  const command = program
    .command("move")
    .description("copy a stopped service's data directory into a new cluster")
    .option("--data <dir>", "the directory to copy", "ebbline-data")
    .option("--json", "print the result as JSON");
  addClusterOptions(command, "move").action(async (options: MoveOptions) => {
    await (await import("./move.ts")).move(options);
  });
}
