id: knn-vote
topic: knn
title: {en: Classifying by the nearest neighbours, zh: KNN 分类决策}
solver: knn.two-ks
question:
  en: <story> Classify the query, a new <case> at <query:point>, from these labelled points.
  zh: <story>待测样本是位于 <query:point> 的新<case>，请根据下列已标注的样本对它分类。
stories: [spam, cancer, fraud, faces]
given: {features: [x1, x2], small: 3}
draw:
  query: {from: 4, to: 7, count: 2}
  points: {items: [{from: 1, to: 10}, {from: 1, to: 10}], count: 8, distinct: true}
  labels: {shuffle: [first, first, first, first, second, second, second, second]}
  large: {one_of: [5, 7]}
  point: {one_of: [P1, P2, P3, P4, P5, P6, P7, P8]}
  luck: {from: 1, to: 3}
require:
  - min(distance) > 0
  # Left to chance, K would change the class in under a third of the variants.
  - vote.small != vote.large or luck > 1
parts:
  - {ask: distance.<point>, marks: 1}
  - {ask: nearest.small, marks: 2}
  - {ask: vote.small, marks: 1}
  - {ask: vote.large, marks: 1}
  - {statements: effect-of-k, marks: 2}
original:
  query: [3, 4]
  points: [[2, 4], [4, 4], [3, 5], [3, 3], [5, 5]]
  labels: [first, first, second, second, first]
  large: 5
  point: P5
source:
  question:
    en: A query lies at <query:point> in the plane. These are its five nearest neighbours in the training set.
    zh: 在二维平面上，某待测样本位于 <query:point>。训练集中最近的 5 个邻居及其类别如下。
  words: {x1: x₁, x2: x₂, first: A, second: B}
  note:
    en: The source text gives A as the only answer at K = 3. Four points are at distance 1, two of each class. Of the four ways to take three of them, two elect A and two elect B, so both classes are right. At K = 5 the answer is A, by 3 votes to 2.
    zh: 原文认为 K = 3 时只能预测为 A。其实有四个样本的距离都是 1，两类各两个；从中取三个共有四种取法，两种得 A，两种得 B，所以两个答案都对。K = 5 时 A 以 3 比 2 胜出。
