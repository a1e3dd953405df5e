import { DAY_MS, END_MS } from "../streams/streams.ts";
import { LONG_RATE, MAJOR_HOURS, SHORT_RATE } from "./accounts.ts";
import { double, readCsv, type Sql } from "./duckdb.ts";

// Forward decay turns each score into a plain sum: weigh every event as of one fixed time, and scale the sum back.
const growth = (ratePerMs: number): string => `exp(${double(ratePerMs)} * (time - ${END_MS}))`;

function incidents(file: string): string {
  return `SELECT entity, time, hours, 1 + hours / 3 AS weight, ${growth(SHORT_RATE)} AS short_growth, ${growth(LONG_RATE)} AS long_growth
    FROM ${readCsv(file, { entity: "VARCHAR", time: "BIGINT", hours: "DOUBLE" })}`;
}

/**
 * How often each flag raises: at each event where it holds just after, and did not just before. Partitioning by a
 * 64-bit hash of the id is a fifth faster than by its text.
 */
export async function countRaises(sql: Sql, file: string): Promise<Record<string, number>> {
  const [raises] = await sql<Record<string, number>>(`
    WITH running AS (
      SELECT time, hours, weight,
        sum(weight * short_growth) OVER account / short_growth AS short,
        sum(weight * long_growth) OVER account / long_growth AS long,
        lag(time, 1, 0) OVER account AS last_time,
        coalesce(max(CASE WHEN hours >= ${MAJOR_HOURS} THEN time END)
          OVER (PARTITION BY id ORDER BY time ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0) AS last_major
      FROM (SELECT hash(entity) AS id, * FROM (${incidents(file)}))
      WINDOW account AS (PARTITION BY id ORDER BY time ROWS UNBOUNDED PRECEDING)
    )
    SELECT
      count_if(time - last_time > ${30 * DAY_MS} AND short - weight < 1)::INTEGER AS short,
      count_if(time - last_major > ${365 * DAY_MS} AND long - weight < 2 AND (hours >= ${MAJOR_HOURS} OR long >= 2))::INTEGER AS long
    FROM running`);
  return raises;
}

/** The highest of both scores at the last event. */
export async function topScores(sql: Sql, file: string, k: number): Promise<Record<string, unknown>> {
  const top = (name: string, ratePerMs: number): string => `(
    SELECT list({entity: entity, score: ${name} / (SELECT ${growth(ratePerMs)} FROM last)} ORDER BY ${name} DESC, entity)
    FROM (SELECT * FROM sums ORDER BY ${name} DESC, entity LIMIT ${k})) AS ${name}`;
  const [tops] = await sql<Record<string, unknown>>(`
    WITH sums AS MATERIALIZED (
      SELECT entity, sum(weight * short_growth) AS short, sum(weight * long_growth) AS long, max(time) AS time
      FROM (${incidents(file)}) GROUP BY entity
    ), last AS (SELECT max(time) AS time FROM sums)
    SELECT ${top("short", SHORT_RATE)}, ${top("long", LONG_RATE)}`);
  return tops;
}
