# Account health: who has had a bad month, and who has had a bad year.
#
# A row is one incident:
#   entity   the account that it hit, or a list of them
#   time     when it ended
#   hours    how long it lasted
#
# Other column names need no edit: --entity-field account --field "hours=minutes / 60"

scores:
  # An incident adds 1, and 1 more for each 3 hours. A tenth of that remains after the window.
  short: { window: 30d, weight: 1 + hours / 3 }
  long: { window: 365d, weight: 1 + hours / 3 }

flags:
  # Any incident in the last 30 days, or so many before them that the score is still 1.
  # The score alone would not do: after a one-hour incident it is under 1 in less than four days.
  short:
    any:
      - { within: 30d }
      - { score: short, atLeast: 1 }

  # A major incident in the last year, or smaller ones that keep coming.
  long:
    any:
      - { within: 365d, where: hours >= 3 }
      - { score: long, atLeast: 2 }
