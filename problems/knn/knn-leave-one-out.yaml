id: knn-leave-one-out
topic: knn
title: {en: Choosing K by leave-one-out, zh: 用留一法选择 K}
solver: knn.leave-one-out
question:
  en: "<story> Choose between $K = 1$ and $K = 3$ by leave-one-out: classify each point by a majority vote of its nearest neighbours among the other six."
  zh: <story>用留一法在 $K = 1$ 和 $K = 3$ 之间作选择：每次留出一个样本，在其余六个中找最近邻，按多数投票对它分类。
stories:
  - use: spam
    words:
      story: {en: A mail filter judges a message by how many sales words it has., zh: 某邮件过滤器根据促销词的个数来判断邮件。}
      x1: {en: Sales words, zh: 促销词个数}
  - use: cancer
    words:
      story: {en: A clinic judges a tumour by its diameter., zh: 某门诊根据直径来判断肿瘤的良恶性。}
      x1: {en: Diameter (mm), zh: 直径（mm）}
  - use: fraud
    words:
      story: {en: A bank judges a card payment by how far from home it was made., zh: 某银行根据刷卡地点与住址的距离来判断交易。}
      x1: {en: From home (km), zh: 离家距离（km）}
given: {features: [x1], ks: [1, 3]}
draw:
  positions: {from: 2, to: 90, count: 7, distinct: true, sort: true}
  labels:
    one_of:
      - [second, second, second, first, second, first, first]
      - [second, second, first, second, first, first, first]
      - [second, first, second, second, first, first, first]
      - [second, first, second, second, second, first, first]
      - [second, second, first, first, first, second, first]
      - [second, second, second, first, first, second, first]
      - [second, second, first, first, second, first, first]
  held: {one_of: [P2, P3, P4, P5, P6]}
parts:
  - {ask: nearest, marks: 1}
  - ask: vote
    prompt: {en: "Which class do those three neighbours give <held>?", zh: 这三个邻居把 <held> 判为哪一类？}
    marks: 1
  - {ask: error.1, marks: 2}
  - {ask: error.3, marks: 2}
  - {ask: best, marks: 1}
closing:
  en: Had each point been allowed to vote for itself, $K = 1$ would have looked perfect. With each point left out its error rate is <error.1>, against <error.3> for $K = 3$, so <best> is the better bet for new cases.
  zh: 如果允许样本给自己投票，$K = 1$ 会显得毫无差错。留出之后它的错误率是 <error.1>，而 $K = 3$ 的是 <error.3>，所以对新样本更值得选用 <best>。
