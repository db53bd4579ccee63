topics:
  models: Other models
points:
  point: Point
  query: Query $q$
  the-query: the query
  class: Class
  scaled: The scaled features
  min-max: Each feature is scaled by the minimum and maximum of the training points, without the query.
  z-score: Each feature is scaled by the mean and standard deviation (dividing by $n$) of the training points, without the query.
  constant: "**The same value in every row: <features>.** Scaling would divide by 0, and such a feature cannot tell the rows apart, so it is left out."
  uneven: Every point needs one coordinate for each feature, one label and a name of its own. Make the lists the same length.
