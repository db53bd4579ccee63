id: c45-tree
topic: trees
title: {en: Growing a tree with C4.5, zh: 用 C4.5 算法生成决策树}
solver: trees.whole
question:
  en: <setting> The table lists the training set $D$ of 11 <things>. Grow a decision tree from it with C4.5.
  zh: <setting>下表是由 11 <things>组成的训练集 $D$。请用 C4.5 算法生成决策树。
stories: [loans, weather, spam, fraud]
given: {criterion: c4.5}
draw:
  attributes: {shuffle: [a, b, c]}
  # The class follows a hidden score, in which a three-valued and a two-valued attribute are close rivals.
  wx: {from: 4, to: 5}
  wy: {one_of: [0, 0, 1]}
  shift: {from: -3, to: 3}
  bar: wx + wy + 3 + shift
  rows:
    count: 11
    distinct: true
    each:
      x: {one_of: [0, 1, 2]}
      y: {one_of: [0, 1, 2]}
      z: {one_of: [0, 2]}
      label: wx * x + wy * y + 3 * z > bar
  # Chance alone makes the root differ from ID3's too seldom.
  contrast: {from: 0, to: 1}
require: [2 <= splits <= 3, contrast == 0 or id3 != split]
waive: [ties]
hide: [splits, id3]
parts:
  - {ask: iv.<attributes.1>, marks: 1}
  - ask: average-gain
    marks: 2
    prompt: {en: Find the average of the three attributes' information gains at the root., zh: 求根节点上三个属性的信息增益的平均值。}
  - {ask: tree, marks: 6}
