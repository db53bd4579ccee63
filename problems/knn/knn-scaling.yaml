id: knn-scaling
topic: knn
title: {en: How scaling changes the neighbour, zh: 特征缩放对最近邻的影响}
solver: knn.scaling
question:
  en: <story> Find the query's nearest neighbour before and after min-max scaling.
  zh: <story>分别找出最小-最大归一化前后待测样本的最近邻。
stories:
  - words:
      story:
        en: A lender compares a new applicant, the query, with four past borrowers.
        zh: 某贷款机构把一位新申请人（待测样本）与四位老客户作比较。
      x1: {en: Years in work, zh: 工龄（年）}
      x2: {en: Weekly income, zh: 日收入（元）}
  - words:
      story:
        en: A bank compares a new card payment, the query, with four earlier ones.
        zh: 某银行把一笔新的信用卡交易（待测样本）与此前的四笔作比较。
      x1: {en: Payments that day, zh: 当日交易笔数}
      x2: {en: Amount, zh: 金额（元）}
  - words:
      story:
        en: A mail filter compares a new message, the query, with four stored ones.
        zh: 某邮件过滤器把一封新邮件（待测样本）与四封已存邮件作比较。
      x1: {en: Links, zh: 链接数}
      x2: {en: Words, zh: 字数}
given: {features: [x1, x2]}
draw:
  # The ranges are round numbers, so that every scaled value is a short decimal.
  low: {from: 1, to: 4}
  base: {from: 300, to: 600, step: 50}
  step: {one_of: [10, 20, 25]}
  u1: {from: 1, to: 4}
  u2: {from: 6, to: 9}
  u: {from: 1, to: 9}
  v1: {from: 2, to: 9}
  v2: {from: 11, to: 18}
  v: {from: 1, to: 19}
  flip: {one_of: [0, 1]}
  points:
    - [low + 10 * flip, base + step * v1]
    - [low + 10 * (1 - flip), base + step * v2]
    - [low + u1, base]
    - [low + u2, base + step * 20]
  query: [low + u, base + step * v]
  names: {shuffle: [P1, P2, P3, P4]}
  point: {one_of: [P1, P2, P3, P4]}
# A shift of both points cancels in their distance.
waive: [minimum-kept]
parts:
  - {ask: nearest.raw, marks: 1}
  - {ask: scaled.query.2, marks: 1}
  - ask: distance.<point>
    prompt: {en: "After scaling, find the distance from the query to <point>.", zh: 求归一化之后待测样本到 <point> 的距离。}
    marks: 2
  - {ask: nearest.scaled, marks: 2}
  - {statements: scaling, marks: 2}
closing:
  en: Before scaling, “<x2>” dominated the distances, only because its range is <range.2> and that of “<x1>” is <range.1>. After scaling, both ranges are 1.
  zh: 缩放之前，“<x2>”主导着距离，只因为它的极差是 <range.2>，而“<x1>”的只有 <range.1>；缩放之后，两者的极差都是 1。
