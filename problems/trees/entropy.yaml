id: entropy
topic: trees
title: {en: The entropy of a set, zh: 集合的信息熵}
solver: trees.entropy
question:
  en: <setting> The sets <A> and <B> are the training rows that reach two nodes of its decision tree. The table counts them by class.
  zh: <setting>到达其决策树某两个节点的训练样本分别构成集合 <A> 和 <B>，各类样本的数量如下表。
given: {classes: [x, y, z]}
words:
  A: {en: A, zh: A, also: [node A, set A, 节点A, 集合A]}
  B: {en: B, zh: B, also: [node B, set B, 节点B, 集合B]}
stories:
  - words:
      setting: {en: A bank grades loan applications by risk., zh: 某银行按风险给贷款申请分级。}
      x: {en: low risk, zh: 低风险}
      y: {en: medium risk, zh: 中风险}
      z: {en: high risk, zh: 高风险}
  - words:
      setting: {en: A mail program sorts messages into three folders., zh: 某邮件程序把来信分到三个文件夹。}
      x: {en: personal, zh: 私人}
      y: {en: work, zh: 工作}
      z: {en: spam, zh: 垃圾}
  - words:
      setting: {en: A forecasting service predicts the next day's weather., zh: 某气象服务要预测次日的天气。}
      x: {en: sunny, zh: 晴}
      y: {en: overcast, zh: 阴}
      z: {en: rainy, zh: 雨}
draw:
  nodes:
    each:
      A: [{from: 1, to: 12}, {from: 1, to: 6}, {from: 0, to: 4}]
      B: [{from: 0, to: 4}, {from: 1, to: 12}, {from: 1, to: 6}]
balance: purer
parts:
  - {ask: entropy.A, marks: 2}
  - {ask: entropy.B, marks: 2}
  - {ask: purer, marks: 1}
  - {statements: entropy, marks: 2}
original: {nodes: {a: [6, 3, 1]}}
source:
  question:
    en: An attribute $a$ sends 10 rows down three branches, 6 to x, 3 to y and 1 to z. Their classes are not given.
    zh: 属性 $a$ 把 10 个样本分到三个分支：6 个走向 x，3 个走向 y，1 个走向 z。样本的类别未知。
  words: {x: x, y: y, z: z}
  parts:
    - ask: entropy.a
      marks: 2
      prompt: {en: "Find the entropy of this split, counting each branch as one class.", zh: 把每个分支看作一类，求这一划分的信息熵。}
    - {ask: most, marks: 1}
    - {statements: entropy, marks: 2}
  note:
    en: The source text calls each term $p \log_2 p$ the entropy of a branch, and works out a gain from them. Those terms are negative, which no entropy is. Their negated sum, 1.295, is the intrinsic value IV(a). The gain cannot be found without the rows' classes, and could be anything from 0 to 1.295.
    zh: 原文把每一项 $p \log_2 p$ 称为分支的熵，并据此计算信息增益。这些项都是负数，不可能是熵；它们之和的相反数 1.295 其实是固有值 IV(a)。不知道样本的类别就无法求出信息增益，它可以低至 0，也可以高至 1.295。
