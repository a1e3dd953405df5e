import type { EntityState, Outline } from "@ebbline/client";
import { durationMs } from "@ebbline/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { span } from "../../format/times.ts";
import { Result } from "../../live/states.tsx";
import { useAction } from "../../live/use-action.ts";
import { chosen } from "../../navigation/route.ts";
import { Card } from "../../parts/card.tsx";
import { byName, Choice, Menu } from "../../parts/choice.tsx";

const SNOOZES = ["1h", "8h", "1d", "7d", "30d"].map((value) => ({ value, text: `for ${span(durationMs(value))}` }));

interface ActionsProps {
  state: EntityState;
  outline: Outline;
}

export function Actions({ state, outline }: ActionsProps): JSX.Element {
  const { scores, flags, desires } = outline;
  return (
    <div class="tiles">
      {flags.length + desires.length > 0 && <Snooze state={state} outline={outline} />}
      {scores.length + desires.length > 0 && <Reset state={state} outline={outline} />}
    </div>
  );
}

function Snooze({ state: { entity, attrs }, outline: { snoozes } }: ActionsProps): JSX.Element {
  const action = useAction();
  const [picked, setPicked] = useState("");
  const [duration, setDuration] = useState(SNOOZES[2]);
  const snooze = snoozes.find(({ attr }) => attr === picked) ?? snoozes[0];
  if (!snooze) {
    return (
      <Card title="Snooze" about="Nothing in this model can be snoozed yet.">
        <p class="quiet">
          Put <code>{"{ not: { is: snoozed } }"}</code> among a flag's <code>all</code>, or in a desire's{" "}
          <code>while</code>.
        </p>
      </Card>
    );
  }
  const { attr, holdsBack } = snooze;
  const isSet = Object.hasOwn(attrs, attr) && Boolean(attrs[attr]);
  const toggle = (): Promise<void> =>
    action.run(async (client) => {
      await client.setAttrs(
        entity,
        isSet ? { attrs: { [attr]: null } } : { attrs: { [attr]: true }, for: duration.value },
      );
      return isSet ? "The snooze is over." : `Snoozed ${duration.text}.`;
    });
  return (
    <Card
      title="Snooze"
      about={
        <>
          Sets <b>{attr}</b>, which holds back {holdsBack.join(", ")}.
        </>
      }
    >
      <div class="controls">
        <Choice
          label="Attribute"
          options={snoozes.map((each) => ({ value: each.attr }))}
          value={attr}
          onChange={setPicked}
        />
        {!isSet && (
          <Menu
            label="How long"
            options={SNOOZES}
            value={duration.value}
            onChange={(value) => setDuration(SNOOZES.find((each) => each.value === value) ?? duration)}
          />
        )}
        <button type="button" onClick={toggle}>
          {isSet ? "End the snooze" : "Snooze"}
        </button>
      </div>
      <Result of={action} />
    </Card>
  );
}

function Reset({ state: { entity }, outline }: ActionsProps): JSX.Element {
  const action = useAction();
  const resettable = [...outline.scores, ...outline.desires];
  const [picked, setPicked] = useState<string>();
  const { name } = chosen(resettable, picked);
  function reset(): void {
    if (!confirm(`Set ${name} to 0 for ${entity}? This cannot be undone.`)) return;
    void action.run(async (client) => {
      await client.reset(entity, { name });
      return `${name} starts again from 0.`;
    });
  }
  return (
    <Card title="Reset" about="Starts a score or a desire again from 0.">
      <div class="controls">
        <Menu label="What to reset" options={byName(resettable)} value={name} onChange={setPicked} />
        <button type="button" onClick={reset}>
          Reset…
        </button>
      </div>
      <Result of={action} />
    </Card>
  );
}
