import type { Outline } from "@ebbline/client";
import type { JSX } from "preact";
import { counted } from "../format/numbers.ts";
import { Answered, Result } from "../live/states.tsx";
import { useAction } from "../live/use-action.ts";
import { useLive } from "../live/use-live.ts";
import { adjust, route } from "../navigation/route.ts";
import { Learned } from "../parts/learned.tsx";
import { PageTitle } from "../parts/page-title.tsx";
import { NoOutcomes } from "./why/why.tsx";

const ABOUT = "What history and your verdicts say about each feature.";

export function LinksView({ outline: { outcomes } }: { outline: Outline }): JSX.Element {
  if (outcomes.length > 0) return <Links isPersonal={outcomes.some(({ learn }) => learn === "entity")} />;
  return (
    <>
      <PageTitle title="Links" about={ABOUT} />
      <NoOutcomes />
    </>
  );
}

function Links({ isPersonal }: { isPersonal: boolean }): JSX.Element {
  const { entity } = route.value.params;
  const live = useLive((client, signal) => client.links({ entity, signal }), [entity], 5000);
  const action = useAction();
  const learn = (): Promise<void> =>
    action.run(async (client) => {
      const { links, notes } = await client.learn();
      const found = counted(links.filter(({ significant }) => significant).length, "link is", "links are");
      return [`${found} stronger than chance.`, ...notes].join(" ");
    });
  return (
    <>
      <PageTitle title="Links" about={ABOUT}>
        {isPersonal && (
          <input
            aria-label="One entity's own links"
            placeholder="One entity's own links"
            defaultValue={entity}
            onChange={(event) => adjust({ entity: event.currentTarget.value })}
          />
        )}
        <button type="button" class="primary" aria-disabled={action.isBusy} onClick={learn}>
          {action.isBusy ? "Learning…" : "Learn from history"}
        </button>
      </PageTitle>
      <Result of={action} />
      <Answered live={live}>{(answer) => <Learned {...answer} />}</Answered>
    </>
  );
}
