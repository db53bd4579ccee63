id: mean-point
topic: clustering
title: {en: The mean point, zh: 均值点}
solver: mean-point
question: {en: "The points are <points.1:point> and <points.2:point>.", zh: "两个点是 <points.1:point> 和 <points.2:point>。"}
given: {features: [x, y]}
draw:
  points: {items: [{from: 2, to: 9}, {from: 2, to: 9}], count: 2, distinct: true}
parts:
  - {ask: mean.x, marks: 1}
