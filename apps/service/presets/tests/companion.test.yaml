model: ../companion.yaml

# Thresholds are drawn at random, so these tests give ranges that hold for every seed.
tests:
  - name: it waits for silence, and an open loop brings it sooner
    start: 2026-06-01T05:00Z
    timeline:
      - at: 0s
        events:
          - { entity: calm, type: message, zone: UTC }
          - { entity: waiting, type: message, zone: UTC }
      - at: 1h
        events: [{ entity: waiting, type: openLoop, topic: the interview }]
        expect:
          desires: { calm: { reachOut: 0.0915 }, waiting: { reachOut: 0.3915 } }
      - at: 8h
        expect:
          firings: { calm: { reachOut: 0 } }
      - at: 16h30m # Past 0.85 nothing can hold it back.
        expect:
          firings: { waiting: { reachOut: [1, 2] } }

  - name: it keeps quiet through the person's own night
    start: 2026-06-01T21:00+09:00
    timeline:
      - at: 0s
        events: [{ entity: person, type: openLoop, zone: Asia/Tokyo }]
      - at: 1h
        events: [{ entity: person, type: openLoop }]
        repeat: { times: 2, every: 1h }
      - at: 2026-06-02T08:00+09:00
        expect:
          transitions:
            - { entity: person, kind: fired, name: reachOut, at: [2026-06-02T06:00+09:00, 2026-06-02T07:00+09:00] }

  - name: it gives up after three, until they write again
    timeline:
      - at: 0s
        events: [{ entity: person, type: message }]
      - at: 30d
        events: [{ entity: person, type: message }]
        expect:
          firings: { person: { reachOut: 3 } }
      - at: 60d
        expect:
          firings: { person: { reachOut: 6 } }

  - name: a snooze holds it back
    timeline:
      - at: 0s
        events: [{ entity: person, type: message }]
        set: { entity: person, attrs: { snoozed: true }, for: 7d }
      - at: 7d
        expect:
          firings: { person: { reachOut: 0 } }
      - at: 14d
        expect:
          firings: { person: { reachOut: 3 } }
