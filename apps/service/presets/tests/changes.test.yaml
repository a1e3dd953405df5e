model: ../changes.yaml

tests:
  - name: a deploy of one service can explain an incident in another
    timeline:
      - at: 0s
        events: [{ entity: checkout, type: deploy, features: ["service:checkout"] }]
      - at: 4h
        events: [{ entity: payments, type: deploy, features: ["service:payments"] }]
      - at: 4h10m
        expect:
          why:
            - outcome: incident
              entity: checkout
              causes: [{ entity: payments, score: 0.05 }, { entity: checkout }]

  - name: an hour on, a migration is likelier than a flag that was turned at the same time
    timeline:
      - at: 0s
        events:
          - { entity: search, type: flag }
          - { entity: search, type: migration }
      - at: 1h
        expect:
          why: [{ outcome: incident, entity: search, causes: [{ type: migration }, { type: flag }] }]
