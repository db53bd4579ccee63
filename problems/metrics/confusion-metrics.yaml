id: confusion-metrics
topic: metrics
title: {en: Metrics from a confusion matrix, zh: 由混淆矩阵计算评估指标}
solver: metrics
question:
  en: <story> It is tested on <total> <cases>, with these results.
  zh: <story>用 <total> <cases>进行测试，结果如下。
stories:
  - screening
  - fraud
  - weather
  - {use: spam, draw: {fp: {from: 7, to: 13}, fn: {from: 30, to: 50}}}
  - {use: faces, draw: {fp: {from: 7, to: 13}, fn: {from: 30, to: 50}}}
  - {use: loans, draw: {fp: {from: 7, to: 13}, fn: {from: 30, to: 50}}}
draw:
  total: {one_of: [300, 400, 500]}
  tp: {from: 26, to: 64}
  fp: {from: 27, to: 56}
  fn: {from: 3, to: 12}
  tn: total - tp - fp - fn
# Precision and recall stand well apart, so that no other mean of them is within 0.01 of F1.
require: [5 * abs(fp - fn) > 2 * tp + fp + fn]
parts:
  - {ask: accuracy, marks: 2}
  - {ask: precision, marks: 2}
  - {ask: recall, marks: 2}
  - {ask: specificity, marks: 2}
  - {ask: f1, marks: 1}
  - ask: always-negative
    prompt: {en: "What accuracy would a model get by always answering “<negative>”?", zh: 若全部预测为“<negative>”，准确率是多少？}
closing:
  en: "The model's accuracy is <accuracy:percent>, but always answering “<negative>” scores <always-negative:percent> without finding a single positive. So accuracy says little when the classes are unbalanced. Recall and precision say more: the model finds <recall:percent> of the positives, and <precision:percent> of its alarms are right."
  zh: 模型的准确率是 <accuracy:percent>，而全部预测为“<negative>”、一个正例也不找，准确率也有 <always-negative:percent>。可见类别不平衡时，准确率说明不了多少问题，还要看召回率和精确率：该模型找出了 <recall:percent> 的正例，判为正类的样本中有 <precision:percent> 是对的。
original: {total: 1000, tp: 80, fp: 20, fn: 20, tn: 880}
source:
  note:
    en: The source text's values are right. But here FP = FN, so precision, recall and F1 are all 0.8, and swapping them or taking an ordinary mean would go unnoticed. The all-negative model has recall 0, and its precision is 0/0, which is undefined.
    zh: 原文的数值是正确的。不过这里 FP = FN，精确率、召回率和 F1 都是 0.8，即使把前两者弄反或误用算术平均也看不出来。全部预测为阴性的模型召回率为 0，精确率为 0/0，没有定义。
