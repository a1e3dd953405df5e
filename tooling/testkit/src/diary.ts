import { seededRandom } from "./random.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const START_MS = Date.UTC(2026, 0, 1);
const MEAL_HOURS = [8, 13, 19];

export interface DiaryOptions {
  seed: number;
  people?: number;
  days?: number;
  foods?: number;
  /** For each true cause, the chance that eating it brings the symptom. */
  strengths?: number[];
  /** The median lag of a symptom that has a cause. */
  lagMs?: number;
  /** Symptoms a day that have no cause. They too tend to come soon after mealtimes. */
  backgroundPerDay?: number;
}

export interface DiaryRow {
  entity: string;
  time: number;
  type: "meal" | "bloating";
  features: string[];
  /** For a symptom with a cause: the time of that meal. No model reads it. */
  causeMs?: number;
}

/**
 * A food diary with known causes, in order of time and to the minute. It is made to mislead: foods differ in how
 * popular they are, each belongs mostly to one mealtime, and symptoms with no cause follow the clock.
 */
export function seededDiary(options: DiaryOptions): { rows: DiaryRow[]; causes: string[] } {
  const { people = 1, days = 365, foods = 200, strengths = [0.7, 0.6, 0.5] } = options;
  const { lagMs = 3 * HOUR_MS, backgroundPerDay = 0.3 } = options;
  const random = seededRandom(options.seed);
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const below = (count: number): number => Math.floor(random() * count);
  const toMinute = (ms: number): number => Math.round(ms / 60_000) * 60_000;

  const menus = MEAL_HOURS.map((_, meal) =>
    Array.from({ length: foods }, (_, food) => (food % MEAL_HOURS.length === meal ? 4 : 1) / (food + 20)),
  );
  const pick = (menu: number[]): number => {
    let left = random() * menu.reduce((sum, weight) => sum + weight);
    let food = 0;
    while (food < foods - 1 && left >= menu[food]) left -= menu[food++];
    return food;
  };
  // Causes come from the commoner quarter: no method can convict a food that is hardly ever eaten.
  const culprits = new Map<number, number>();
  while (culprits.size < strengths.length) {
    const food = below(Math.max(strengths.length, foods / 4));
    if (!culprits.has(food)) culprits.set(food, strengths[culprits.size]);
  }

  const rows: DiaryRow[] = [];
  for (let person = 0; person < people; person++) {
    const entity = `person-${person}`;
    for (let day = 0; day < days; day++) {
      MEAL_HOURS.forEach((hour, meal) => {
        const usualMs = START_MS + day * DAY_MS + hour * HOUR_MS;
        const time = toMinute(usualMs + 0.6 * HOUR_MS * normal());
        const eaten = [...new Set(Array.from({ length: 2 + below(4) }, () => pick(menus[meal])))];
        rows.push({ entity, time, type: "meal", features: eaten.map(foodName) });
        if (eaten.some((food) => random() < (culprits.get(food) ?? 0))) {
          const afterMs = lagMs * Math.exp(0.3 * normal());
          rows.push({ entity, time: toMinute(time + afterMs), type: "bloating", features: [], causeMs: time });
        }
        // Twice as many follow dinner as either of the other meals.
        if (random() < (backgroundPerDay * (meal === 2 ? 2 : 1)) / 4) {
          rows.push({ entity, time: toMinute(usualMs + (2 + normal()) * HOUR_MS), type: "bloating", features: [] });
        }
      });
    }
  }
  return { rows: rows.sort((row, other) => row.time - other.time), causes: [...culprits.keys()].map(foodName) };
}

function foodName(food: number): string {
  return `food-${food}`;
}
