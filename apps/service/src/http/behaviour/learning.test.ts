import { seededDiary } from "@ebbline/testkit/diary";
import { expect, test } from "vitest";
import { deploy, post } from "./deployment.fixture.ts";

const model = {
  outcomes: { bloating: { causes: { meal: { kernel: "lognormal", peak: "2h", within: "24h" } } } },
};
const { client, call, restart } = await deploy({ model });

const json = (body) => post(JSON.stringify(body));
const significant = ({ links }) => links.filter((link) => link.significant).map(({ feature }) => feature);

test("the service learns while it reads and ingests, and keeps what it learned through a crash", async () => {
  const { rows, causes } = seededDiary({ seed: 1, people: 30, days: 60, foods: 40 });
  const shiftMs = Date.now() - rows.at(-1).time;
  await call("/v1/events", json(rows.map((row) => ({ ...row, time: row.time + shiftMs }))));

  let learning = true;
  const fits = Promise.all([client.learn(), client.learn()]).finally(() => {
    learning = false;
  });
  let served = 0;
  for (; learning; served++) {
    expect((await call("/v1/events", json({ entity: "guest", type: "walk" }))).status).toBe(200);
    expect((await call("/v1/why", json({ outcome: "bloating" }))).status).toBe(200);
  }
  const [learned, again] = await fits;
  expect(served).toBeGreaterThan(1);
  expect(significant(learned)).toEqual(expect.arrayContaining(causes));
  expect(learned.notes.join()).toContain("associations in time");
  expect(significant(again)).toEqual(significant(learned));

  await restart("SIGKILL");
  expect((await call("/v1/links")).body.links).toEqual(again.links);
  const { body } = await call("/v1/why", json({ outcome: "bloating", entities: ["person-0"] }));
  expect(body.unexplained).toBeLessThan(1);
});
