# A companion that decides when to write first: not on a schedule, never at night, and not for ever.
#
# A row is one thing that happened with a person:
#   entity   the person
#   time     when it happened
#   type     "message" when they write; "openLoop" when they leave something to ask about later
#   zone     optional: their time zone, such as Europe/Lisbon
#   topic    optional: what an open loop is about. It comes back with the firing

input:
  attrs: [zone]
  show: [topic]

desires:
  reachOut:
    # In silence the value climbs from 0 towards 1, and is 0.9 after a day.
    rise: { window: 24h }
    bumps:
      - { where: type == "openLoop", weight: 0.3 }

    # Each cycle draws a new threshold from this range, so the timing never feels mechanical.
    threshold: [0.55, 0.85]
    every: 30m
    cooldown: 60m

    # When they write, the value starts again from 0.
    resetOn: type == "message"

    # Nights and days are the person's own.
    timeZone: { attr: zone, default: America/New_York }
    quiet: { from: "22:00", to: "06:00" }
    maxPerDay: 4

    # After three firings with no reply, it sleeps until their next event.
    maxUnanswered: 3

    # For "leave me alone this week", set the attribute `snoozed` for 7d.
    while: { not: { is: snoozed } }
