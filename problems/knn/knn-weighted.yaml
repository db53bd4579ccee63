id: knn-weighted
topic: knn
title: {en: A vote weighted by distance, zh: 按距离加权投票}
solver: knn.weighted
question:
  en: <story> The query is a new <case> at <query:point>, and these are its five nearest neighbours. Classify it with $K = 5$, weighting the votes by distance.
  zh: <story>待测样本是位于 <query:point> 的新<case>，它最近的 5 个邻居如下。取 $K = 5$，按距离加权投票，对它分类。
stories: [spam, cancer, fraud, faces]
given: {features: [x1, x2], k: 5}
draw:
  query: {from: 4, to: 7, count: 2}
  points: {items: [{from: 2, to: 9}, {from: 2, to: 9}], count: 5, distinct: true}
  labels: {shuffle: [first, first, first, second, second, second], count: 5}
  point: {one_of: [P1, P2, P3, P4, P5]}
  luck: {from: 1, to: 2}
require:
  - min(distance) > 0
  # Left to chance, the weights would seldom overturn the majority.
  - vote.weighted != vote.plain or luck > 1
parts:
  - {ask: weight.<point>, marks: 1}
  - {ask: total.first, marks: 2}
  - {ask: total.second, marks: 2}
  - {ask: vote.weighted, marks: 1}
