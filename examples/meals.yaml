input:
  features: [food, size]

outcomes:
  bloating:
    causes:
      meal: { kernel: lognormal, peak: 2h, spread: 0.75, within: 24h }
    links: { "food:milk": 0.6, "food:beans": 0.4 }
    rules: [{ feature: "size:large", multiply: 1.5 }]
