# Hot rankings: what is popular now, overall and in each category, and what is taking off.
#
# A row is one interaction:
#   entity     the post, product or page
#   time       when it happened
#   type       view, like, comment, share or downvote; any other counts as a view
#   weight     optional: how many of them the row stands for
#   category   optional: the list that the entity is also ranked in

input:
  attrs: [category]
  fields:
    # Quoted, because YAML would take ": " for the start of a mapping.
    points: 'type == "share" ? 8 : type == "comment" ? 5 : type == "like" ? 3 : type == "downvote" ? -3 : 1'

scores:
  # The front page. Points lose half of their worth every 6 hours.
  hot: { halfLife: 6h, weight: points * (weight ?? 1), groupBy: category }

  # What is usual for the entity. Ranking `hot` over `baseline` finds what is rising, however small it still is.
  baseline: { halfLife: 7d, weight: points * (weight ?? 1) }

flags:
  # The gap between the two levels keeps an entity near the line from raising again and again.
  trending: { score: hot, atLeast: 50, clearBelow: 25 }
