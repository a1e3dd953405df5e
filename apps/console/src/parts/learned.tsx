import type { Link, LinksAnswer } from "@ebbline/client";
import type { JSX } from "preact";
import { KernelChart } from "../charts/kernel-chart.tsx";
import { count, fraction } from "../format/numbers.ts";
import { span } from "../format/times.ts";
import { listLength, More } from "../navigation/list-length.tsx";
import { adjust, route } from "../navigation/route.ts";
import { Card, Empty, Notes } from "./card.tsx";
import { Choice } from "./choice.tsx";

/** The links and lags of one outcome, with a choice of the others. */
export function Learned({ links, outcomes, notes }: LinksAnswer): JSX.Element {
  const shown = outcomes.find(({ outcome }) => outcome === route.value.params.outcome) ?? outcomes[0];
  if (!shown)
    return (
      <Card title="No links yet">
        <Empty>No outcome has happened.</Empty>
        <Notes notes={notes} />
      </Card>
    );
  const { outcome, prior, kernels, backgroundPerMs } = shown;
  const own = links.filter((link) => link.outcome === outcome);
  const length = listLength("links", 15);
  const chance = backgroundPerMs ? ` With no cause at all, it comes about every ${span(1 / backgroundPerMs)}.` : "";
  return (
    <div class="stack">
      <Card
        title={`What comes before ${outcome === "*" ? "any outcome" : outcome}`}
        about={`Each feature's strength, with its 95% interval. One that is not listed counts as ${fraction(prior)}.${chance}`}
        controls={
          <Choice
            label="Outcome"
            options={outcomes.map((each) => ({ value: each.outcome }))}
            value={outcome}
            onChange={(value) => adjust({ outcome: value })}
          />
        }
      >
        {own.length === 0 ? (
          <Empty>No feature has a link yet. Links come from the model, from history, and from confirming causes.</Empty>
        ) : (
          <LinkTable links={own.toSorted((a, b) => +b.significant - +a.significant).slice(0, length)} />
        )}
        {own.length > length && <More param="links" shown={length} />}
        <Notes notes={notes} />
      </Card>
      <Card title="How long it takes" about="How well each lag fits, by type of cause.">
        <div class="tiles">
          {kernels.map((kernel) => (
            <KernelChart key={kernel.type} {...kernel} />
          ))}
        </div>
      </Card>
    </div>
  );
}

function LinkTable({ links }: { links: Link[] }): JSX.Element {
  const most = Math.max(...links.map(({ interval, strength }) => Math.max(interval[1], strength))) || 1;
  const place = (value: number): string => `${(100 * value) / most}%`;
  return (
    <table class="links">
      <thead>
        <tr>
          <th>Feature</th>
          <th colSpan={2}>Strength</th>
          <th class="end wide-only">Typical lag</th>
          <th class="end wide-only">Seen</th>
        </tr>
      </thead>
      <tbody>
        {links.map((link) => (
          <tr key={link.feature} class={link.significant ? "significant" : undefined}>
            <td class="feature">
              <b>{link.feature}</b> <span class="quiet">{evidenceOf(link)}</span>
            </td>
            <td class="figure">
              {fraction(link.strength)}{" "}
              <span class="quiet wide-only">{`(${link.interval.map((end) => end.toFixed(2)).join(" to ")})`}</span>
            </td>
            <td class="plot">
              <span class="interval">
                <i style={{ left: place(link.interval[0]), width: place(link.interval[1] - link.interval[0]) }} />
                <b style={{ left: place(link.strength) }} />
              </span>
            </td>
            <td class="end wide-only">{link.lagMs === undefined ? "–" : span(link.lagMs)}</td>
            <td class="end figure wide-only">{count(link.exposures)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function evidenceOf(link: Link): string {
  const { confirmed, rejected } = link;
  const verdicts = [confirmed > 0 && `confirmed ${count(confirmed)}×`, rejected > 0 && `rejected ${count(rejected)}×`];
  return [findingOf(link), ...verdicts].filter(Boolean).join(", ");
}

function findingOf({ significant, exposures, via, confoundedWith, onlyWith }: Link): string {
  if (!significant) return exposures === 0 ? "not tested against history" : "could be chance";
  if (via !== undefined) return `acts only through ${via}`;
  if (confoundedWith) return `cannot be told from ${confoundedWith.join(", ")}`;
  return onlyWith === undefined ? "stronger than chance" : `only together with ${onlyWith}`;
}
