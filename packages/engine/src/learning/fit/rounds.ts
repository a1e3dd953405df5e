import type { RoundName, RoundReply, RoundRequest, Rounds } from "../protocol.ts";

/** A part of a fit. It yields each request, and is resumed with every shard's reply, in order of slot. */
export type Asking<Result> = Generator<RoundRequest, Result, RoundReply[]>;

export function* round<Name extends RoundName>(
  name: Name,
  request: Rounds[Name]["request"],
): Asking<Rounds[Name]["reply"][]> {
  return (yield { name, ...request } as RoundRequest) as Rounds[Name]["reply"][];
}
