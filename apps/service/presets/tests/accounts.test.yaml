model: ../accounts.yaml

tests:
  - name: a short incident flags the month, and never the year
    timeline:
      - at: 0s
        events: [{ entity: acme, hours: 1 }]
        expect:
          scores: { acme: { short: 1.333 } }
          flags: { acme: { short: true, long: false } }
      - at: 30d # A tenth of the score is left, and the boundary is included.
        expect:
          scores: { acme: { short: 0.1333 } }
          flags: { acme: { short: true } }
      - at: 31d
        expect:
          transitions:
            - { entity: acme, kind: raised, name: short, at: 0s }
            - { entity: acme, kind: cleared, name: short, at: 30d }

  - name: a major incident flags the whole year
    timeline:
      - at: 0s
        events: [{ entity: acme, hours: 3 }]
      - at: 334d
        expect:
          scores: { acme: { long: 0.2432 } }
          flags: { acme: { long: true } }
      - at: 366d
        expect:
          flags: { acme: { long: false } }

  - name: smaller incidents add up
    timeline:
      - at: 0s
        events: [{ entity: acme, hours: 2 }]
        repeat: { times: 3, every: 15d }
        expect:
          scores: { acme: { long: 4.562 } }
          transitions:
            - { entity: acme, kind: raised, name: short, at: 0s }
            - { entity: acme, kind: raised, name: long, at: 15d }
      - at: 200d
        expect:
          transitions:
            - { entity: acme, kind: cleared, name: short, at: 60d }
            - { entity: acme, kind: cleared, name: long, at: [160.71d, 160.73d] }
