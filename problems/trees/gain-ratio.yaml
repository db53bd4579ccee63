id: gain-ratio
topic: trees
title: {en: Information gain and gain ratio, zh: 信息增益与信息增益率}
solver: trees.gain-ratio
question:
  en: <setting> The training set $D$ has <n> <things>. The table counts them by class for each value of three attributes, one of which is to be the root of a decision tree.
  zh: <setting>训练集 $D$ 包含 <n> <things>。下表按三个属性的取值分别统计了各类别的样本数，现要从中选出决策树的根节点。
stories: [loans, weather, spam, fraud]
draw:
  attributes: {shuffle: [a, b, c]}
  # The first attribute has three values, the second has two and a similar gain, and the third tells little.
  p1: {from: 4, to: 8}
  p2: {from: 2, to: 4}
  p3: {one_of: [0, 0, 0, 0, 1]}
  q1: {one_of: [0, 0, 0, 1]}
  q2: {from: 1, to: 3}
  q3: {from: 3, to: 5}
  p: p1 + p2 + p3
  q: q1 + q2 + q3
  n: p + q
  strays: {from: 1, to: 2}
  others: {one_of: [0, 1, 1]}
  weak_p: {from: 2, to: 4}
  weak_q: {from: 1, to: 3}
  tables:
    - [[p1, q1], [p2, q2], [p3, q3]]
    - [[p - strays, others], [strays, q - others]]
    - [[weak_p, weak_q], [p - weak_p, q - weak_q]]
# Screening would refuse most draws that fail the second condition, and takes far longer.
require: [abs(p - q) >= 2, p3 + q1 < 2 and n != 15 and n != 18]
parts:
  - {ask: entropy, marks: 2}
  - {ask: after.<attributes.1>, marks: 2}
  - {ask: gain.<attributes.1>, marks: 1}
  - {ask: iv.<attributes.1>, marks: 2}
  - {ask: ratio.<attributes.1>, marks: 1}
  - {ask: id3, marks: 1}
  - {ask: c45, marks: 1}
