id: bayes-posterior
topic: bayes
title: {en: Updating a belief with Bayes' theorem, zh: 用贝叶斯定理求后验概率}
solver: bayes
question: <story>
given: {classes: [target, other]}
stories:
  - words:
      story:
        en: A mail filter has learnt that <prior:percent> of incoming messages are spam. The word “free” appears in <hit:percent> of spam and in <false_alarm:percent> of normal mail. A new message contains “free”.
        zh: 某邮件过滤器统计发现，来信中有 <prior:percent> 是垃圾邮件。“免费”一词出现在 <hit:percent> 的垃圾邮件和 <false_alarm:percent> 的正常邮件中。现收到一封含有“免费”的邮件。
      target: {en: spam, zh: 垃圾邮件, also: [垃圾, junk]}
      other: {en: normal, zh: 正常邮件, also: [正常, ham, not spam, 非垃圾邮件, 不是垃圾邮件]}
      seen: {en: free, zh: 免费}
  - words:
      story:
        en: Of the patients referred to a cancer clinic, <prior:percent> turn out to have cancer. A scan is positive for <hit:percent> of those who do and for <false_alarm:percent> of those who are healthy. A referred patient's scan is positive.
        zh: 转诊到某肿瘤门诊的人中，有 <prior:percent> 最终确诊患癌。患癌者中 <hit:percent> 的影像检查呈阳性，健康者中也有 <false_alarm:percent> 呈阳性。现有一位转诊者的检查结果为阳性。
      target: {en: cancer, zh: 患癌, also: [癌症, 患病]}
      other: {en: healthy, zh: 健康, also: [no cancer, 未患癌]}
      seen: {en: positive, zh: 阳性}
  - words:
      story:
        en: Of the card payments that a bank holds for review, <prior:percent> are fraud. An unfamiliar device is used for <hit:percent> of the fraudulent ones and for <false_alarm:percent> of the genuine ones. A held payment came from an unfamiliar device.
        zh: 某银行拦截待审的信用卡交易中，有 <prior:percent> 是欺诈交易。欺诈交易中 <hit:percent> 来自陌生设备，正常交易中这一比例为 <false_alarm:percent>。现有一笔待审交易来自陌生设备。
      target: {en: fraud, zh: 欺诈交易, also: [欺诈, fraudulent]}
      other: {en: genuine, zh: 正常交易, also: [正常, not fraud]}
      seen: {en: unfamiliar, zh: 陌生设备}
  - words:
      story:
        en: In a coastal town, <prior:percent> of spring days are rainy. The morning is overcast on <hit:percent> of rainy days and on <false_alarm:percent> of dry ones. This morning is overcast.
        zh: 某沿海小城的春季有 <prior:percent> 的日子会下雨。雨天中 <hit:percent> 的早晨是阴天，无雨的日子中这一比例为 <false_alarm:percent>。今天早晨是阴天。
      target: {en: rainy, zh: 下雨, also: [rain, 雨天, 有雨]}
      other: {en: dry, zh: 无雨, also: [no rain, 不下雨]}
      seen: {en: overcast, zh: 阴天}
draw:
  prior: {from: 0.1, to: 0.45, step: 0.01}
  hit: {from: 0.55, to: 0.95, step: 0.01}
  false_alarm: {from: 0.06, to: 0.45, step: 0.01}
balance: prediction
parts:
  - {ask: evidence, marks: 2}
  - {ask: posterior.target, marks: 2}
  - {ask: posterior.other, marks: 1}
  - {ask: prediction, marks: 1}
closing:
  en: The evidence favours “<target>”, by <hit:percent> to <false_alarm:percent>, but the priors favour “<other>”. Bayes' theorem weighs the one against the other, and here “<prediction>” comes out ahead.
  zh: 证据对“<target>”有利（<hit:percent> 对 <false_alarm:percent>），先验概率却对“<other>”有利。贝叶斯定理把两方面合在一起权衡，本题中胜出的是“<prediction>”。
original: {prior: 0.3, hit: 0.8, false_alarm: 0.1}
source:
  note:
    en: The source text says that spam wins because both its prior and its likelihood are higher. Its prior is the lower one, 0.3 against 0.7. Spam wins because the word is 8 times as likely in it, which outweighs prior odds of 3 to 7.
    zh: 原文称垃圾邮件的先验和似然都更高。其实它的先验概率较低（0.3 对 0.7）；之所以预测为垃圾邮件，是因为该词在垃圾邮件中出现的概率是正常邮件的 8 倍，足以抵消 3 比 7 的先验劣势。
