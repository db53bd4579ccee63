# Each story names its two classes and its cases, and has an opening sentence. The ROC problems use them too.
stories:
  screening:
    words:
      story: {en: A model screens people for a disease., zh: 某模型用于疾病筛查。}
      cases: {en: people, zh: 名受检者}
      positive: {en: ill, zh: 患病, also: [sick, diseased, 阳性]}
      negative: {en: healthy, zh: 健康, also: [well, 阴性]}
  spam:
    words:
      story: {en: A mail filter picks out spam., zh: 某邮件过滤器用于识别垃圾邮件。}
      cases: {en: messages, zh: 封邮件}
      positive: {en: spam, zh: 垃圾邮件, also: [junk, 垃圾]}
      negative: {en: normal, zh: 正常邮件, also: [ham, not spam, 正常]}
  fraud:
    words:
      story: {en: A bank's model watches card payments for fraud., zh: 某银行用模型检测信用卡欺诈。}
      cases: {en: payments, zh: 笔交易}
      positive: {en: fraud, zh: 欺诈, also: [fraudulent, 欺诈交易]}
      negative: {en: genuine, zh: 正常, also: [not fraud, 正常交易]}
  loans:
    words:
      story: {en: A lender's model predicts which loans will end in default., zh: 某贷款机构用模型预测哪些贷款会违约。}
      cases: {en: past loans, zh: 笔历史贷款}
      positive: {en: default, zh: 违约, also: [defaulted]}
      negative: {en: repaid, zh: 按期还款, also: [no default, 未违约]}
  faces:
    words:
      story: {en: A face recognition model searches a photo album for pictures of its owner., zh: 某人脸识别模型在相册中查找主人本人的照片。}
      cases: {en: photos, zh: 张照片}
      positive: {en: owner, zh: 本人}
      negative: {en: someone else, zh: 他人, also: [other]}
  weather:
    words:
      story: {en: A weather model warns of storms a day ahead., zh: 某气象模型提前一天预报暴雨。}
      cases: {en: days, zh: 天的记录}
      positive: {en: storm, zh: 有暴雨, also: [暴雨]}
      negative: {en: no storm, zh: 无暴雨}
statements:
  which-metric:
    - text: {en: "To miss as few positives as possible, we should aim for the highest recall.", zh: 要尽量少漏掉正例，应追求最高的召回率。}
      why: {en: "Recall is the share of the positives that are found, so it falls with every miss.", zh: 召回率是正例中被找出的比例，每多一次漏报，它就会下降。}
      true: true
      group: misses
    - text: {en: "To miss as few positives as possible, we should aim for the highest precision.", zh: 要尽量少漏掉正例，应追求最高的精确率。}
      why: {en: Misses are false negatives. They lower recall and do not appear in precision., zh: 漏报是假反例，它降低的是召回率，并不出现在精确率的公式中。}
      true: false
      group: misses
    - text: {en: A precision of 1 guarantees that there are no false alarms., zh: 精确率为 1，就能保证没有误报。}
      why: {en: "Precision is TP/(TP + FP), which is 1 only when FP is 0.", zh: 精确率是 TP/(TP + FP)，只有 FP 为 0 时才等于 1。}
      true: true
      group: precision
    - text: {en: "In screening, precision is the share of healthy people who are not wrongly diagnosed.", zh: 在疾病筛查中，精确率是健康人中没有被误诊的比例。}
      why: {en: "That is specificity. Precision is the share of those flagged who really are ill. The source text differs here: it loosely explains precision as avoiding wrong diagnoses.", zh: 那是特异度。精确率是被判为阳性的人中确实患病的比例。原文的说法与此不同：它把精确率笼统地解释为“不误诊”。}
      true: false
      group: precision
    - text: {en: "If 0.1% of payments are fraud, an accuracy of 99.9% guarantees that most fraud is found.", zh: 若欺诈交易只占 0.1%，99.9% 的准确率就能保证大多数欺诈被查出。}
      why: {en: "Calling every payment genuine scores just as much, and finds no fraud.", zh: 把所有交易都判为正常也能达到这个准确率，却查不出任何欺诈。}
      true: false
      group: accuracy
    - text: {en: "When positives are rare, a model that finds none of them can still have a high accuracy.", zh: 正例稀少时，一个正例也找不出的模型仍可能有很高的准确率。}
      why: {en: "It is right on every negative, and they are nearly all the cases.", zh: 它把负例全部判对，而负例占了绝大多数。}
      true: true
      group: accuracy
    - text: {en: Calling every case positive always gives a recall of 1., zh: 把所有样本都判为正类，召回率总是 1。}
      why: {en: "Nothing is missed. But every negative becomes a false alarm, so recall alone cannot judge a model.", zh: 这样没有任何漏报。但每个负例都成了误报，所以不能只凭召回率评价模型。}
      true: true
      group: recall
    - text: {en: Only a model that makes no errors has a recall of 1., zh: 只有完全不出错的模型，召回率才是 1。}
      why: {en: "Calling every case positive misses nothing, however many false alarms it raises.", zh: 把所有样本都判为正类就没有漏报，误报再多，召回率也是 1。}
      true: false
      group: recall
    - text: {en: Adding true negatives to a test set can raise F1., zh: 往测试集中添加真反例，可以提高 F1。}
      why: {en: "F1 is built from TP, FP and FN alone.", zh: F1 只由 TP、FP 和 FN 决定。}
      true: false
      group: f1
    - text: {en: Swapping the numbers of false positives and false negatives leaves F1 unchanged., zh: 把假正例和假反例的个数对调，F1 不变。}
      why: {en: "In $2\\mathrm{TP}/(2\\mathrm{TP} + \\mathrm{FP} + \\mathrm{FN})$, FP and FN have the same weight.", zh: "在 $2\\mathrm{TP}/(2\\mathrm{TP} + \\mathrm{FP} + \\mathrm{FN})$ 中，FP 与 FN 的权重相同。"}
      true: true
      group: f1
    - text: {en: "If precision rises by 0.1 and recall falls by 0.1, F1 always stays the same.", zh: 精确率升高 0.1、召回率降低 0.1 时，F1 总是不变。}
      why: {en: "That holds for the ordinary mean. F1 is 0.5 for 0.5 and 0.5, but 0.48 for 0.6 and 0.4.", zh: 算术平均才是这样。两者都是 0.5 时 F1 为 0.5，变成 0.6 和 0.4 后 F1 为 0.48。}
      true: false
      group: mean
    - text: {en: F1 is never above the ordinary mean of precision and recall., zh: F1 绝不会高于精确率与召回率的算术平均。}
      why: {en: "The harmonic mean stays near the smaller value. For 1 and 0.1 it is about 0.18, against 0.55.", zh: 调和平均靠近较小的那个数。两者为 1 和 0.1 时，F1 约为 0.18，算术平均却是 0.55。}
      true: true
      group: mean
    - text: {en: Raising the score needed for a positive prediction can reduce the number of misses., zh: 提高判为正类所需的得分阈值，可以减少漏报。}
      why: {en: "A higher threshold flags fewer cases, so it can only add misses.", zh: 提高阈值会使判为正类的样本变少，漏报只增不减。}
      true: false
      group: threshold
    - text: {en: Lowering the score needed for a positive prediction can lower the accuracy., zh: 降低判为正类所需的得分阈值，可能使准确率下降。}
      why: {en: It does so whenever the newly flagged cases hold more negatives than positives., zh: 只要新判为正类的样本中负例多于正例，准确率就会下降。}
      true: true
      group: threshold
