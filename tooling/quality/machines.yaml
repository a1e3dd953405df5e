# Which errors come before which failures, in errors.csv and failures.csv of a fleet of machines.

input:
  - { source: "errors*", entity: machineID, time: datetime, type: errorID }
  - { source: "failures*", entity: machineID, time: datetime, type: failure }

outcomes:
  # The model is not told which types are failures, nor how long they take.
  "*":
    causes:
      "*": { kernel: uniform, within: 3d }
