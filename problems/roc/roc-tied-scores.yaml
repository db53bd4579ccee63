id: roc-tied-scores
topic: roc
title: {en: A ROC curve with tied scores, zh: 得分相同时的 ROC 曲线}
solver: roc
question:
  en: <story> The higher its score, the more it leans towards “<positive>”. It reports only one decimal place, so some of these 12 <cases> have the same score.
  zh: <story>得分越高，越倾向于判为“<positive>”。得分只保留一位小数，所以下面 12 <cases>中有些得分相同。
stories:
  - use: metrics/loans
    given: {tie: 0.5}
    draw:
      positives: {sort: true, items: [tie, {one_of: [0.8, 0.9]}, {from: 0.6, to: 0.9, step: 0.1}, {from: 0.4, to: 0.8, step: 0.1}, {one_of: [0.2, 0.3, 0.4]}]}
      negatives: {sort: true, items: [tie, {from: 0.5, to: 0.8, step: 0.1}, {from: 0.3, to: 0.7, step: 0.1}, {from: 0.2, to: 0.6, step: 0.1}, {from: 0.1, to: 0.4, step: 0.1}, {one_of: [0.1, 0.2, 0.3]}, 0.1]}
  - use: metrics/screening
    given: {tie: 0.6}
    draw:
      positives: {sort: true, items: [tie, {one_of: [0.8, 0.9]}, {from: 0.6, to: 0.9, step: 0.1}, {from: 0.5, to: 0.8, step: 0.1}, {from: 0.3, to: 0.7, step: 0.1}, {one_of: [0.3, 0.4, 0.5]}]}
      negatives: {sort: true, items: [tie, {from: 0.5, to: 0.8, step: 0.1}, {from: 0.3, to: 0.7, step: 0.1}, {from: 0.2, to: 0.6, step: 0.1}, {from: 0.1, to: 0.4, step: 0.1}, {one_of: [0.1, 0.2]}]}
  - {use: metrics/spam, given: {tie: 0.7}}
  - {use: metrics/fraud, given: {tie: 0.6}}
draw:
  positives:
    sort: true
    items: [tie, {one_of: [0.8, 0.9]}, {one_of: [0.7, 0.8, 0.9]}, {one_of: [0.6, 0.7, 0.8]}, {from: 0.4, to: 0.9, step: 0.1}, {from: 0.3, to: 0.7, step: 0.1}, {one_of: [0.2, 0.3, 0.4]}]
  negatives:
    sort: true
    items: [tie, {from: 0.5, to: 0.8, step: 0.1}, {from: 0.2, to: 0.7, step: 0.1}, {from: 0.1, to: 0.5, step: 0.1}, {one_of: [0.1, 0.2, 0.3]}]
parts:
  - {ask: tpr}
  - {ask: fpr}
  - {ask: ordered-pairs, marks: 2}
  - {ask: tied-pairs}
  - {ask: auc}
closing:
  en: In the figure, $t$ is the point of (a) and (b), and the shaded area is the same <auc>. Cases with the same score move the curve up and across at once, and that diagonal step cuts its rectangle in half, just as each tied pair counts as half.
  zh: 图中的 $t$ 是 (a)、(b) 求出的点，阴影的面积同样是 <auc>。得分相同的正例和负例使曲线同时向上、向右移动，这段斜线把相应的矩形分成两半，正好对应同分的样本对各算半对。
