id: follow-tree
topic: trees
title: {en: Following a decision tree, zh: 用决策树进行分类}
solver: trees.following
question:
  en: <setting> It uses the tree below, in which “<amount>” is given <unit>. Classify the cases in the table.
  zh: <setting>所用的决策树如下，其中“<amount>”指<unit>。请对表中的样本进行分类。
stories: [loans, {use: weather, draw: {threshold: {from: 60, to: 85, step: 5}}}, spam, fraud]
draw:
  threshold: {from: 25, to: 60, step: 5}
  tree:
    one_of:
      - {amount: {"<=": {a: {a1 a2: {b: {b1: pos, b2: {c: {c1: pos, c3: neg}}, b3: neg}}, a3: neg}}, ">": neg}}
      - {a: {a1: {c: {c1: pos, c3: {amount: {"<=": pos, ">": neg}}}}, a2: {amount: {"<=": {b: {b1 b2: pos, b3: neg}}, ">": neg}}, a3: neg}}
      - {amount: {"<=": {b: {b1: pos, b2 b3: {a: {a1 a2: pos, a3: neg}}}}, ">": {c: {c1: {a: {a1: pos, a2 a3: neg}}, c3: neg}}}}
      - {b: {b1: {a: {a1 a2: pos, a3: {amount: {"<=": pos, ">": neg}}}}, b2 b3: {amount: {"<=": {c: {c1: pos, c3: neg}}, ">": neg}}}}
  cases:
    count: 5
    distinct: true
    each:
      gap: {one_of: [-17, -12, -8, -3, -1, 0, 0, 1, 4, 9]}
      amount: threshold + gap
      a: {one_of: [a1, a2, a3]}
      b: {one_of: [b1, b2, b3]}
      c: {one_of: [c1, c3]}
require: [others]
balance: prediction
parts:
  - {ask: prediction, marks: 1}
  - {ask: tests, marks: 1}
  - {ask: others, marks: 2}
  - {statements: splits, marks: 2}
original:
  threshold: 30
  tree: {amount: {"<=": {a: {a1 a2: {b: {b1: pos, b2: {c: {c1: pos, c3: neg}}, b3: neg}}, a3: neg}}, ">": neg}}
  cases: [{amount: 26, a: a1, b: b2, c: c1}]
source:
  question:
    en: A mother proposes a match to her daughter, who decides whether to meet him by the tree below. Questioned, the mother says that he (P1) is 26 and handsome, has a medium income, and works in the tax office as a civil servant.
    zh: 母亲给女儿介绍对象，女儿按下面的决策树决定见不见。母亲回答说：对方（P1）26 岁，挺帅，收入中等，是在税务局上班的公务员。
  words:
    pos: {en: meet, zh: 见, also: [meet him, 见面, 去见]}
    neg: {en: decline, zh: 不见, also: [not meet, don't meet]}
    amount: {en: Age, zh: 年龄}
    a: {en: Looks, zh: 长相}
    a1: {en: handsome, zh: 帅}
    a2: {en: average, zh: 中等}
    a3: {en: ugly, zh: 丑}
    b: {en: Income, zh: 收入}
    b1: {en: high, zh: 高}
    b2: {en: medium, zh: 中}
    b3: {en: low, zh: 低}
    c: {en: Civil servant, zh: 公务员}
    c1: {en: "yes", zh: 是}
    c3: {en: "no", zh: 否}
  parts: [{ask: prediction, marks: 1}, {ask: tests, marks: 1}, {statements: splits, marks: 2}]
  note:
    en: The source text calls looks a continuous attribute. It is split by a subset of its values, so it is discrete; only age is continuous. The dialogue gives one path, and the leaves off that path are filled in here.
    zh: 原文称“长相”是连续值。它是按取值的子集划分的，所以是离散属性；只有年龄是连续属性。对话只给出了一条路径，其余叶节点是这里补全的。
