id: roc-versus-pr
topic: roc
title: {en: "Is the larger AUC the better model?", zh: AUC 大的模型一定更好吗？}
solver: roc.models
question:
  en: <story> Two candidate models are tested on <total> <cases>, only <positives> of them in the positive class, “<positive>”. The one that is used must reach a recall of <recall>, with as few false alarms as possible.
  zh: <story>现用 <total> <cases>测试两个候选模型，其中只有 <positives> <cases>属于正类“<positive>”。实际使用时要求召回率达到 <recall>，同时误报越少越好。
words:
  A: {en: Model A, zh: 模型 A, also: [A]}
  B: {en: Model B, zh: 模型 B, also: [B]}
stories: [metrics/screening, metrics/fraud, metrics/loans]
draw:
  total: {one_of: [10000, 20000, 30000, 40000, 50000]}
  prevalence: {from: 0.02, to: 0.06, step: 0.01}
  positives: total * prevalence
  negatives: total - positives
  recall: {one_of: [0.9, 0.95]}
  low: {from: 0.1, to: 0.2, step: 0.01}
  gap: {from: 0.08, to: 0.22, step: 0.01}
  models: {shuffle: [A, B]}
  # The first curve climbs faster at the start, and the second reaches the recall sooner.
  curves:
    - [[{one_of: [0.01, 0.02]}, {from: 0.44, to: 0.82, step: 0.02}], [low + gap, recall]]
    - [[low / 2, {from: 0.5, to: 0.6, step: 0.02}], [low, recall]]
require: [abs(auc.A - auc.B) >= 0.005]
hide: [auc]
parts:
  - {ask: precision.A, marks: 2, prompt: {en: Find the precision of <A> at recall <recall>., zh: 求<A> 在召回率为 <recall> 时的精确率。}}
  - {ask: precision.B, marks: 2, prompt: {en: Find the precision of <B> at recall <recall>., zh: 求<B> 在召回率为 <recall> 时的精确率。}}
  - {ask: f1, marks: 1}
  - {statements: comparing, marks: 2}
original:
  models: [A, B]
  # An illustration: the areas are 0.95 and 0.85, and the curves cross at recall 0.9.
  curves: [[[0, 0.9], [0.27, 0.9], [0.73, 1]], [[0.3, 1]]]
source:
  question:
    en: On one test set, <A> has an AUC of 0.95 and <B> has an AUC of 0.85. Yet on their precision–recall curves, <B> has the higher precision wherever recall is above 0.9.
    zh: 在同一测试集上，<A> 的 AUC 为 0.95，<B> 的 AUC 为 0.85。但从精确率-召回率曲线看，召回率高于 0.9 时，<B> 的精确率反而更高。
  parts:
    - {statements: comparing, pick: 6, marks: 3}
  note:
    en: The source text says that a great many negatives flatten the ROC curve. They do not, since TPR and FPR are rates within a class. It is precision that falls. With TPR 0.9, FPR 0.01 and 0.1% of cases positive, it is only 0.083. The text also leaves its first question open. At equal recall, higher precision means a lower FPR, so the two ROC curves must cross.
    zh: 原文称大量负例会把 ROC 曲线“拉平”。其实不会，因为 TPR 和 FPR 都是类内的比例；真正下降的是精确率：TPR 为 0.9、FPR 为 0.01、正例占 0.1% 时，精确率只有 0.083。原文也没有回答它的第一问：召回率相同时，精确率更高就意味着 FPR 更低，所以两条 ROC 曲线必然交叉。
