import type { EntityState, Outline } from "@ebbline/client";
import type { JSX } from "preact";
import { Answered } from "../../live/states.tsx";
import { useLive } from "../../live/use-live.ts";
import { route } from "../../navigation/route.ts";
import { Card } from "../../parts/card.tsx";
import { DesireCard } from "../../parts/desire-card.tsx";
import { FlagStates } from "../../parts/flag-states.tsx";
import { OutcomeList } from "../../parts/outcome-list.tsx";
import { PageTitle } from "../../parts/page-title.tsx";
import { Fields } from "../../parts/values.tsx";
import { Matches, SearchView } from "../search.tsx";
import { Actions } from "./actions.tsx";
import { LiveScore } from "./live-score.tsx";

export function EntityView({ outline }: { outline: Outline }): JSX.Element {
  const { id } = route.value.params;
  return id ? <Entity key={id} id={id} outline={outline} /> : <SearchView />;
}

function Entity({ id, outline }: { id: string; outline: Outline }): JSX.Element {
  // A lookup answers null for an unknown id, where a read would log a failed request at every turn.
  const live = useLive(async (client, signal) => (await client.lookup([id], { signal })).entities[0], [id]);
  return (
    <>
      <PageTitle title={id} about={live.answer && <Fields of={live.answer.attrs} most={24} />} />
      <Answered live={live}>
        {(state) =>
          state ? (
            <Known state={state} outline={outline} />
          ) : (
            <Card
              title="No entity has this id"
              about="It has had no events, or they have all faded. Ids that contain it:"
            >
              <Matches text={id} atFirst={24} />
            </Card>
          )
        }
      </Answered>
    </>
  );
}

function Known({ state, outline }: { state: EntityState; outline: Outline }): JSX.Element {
  // For a moment after the model changes, the outline and the state may be of different models.
  const scores = outline.scores.filter(({ name }) => Object.hasOwn(state.scores, name));
  const desires = outline.desires.filter(({ name }) => Object.hasOwn(state.desires, name));
  return (
    <>
      {outline.flags.length > 0 && <FlagStates flags={state.flags} />}
      {scores.length > 0 && <LiveScore scores={scores} state={state} />}
      {desires.map((desire) => (
        <DesireCard key={desire.name} desire={desire} state={state.desires[desire.name]} />
      ))}
      {outline.outcomes.length > 0 && <Outcomes entity={state.entity} />}
      <Actions state={state} outline={outline} />
    </>
  );
}

function Outcomes({ entity }: { entity: string }): JSX.Element {
  const live = useLive((client, signal) => client.outcomes({ entity, k: 4, signal }), [entity], 3000);
  return (
    <Card title="Latest outcomes" about="Open one to see the events behind it.">
      <Answered live={live}>
        {({ outcomes }) =>
          outcomes.length > 0 ? (
            <div class="across">
              <OutcomeList outcomes={outcomes} isOwn />
            </div>
          ) : (
            <p class="quiet">None so far.</p>
          )
        }
      </Answered>
    </Card>
  );
}
