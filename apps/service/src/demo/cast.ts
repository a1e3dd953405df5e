export interface ShopService {
  name: string;
  team: string;
  dependsOn: string[];
  /** On a quiet day. */
  errorsPerMinute: number;
}

function team(name: string, dependsOn: string[], errorRates: Record<string, number>): ShopService[] {
  return Object.entries(errorRates).map(([service, errorsPerMinute]) => ({
    name: service,
    team: name,
    dependsOn,
    errorsPerMinute,
  }));
}

export const SERVICES = [
  ...team("platform", [], { gateway: 9, auth: 4, postgres: 1, queue: 2, cache: 1.5 }),
  ...team("buying", ["gateway", "auth", "postgres"], { checkout: 8, cart: 5, payments: 6, invoices: 1, coupons: 2 }),
  ...team("discovery", ["gateway", "cache"], { search: 10, catalog: 4, recommendations: 7, reviews: 2, images: 5 }),
  ...team("delivery", ["queue", "postgres"], { inventory: 3, shipping: 4, tracking: 2, returns: 1, email: 6 }),
];

interface KindOfChange {
  type: string;
  title: string;
  feature: string;
  /** The chance that it brings an incident, and the median lag if it does. The demo's `learn` has to find these. */
  risk: number;
  lagMinutes: number;
}

const kind =
  (type: string, lagMinutes: number) =>
  (feature: string, risk: number, title: string): KindOfChange => ({ type, title, feature, risk, lagMinutes });
const [deploy, config, migration] = [kind("deploy", 25), kind("config", 6), kind("migration", 80)];

export const CHANGES = [
  deploy("dependency-bump", 0.3, "Upgrade the HTTP client"),
  deploy("new-endpoint", 0.1, "Add a bulk endpoint"),
  deploy("refactor", 0, "Split the request handler"),
  deploy("bug-fix", 0, "Fix rounding in totals"),
  deploy("copy-change", 0, "Reword the error messages"),
  deploy("logging", 0, "Log slow requests"),
  config("pool-size", 0.2, "Shrink the connection pool"),
  config("feature-flag", 0, "Widen a rollout"),
  config("scaling", 0, "Add two replicas"),
  migration("schema-change", 0.45, "Change a column's type"),
  migration("backfill", 0, "Fill in missing regions"),
];

export const SYMPTOMS = ["Requests time out", "Error rate over budget", "Replies are slow", "Health checks fail"];
