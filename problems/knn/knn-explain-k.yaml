id: knn-explain-k
topic: knn
title: {en: How K shapes the decision boundary, zh: K 值如何影响决策边界}
solver: knn.two-ks
question:
  en: <story> A new <case> lies at <query:point>. It is the query, and is to be classified from these labelled points.
  zh: <story>待测样本是位于 <query:point> 的新<case>，要根据下列已标注的样本对它分类。
stories: [cancer, spam, fraud, faces]
given: {features: [x1, x2], small: 1, large: 5}
draw:
  query: {from: 4, to: 7, count: 2}
  points: {items: [{from: 2, to: 9}, {from: 2, to: 9}], count: 6, distinct: true}
  labels: {shuffle: [first, first, first, first, second, second, second, second], count: 6}
require: [min(distance) > 0, vote.small != vote.large]
parts:
  - {ask: vote.large, marks: 2}
  - {statements: voting, marks: 2}
  - marks: 3
    prompt:
      en: Explain how the choice of K affects the decision boundary, what goes wrong at each extreme, and how you would choose K.
      zh: 说明 K 的取值如何影响决策边界，K 过小或过大各有什么问题，以及应当如何选择 K。
    written:
      model:
        en: With a small K each training point controls the space around it, so the boundary is jagged and bends round every noisy point. The model overfits. With a larger K many points vote, so one stray point is outvoted and the boundary is smoother. If K is too large, real local structure is blurred and the commonest class wins nearly everywhere. The model underfits. Choose K by its error on held-out data, for example by cross-validation, since the error on the training set always favours K = 1.
        zh: K 较小时，每个训练样本都支配着自己周围的区域，边界曲折，会绕着每个噪声点走，容易过拟合。K 较大时，投票的样本多，个别异常点会被多数票压过，边界更平滑。但 K 过大会抹掉真实的局部结构，使样本最多的类别几乎处处获胜，造成欠拟合。应根据留出数据上的误差（例如交叉验证）来选择 K，因为训练误差总是偏向 K = 1。
      rubric:
        - {en: A small K gives a jagged boundary that is sensitive to noise (overfitting)., zh: K 小则边界复杂，对噪声敏感（过拟合）。}
        - {en: "A large K gives a smooth boundary, but can blur local structure and favour the commonest class (underfitting).", zh: K 大则边界平滑，但可能模糊局部结构、偏向多数类（欠拟合）。}
        - {en: "K is chosen on held-out data, not by training error.", zh: 应在留出的数据上选择 K，而不是看训练误差。}
