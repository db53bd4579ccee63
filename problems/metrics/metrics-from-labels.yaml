id: metrics-from-labels
topic: metrics
title: {en: Building a confusion matrix, zh: 由预测结果列出混淆矩阵}
solver: metrics.labels
question:
  en: <story> The table gives the actual class and the model's prediction for <total> <cases>.
  zh: <story>下表列出了 <total> <cases>的真实类别和模型的预测。
stories: [spam, screening, fraud, faces, loans, weather]
draw:
  total: {from: 22, to: 30, step: 2}
  # [actual, predicted], with right predictions twice as likely as wrong ones.
  labels:
    count: total
    one_of: [[positive, positive], [positive, positive], [negative, negative], [negative, negative], [negative, positive], [positive, negative]]
require: [tp > fp, tp > fn, tn > fp]
parts:
  - {ask: tp}
  - {ask: fp}
  - {ask: fn}
  - {ask: tn}
  - {ask: precision}
  - {ask: recall}
closing:
  en: As a check, <tp> + <fp> + <fn> + <tn> = <total>, so every case is counted once. Precision and recall share the same <tp> true positives. Precision divides them by their column, the predicted positives, and recall by their row, the actual positives.
  zh: 验算：<tp> + <fp> + <fn> + <tn> = <total>，每个样本恰好数了一次。精确率和召回率的分子都是这 <tp> 个真正例：精确率除以所在列之和（预测为正的样本数），召回率除以所在行之和（真实为正的样本数）。
