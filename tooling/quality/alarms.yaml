# Which kinds of alarm set off which others, on a network's devices. One row is one alarm.

input:
  entity: device_id
  time: start_timestamp
  timeUnit: s
  type: alarm_id # With no features, the id is also the alarm's one feature.

outcomes:
  "*":
    causes:
      "*": { kernel: exponential, halfLife: 1m, within: 10m }
    # Alarms run from root causes to symptoms, and an operator's graph also names the causes of causes.
    chains: true
