# A symptom diary: which meal brought the bloating?
#
# A row is one meal or one symptom:
#   entity     whose diary it is
#   time       when it was eaten, or began
#   type       meal or bloating
#   features   for a meal: what was in it, such as dairy;wheat;size:large
#   weight     optional: the size of the portion, where 1 is usual
#
# The numbers below are first guesses. `ebbline learn diary.csv --model diary --out mine.yaml` fits them to a diary.
# What it finds are associations in time: something to take to a doctor, and no diagnosis.

input:
  # In a CSV file, semicolons part the features. In JSON they may be a list.
  fields: { features: 'split(features ?? "", ";")' }

outcomes:
  # For another symptom, copy this entry under that symptom's type.
  bloating:
    causes:
      # Likeliest two hours after eating, and possible for a day.
      meal: { kernel: lognormal, peak: 2h, spread: 0.75, within: 24h }
    # The chance that a food brings the symptom. Any other food starts at `prior`.
    links: { dairy: 0.6 }
    prior: 0.05
    scope: entity
    # With `entity`, each person's feedback moves only their own links.
    learn: global
    rules: [{ type: meal, feature: "size:large", multiply: 1.5 }]

# The service learns from the events that it keeps, and a diary grows slowly.
storage: { keep: 730d }
