id: roc-reading
topic: roc
title: {en: Reading a ROC curve, zh: 读懂 ROC 曲线}
solver: roc.reading
question:
  en: <story> This is its ROC curve on <total> <cases>, <positives> of them in the positive class, “<positive>”. The marked points are three thresholds, and each lies where two grid lines cross.
  zh: <story>下图是它在 <total> <cases>上的 ROC 曲线，其中 <positives> <cases>属于正类“<positive>”。图中标出的三个点对应三个阈值，都恰好位于网格线的交点上。
stories: [metrics/spam, metrics/screening, metrics/faces, metrics/loans]
draw:
  total: {one_of: [200, 400, 600, 800, 1000]}
  share: {one_of: [0.2, 0.25, 0.3, 0.4, 0.45, 0.55, 0.6, 0.7, 0.75]}
  positives: total * share
  negatives: total - positives
  points:
    each:
      A: [{one_of: [0.1, 0.2]}, {one_of: [0.4, 0.5, 0.6]}]
      B: [{one_of: [0.3, 0.4]}, {one_of: [0.7, 0.8]}]
      C: [{one_of: [0.5, 0.6, 0.7]}, {one_of: [0.9, 1]}]
  at: {one_of: [A, B, C]}
parts:
  - {ask: specificity}
  - {ask: precision.at, marks: 2, prompt: {en: Find the precision at point <at>., zh: 求 <at> 点的精确率。}}
  - {ask: auc, marks: 2}
  - {ask: most-accurate, marks: 2}
closing:
  en: With <positives> positives and <negatives> negatives, point <most-accurate> makes the fewest errors, but another mix of classes could favour another point. Specificity and AUC need only the curve; precision and accuracy also need the sizes of the classes.
  zh: 有 <positives> 个正例、<negatives> 个负例时，<most-accurate> 点出错最少；两类的比例一变，最好的点也可能改变。特异度和 AUC 只看曲线就能得到，精确率和准确率还要用到两类的样本数。
