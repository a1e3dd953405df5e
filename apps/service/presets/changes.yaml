# Which change broke the service?
#
# A row is one change or one incident:
#   entity     the service that was changed, or that had the incident
#   time       when the change went live, or the incident began
#   type       deploy, config, flag, migration or incident
#   features   for a change: what it touched, such as service:payments;schema;dependency-bump
#   weight     optional: the size of the change, where 1 is usual
#
# The numbers below are first guesses. `ebbline learn changes.csv --model changes --out mine.yaml` fits them.

input:
  # In a CSV file, semicolons part the features. In JSON they may be a list.
  fields: { features: 'split(features ?? "", ";")' }

outcomes:
  incident:
    causes:
      # A deploy takes a while to roll out. A setting or a flag acts at once. A migration can bite hours later.
      deploy: { kernel: lognormal, peak: 10m, spread: 1.2, within: 6h }
      config: { kernel: exponential, halfLife: 15m, within: 6h }
      flag: { kernel: exponential, halfLife: 15m, within: 6h }
      migration: { kernel: lognormal, peak: 1h, spread: 1.2, within: 24h }
    prior: 0.05
    # Any service's change can be the cause. To count only a service's own and those of the services that it depends
    # on, list them in an attribute and write `scope: { related: dependsOn }`.
    scope: all

# The service learns from the events that it keeps, and incidents are rare.
storage: { keep: 365d }
