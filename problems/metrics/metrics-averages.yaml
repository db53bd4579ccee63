id: metrics-averages
topic: metrics
title: {en: Averaging metrics over three classes, zh: 多分类的宏平均与微平均}
solver: metrics.averages
question:
  en: <story> Its results on a test set are in this confusion matrix.
  zh: <story>它在测试集上的混淆矩阵如下。
given: {classes: [common, middling, rare]}
stories:
  - words:
      story: {en: "A model sorts scans into normal, benign and malignant.", zh: 某模型把影像分为正常、良性、恶性三类。}
      common: {en: normal, zh: 正常}
      middling: {en: benign, zh: 良性}
      rare: {en: malignant, zh: 恶性}
  - words:
      story: {en: "A mail filter sorts messages into normal mail, adverts and phishing.", zh: 某邮件过滤器把邮件分为正常、广告、钓鱼三类。}
      common: {en: normal, zh: 正常}
      middling: {en: advert, zh: 广告}
      rare: {en: phishing, zh: 钓鱼}
  - words:
      story: {en: "A weather model forecasts each day as dry, rainy or stormy.", zh: 某气象模型把每天的天气预报为无雨、小雨或暴雨。}
      common: {en: dry, zh: 无雨}
      middling: {en: rainy, zh: 小雨}
      rare: {en: stormy, zh: 暴雨}
  - words:
      story: {en: "A lender's model predicts whether a loan will be repaid on time, repaid late or end in default.", zh: 某贷款机构用模型预测贷款是按期还清、逾期还清还是违约。}
      common: {en: on time, zh: 按期}
      middling: {en: late, zh: 逾期}
      rare: {en: default, zh: 违约}
draw:
  matrix:
    - [{from: 42, to: 66}, {from: 1, to: 4}, {from: 0, to: 1}]
    - [{from: 4, to: 9}, {from: 16, to: 27}, {from: 1, to: 2}]
    - [{from: 3, to: 7}, {from: 3, to: 7}, {from: 4, to: 8}]
# Swapping FP with FN leaves every F1 right. The requirement makes it show in the other parts.
waive: [swapped-fp-fn]
require: [macro.precision - macro.recall > 0.02, micro - macro.f1 > 0.03]
parts:
  - {ask: tn.rare}
  - {ask: precision.rare, prompt: {en: Find the precision for “<rare>”., zh: 求“<rare>”类的精确率。}}
  - {ask: recall.rare, prompt: {en: Find the recall for “<rare>”., zh: 求“<rare>”类的召回率。}}
  - {ask: macro.recall, marks: 2}
  - {ask: macro.f1, marks: 2}
  - {ask: micro}
closing:
  en: The micro average, <micro>, is carried by the large class “<common>”. Macro F1 is only <macro.f1>, because it gives an equal say to “<rare>”, whose recall is just <recall.rare:percent>. Report a macro average when the rare classes matter.
  zh: 微平均（<micro>）主要由样本最多的“<common>”类决定。宏平均 F1 只有 <macro.f1>，因为“<rare>”类在其中占同样的分量，而模型只找出了该类的 <recall.rare:percent>。少数类重要时，应当报告宏平均。
