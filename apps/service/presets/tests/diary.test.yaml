model: ../diary.yaml

tests:
  - name: a meal two hours ago is likelier than the same one five minutes ago
    timeline:
      - at: 0s
        events: [{ entity: me, type: meal, features: [dairy] }]
      - at: 1h55m
        events: [{ entity: me, type: meal, features: [dairy] }]
      - at: 2h
        expect:
          why: [{ outcome: bloating, entity: me, causes: [{ at: 0s, score: 0.6 }, { at: 1h55m }] }]

  - name: a suspect food outranks a better-timed harmless one
    timeline:
      - at: 0s
        events: [{ entity: me, type: meal, features: [dairy] }]
      - at: 3h
        events: [{ entity: me, type: meal, features: [rice] }]
      - at: 5h
        expect:
          why: [{ outcome: bloating, entity: me, causes: [{ feature: dairy }, { feature: rice, score: 0.05 }] }]

  - name: a large meal counts for more, and someone else's not at all
    timeline:
      - at: 0s
        events:
          - { entity: me, type: meal, features: [rice, "size:large"] }
          - { entity: you, type: meal, features: [dairy] }
      - at: 2h
        expect:
          why: [{ outcome: bloating, entity: me, causes: [{ entity: me, score: 0.14625 }] }]
