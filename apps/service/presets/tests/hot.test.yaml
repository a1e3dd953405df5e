model: ../hot.yaml

tests:
  - name: a fresh post overtakes an older, larger one
    timeline:
      - at: 0s
        events: [{ entity: old, type: like, weight: 10, category: news }]
      - at: 12h
        events:
          - { entity: fresh, type: share, category: news }
          - { entity: match, type: comment, category: sport }
        expect:
          scores: { old: { hot: 7.5 }, fresh: { hot: 8 } }
          top:
            - { score: hot, entities: [fresh, old, match] }
            - { score: hot, group: sport, entities: [match] }

  - name: a newcomer is rising faster than a steady favourite
    timeline:
      - at: 0s
        events: [{ entity: steady, type: view, weight: 5 }]
        repeat: { times: 168, every: 1h }
      - at: 7d
        events: [{ entity: newcomer, type: like, weight: 4 }]
        expect:
          top:
            - { score: hot, entities: [steady, newcomer] }
            - { score: hot, over: baseline, min: 10, entities: [newcomer, steady] }

  - name: trending lasts until the score has halved
    timeline:
      - at: 0s
        events: [{ entity: post, type: view, weight: 50 }]
      - at: 1d
        expect:
          transitions:
            - { entity: post, kind: raised, name: trending, at: 0s }
            - { entity: post, kind: cleared, name: trending, at: 6h }
