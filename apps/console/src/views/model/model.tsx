import type { ModelChange } from "@ebbline/client";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Answered, Result } from "../../live/states.tsx";
import { useAction } from "../../live/use-action.ts";
import { useLive } from "../../live/use-live.ts";
import { Card, Empty } from "../../parts/card.tsx";
import { PageTitle } from "../../parts/page-title.tsx";
import { Effects } from "./effects.tsx";

/** An edit, and the model that it began from. It outlives the view, so that looking something up loses nothing. */
const draft = signal<{ text: string; base: string } | undefined>(undefined);

addEventListener("beforeunload", (event) => {
  if (draft.value) event.preventDefault();
});

export function ModelView(): JSX.Element {
  const live = useLive(async (client, signal) => (await client.modelText({ signal })).text, [], 5000);
  return (
    <>
      <PageTitle title="Model" about="Edit it, see what would change, then apply it. The service keeps running." />
      <Answered live={live}>{(running) => <Editor running={running} />}</Answered>
    </>
  );
}

function Editor({ running }: { running: string }): JSX.Element {
  const action = useAction();
  const [tried, setTried] = useState<{ text: string; change: ModelChange }>();
  const text = draft.value?.text ?? running;
  const base = draft.value?.base ?? running;
  const change = tried?.text === text || (tried?.change.applied && !draft.value) ? tried?.change : undefined;
  const canApply = draft.value !== undefined && change?.applied === false;

  function edit(typed: string): void {
    draft.value = typed === running ? undefined : { text: typed, base };
  }

  function send(dryRun: boolean): Promise<void> {
    return action.run(async (client) => {
      setTried({ text, change: await client.setModel(text, { dryRun }) });
      if (dryRun) return undefined;
      if (draft.value?.text === text) draft.value = undefined;
      return "The new model is running.";
    });
  }

  return (
    <div class="workbench">
      <textarea
        aria-label="The model, as YAML"
        spellcheck={false}
        wrap="off"
        rows={Math.min(40, Math.max(16, text.split("\n").length + 1))}
        value={text}
        onInput={(event) => edit(event.currentTarget.value)}
      />
      <Card title={change?.applied ? "What changed" : "What would change"}>
        {base !== running && (
          <p class="banner alarm">The running model has changed since you began. Applying replaces it.</p>
        )}
        {action.isBusy ? (
          <Empty>Replaying the history under this model…</Empty>
        ) : change ? (
          <Effects change={change} />
        ) : (
          !action.error && (
            <Empty>
              {draft.value
                ? "A dry run shows which flags would raise or clear."
                : "This is the running model. Edit it to try a change."}
            </Empty>
          )
        )}
        <Result of={action} />
        <div class="controls">
          <button
            type="button"
            class={canApply ? undefined : "primary"}
            disabled={!draft.value}
            onClick={() => send(true)}
          >
            Dry run
          </button>
          <button
            type="button"
            class={canApply ? "primary" : undefined}
            disabled={!canApply}
            onClick={() => send(false)}
          >
            Apply
          </button>
          <button type="button" class="plain" disabled={!draft.value} onClick={() => edit(running)}>
            Discard edits
          </button>
        </div>
      </Card>
    </div>
  );
}
