import type { FlagState } from "@ebbline/client";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { dateAndTime } from "../format/times.ts";
import { IsLive, Moment } from "./values.tsx";

/** An entity's flags: whether each is up, because of what, and until when. */
export function FlagStates({ flags }: { flags: Record<string, FlagState> }): JSX.Element {
  return (
    <div class="tiles">
      {Object.entries(flags).map(([name, flag]) => (
        <section key={name} class={flag.raised ? "card flag up" : "card flag"}>
          <h2>
            {name} <span class={flag.raised ? "tag raised" : "tag"}>{flag.raised ? "raised" : "not raised"}</span>
          </h2>
          {flag.since && <Course since={flag.since} until={flag.until} />}
          <ul class="conditions">
            {flag.conditions.map(({ condition, holds }) => (
              <li key={condition} class={holds ? "holds" : "quiet"}>
                <b>{holds ? "yes" : "no"}</b> <span>{condition}</span>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function Course({ since, until }: { since: string; until: string | null }): JSX.Element {
  const isLive = useContext(IsLive);
  return (
    <div>
      <p class="lead">
        {until ? (
          <>
            Clears <Moment at={until} />
          </>
        ) : (
          "Does not clear by itself"
        )}
      </p>
      <p class="quiet">
        {until && `${isLive ? `${dateAndTime(Date.parse(until))}, if` : "If"} nothing more happens. `}
        Raised <Moment at={since} />.
      </p>
    </div>
  );
}
