id: id-column
topic: trees
title: {en: The trap of an ID column, zh: ID 列的陷阱}
solver: trees.id-column
question:
  en: <setting> The table counts the <n> <things> in $D$ by “<attribute>” and by class. By mistake the column “<id>”, which is different in every row, has also been left among the attributes.
  zh: <setting>下表按“<attribute>”统计了 $D$ 中的 <n> <things>。由于疏忽，每行取值都不同的“<id>”一列也被当成了属性。
stories: [loans, weather, spam, fraud]
draw:
  attribute: {one_of: [a, b, c]}
  # Sizes whose reciprocals are short decimals, so that rounding 1/n cannot move the ID column's IV.
  n: {one_of: [20, 25]}
  q1: {from: 0, to: 2}
  p2: {from: 1, to: 5}
  q2: {from: 1, to: 4}
  p3: {from: 0, to: 2}
  q3: {from: 2, to: 6}
  p1: n - q1 - p2 - q2 - p3 - q3
  table: [[p1, q1], [p2, q2], [p3, q3]]
require: [p1 >= 5]
balance: by-ratio
parts:
  - {ask: gain.id, marks: 2}
  - {ask: iv.id, marks: 1}
  - {ask: gain.<attribute>, marks: 2}
  - {ask: iv.<attribute>, marks: 1}
  - {ask: by-ratio, marks: 1}
  - {statements: many-values, marks: 2}
closing:
  en: A new row would match no branch of “<id>”, so the sure remedy is to remove that column.
  zh: 新样本在“<id>”上找不到对应的分支，所以根本的办法是事先去掉这一列。
