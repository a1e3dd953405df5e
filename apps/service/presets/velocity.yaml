# Fraud velocity: one payment counts against its card, the network address that it came from, and its merchant.
#
# A row is one attempt to pay:
#   time       when it was made
#   card       a token for the card, never its number
#   address    the IP address of the buyer
#   merchant   who was to be paid
#   amount     how much
#   status     optional: "declined" if it was refused
#
# Other column names need no edit: --field card=card_token --field address=ip

input:
  # `kind` keeps the three apart: their ids are card:..., address:... and merchant:...
  - { entity: card, kind: card, show: [merchant, amount] }
  - { entity: address, kind: address, show: [card, merchant] }
  - { entity: merchant, kind: merchant }

scores:
  # Recent attempts, for entities of all three kinds.
  attempts: { halfLife: 10m, weight: 1 }

  # `??` gives a field a default, and so lets a file do without it.
  spend: { halfLife: 1h, weight: amount, where: kind == "card" && (status ?? "approved") != "declined" }
  declines: { halfLife: 10m, weight: 1, where: kind == "merchant" && (status ?? "approved") == "declined" }

flags:
  # Many cards from one address: someone is finding out which stolen ones work.
  # To allow an office or a payment gateway, set the attribute `allowed` on its entity, for a time or for good.
  cardTesting:
    all:
      - { within: 10m, distinct: card, count: 5, where: kind == "address" }
      - not: { is: allowed }

  # A rule of the form "5 in 10 minutes" needs a window. A score has faded a little by the fifth, and stays under 5.
  rapidUse: { within: 10m, count: 5, where: kind == "card" }

  # The gap between the two levels keeps an entity near the line from raising again and again.
  highSpend: { score: spend, atLeast: 2000, clearBelow: 1000 }
  declineSpike: { score: declines, atLeast: 20, clearBelow: 5 }
