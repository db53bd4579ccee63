id: id3-tree
topic: trees
title: {en: Growing a tree with ID3, zh: 用 ID3 算法生成决策树}
solver: trees.whole
question:
  en: <setting> The table lists the training set $D$ of 10 <things>. Grow a decision tree from it with ID3, which splits each node on the attribute with the largest information gain.
  zh: <setting>下表是由 10 <things>组成的训练集 $D$。请用 ID3 算法生成决策树：每个节点都按信息增益最大的属性划分。
stories: [loans, weather, spam, fraud]
# The second attribute is the root in a third of the variants, so asking about it gives nothing away.
given: {focus: 2, second: largest}
draw:
  attributes: {shuffle: [a, b, c]}
  # The class follows a hidden score, so that the data makes sense and the tree stays small.
  wx: {from: 2, to: 3}
  wy: {from: 1, to: 2}
  wz: {from: 1, to: 2}
  shift: {from: -1, to: 1}
  bar: wx + wy + wz + shift
  rows:
    count: 10
    distinct: true
    each:
      x: {one_of: [0, 1, 2]}
      y: {one_of: [0, 1, 2]}
      z: {one_of: [0, 2]}
      label: wx * x + wy * y + wz * z > bar
# With two splits, the last part's gain is the branch's whole entropy, so such trees are kept to a minority.
require: [2 <= splits <= 3, splits == 3 or shift == 0]
waive: [ties]
hide: [splits]
parts:
  - {ask: gain.<attributes.2>, marks: 2}
  - {ask: tree, marks: 6}
  - {ask: second-gain, marks: 1}
closing:
  en: Starting from “<split>”, ID3 fits all ten rows with <splits> splits. At each node it took the best split there, and it never went back to change one.
  zh: ID3 从“<split>”出发，用 <splits> 次划分就把十个样本全部分对了。它在每个节点只取当前最好的划分，从不回头修改。
