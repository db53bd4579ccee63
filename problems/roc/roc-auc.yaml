id: roc-auc
topic: roc
title: {en: The ROC curve and its area, zh: ROC 曲线与 AUC}
solver: roc
question:
  en: <story> The higher its score, the more it leans towards “<positive>”. These are its scores for <total> <cases>.
  zh: <story>得分越高，越倾向于判为“<positive>”。下表是它给 <total> <cases>打出的得分。
stories: [metrics/screening, metrics/spam, metrics/fraud, metrics/faces, metrics/loans, metrics/weather]
draw:
  p: {from: 5, to: 7}
  n: {from: 5, to: 8}
  total: p + n
  # Odd and even hundredths, so that no two scores tie.
  positives: {from: 0.25, to: 0.97, step: 0.02, count: p, distinct: true, sort: true}
  negatives: {from: 0.06, to: 0.82, step: 0.02, count: n, distinct: true, sort: true}
  rank: {from: 4, to: 7}
require: [rank != p, rank != n, max(negatives) > min(positives), auc > 0.55]
parts:
  - {ask: tpr, marks: 1}
  - {ask: fpr, marks: 1}
  - {ask: auc, marks: 3}
  - {statements: meaning, marks: 2}
closing:
  en: The threshold in (a) and (b) gives the one point marked $t$, which finds <tpr:percent> of the positives and wrongly flags <fpr:percent> of the negatives. The AUC of <auc> judges the whole ranking, whichever threshold is used.
  zh: (a)、(b) 中的阈值只对应曲线上的一个点（图中的 $t$）：找出 <tpr:percent> 的正例，同时误报 <fpr:percent> 的负例。AUC（<auc>）评价的则是整个排序，与选用哪个阈值无关。
