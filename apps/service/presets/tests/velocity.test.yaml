model: ../velocity.yaml

tests:
  - name: the fifth card from one address is card testing
    timeline:
      - at: 0s
        events: &fourCards
          - { card: c1, address: 203.0.113.9, merchant: shop, amount: 1 }
          - { card: c2, address: 203.0.113.9, merchant: shop, amount: 1 }
          - { card: c3, address: 203.0.113.9, merchant: shop, amount: 1 }
          - { card: c4, address: 203.0.113.9, merchant: shop, amount: 1 }
        repeat: { times: 2, every: 1m } # Eight payments, but only four cards.
        expect:
          flags: { "address:203.0.113.9": { cardTesting: false } }
      - at: 2m
        events: &fifthCard
          - { card: c5, address: 203.0.113.9, merchant: shop, amount: 1 }
        expect:
          flags:
            "address:203.0.113.9": { cardTesting: true }
            "merchant:shop": { cardTesting: false }

  - name: an allowed address is not flagged until its allowance ends
    timeline:
      - at: 0s
        set: { entity: "address:203.0.113.9", attrs: { allowed: true }, for: 5m }
        events: *fourCards
      - at: 2m
        events: *fifthCard
        expect:
          flags: { "address:203.0.113.9": { cardTesting: false } }
      - at: 6m
        expect:
          flags: { "address:203.0.113.9": { cardTesting: true } }

  - name: one payment a minute raises at the fifth
    timeline:
      - at: 0s
        events: [{ card: c1, address: 198.51.100.4, merchant: shop, amount: 20 }]
        repeat: { times: 5, every: 1m }
        expect:
          scores: { "card:c1": { attempts: 4.374 } }
          transitions: [{ entity: "card:c1", kind: raised, name: rapidUse, at: 4m }]

  - name: a declined payment is not spending
    timeline:
      - at: 0s
        events:
          - { card: c1, address: 198.51.100.4, merchant: shop, amount: 1500 }
          - { card: c1, address: 198.51.100.4, merchant: shop, amount: 900, status: declined }
        expect:
          scores: { "card:c1": { spend: 1500 }, "merchant:shop": { declines: 1 } }
          flags: { "card:c1": { highSpend: false } }
