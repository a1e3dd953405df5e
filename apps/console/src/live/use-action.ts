import type { Client } from "@ebbline/client";
import { useState } from "preact/hooks";
import { client, refresh } from "./session.ts";

export interface Action {
  isBusy: boolean;
  error?: Error;
  /** What the last run said of itself. */
  done?: string;
  /** Does nothing while an earlier run is under way. */
  run(work: (client: Client) => Promise<string | undefined>): Promise<void>;
}

/** Something that a button asks of the service. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, "run">>({ isBusy: false });
  return {
    ...state,
    async run(work) {
      if (state.isBusy) return;
      setState({ isBusy: true });
      try {
        setState({ isBusy: false, done: await work(client.value) });
        refresh();
      } catch (error) {
        setState({ isBusy: false, error: error as Error });
      }
    },
  };
}
