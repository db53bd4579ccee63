id: naive-bayes-table
topic: bayes
title: {en: Naive Bayes from a table, zh: 由样本表作朴素贝叶斯分类}
solver: naive-bayes
question:
  en: <records> <case> $x$ = <query:point>. Classify it by naive Bayes.
  zh: <records><case> $x$ = <query:point>，请用朴素贝叶斯分类。
stories: [weather, loans, fraud]
given: {features: [a, b, c]}
draw:
  size: {from: 5, to: 8}
  rest: {from: 4, to: 6}
  examples:
    each:
      target: {count: size, items: [{one_of: [a1, a1, a2, a2, a3]}, {one_of: [b1, b1, b1, b2, b2]}, {one_of: [c1, c1, c1, c2, c2]}]}
      other: {count: rest, items: [{one_of: [a1, a2, a2, a3, a3]}, {one_of: [b1, b1, b2, b2, b2]}, {one_of: [c1, c1, c2, c2, c2]}]}
  query: [{one_of: [a1, a2, a2, a3]}, {one_of: [b1, b2]}, {one_of: [c1, c2]}]
require: [score.target * score.other > 0]
balance: prediction
parts:
  - {ask: likelihood.1.target, marks: 1}
  - {ask: score.target, marks: 2}
  - {ask: score.other, marks: 2}
  - {ask: posterior.target, marks: 1}
  - {ask: prediction, marks: 1}
closing:
  en: We classified <query:point> as “<prediction>” without looking for a row that matches it in full. Each attribute was counted on its own, which assumes that the attributes are independent within a class.
  zh: 我们把 <query:point> 判为“<prediction>”，并没有去找与它完全相同的样本，而是对每个属性单独计数。这样做的前提，是各属性在给定类别下条件独立。
original:
  features: [symptom, job]
  examples:
    cold: [[sneezing, nurse], [headache, builder], [sneezing, teacher]]
    allergy: [[sneezing, farmer]]
    concussion: [[headache, builder], [headache, teacher]]
  query: [sneezing, builder]
source:
  question:
    en: A clinic has recorded the symptom, job and diagnosis of six patients. A builder arrives sneezing, so $x$ = <query:point>. What does naive Bayes diagnose?
    zh: 某门诊记录了六位病人的症状、职业和确诊疾病。现在来了一位打喷嚏的建筑工人，即 $x$ = <query:point>。用朴素贝叶斯判断，他最有可能是什么疾病？
  words:
    symptom: {en: Symptom, zh: 症状}
    job: {en: Job, zh: 职业}
    sneezing: {en: sneezing, zh: 打喷嚏}
    headache: {en: headache, zh: 头痛}
    nurse: {en: nurse, zh: 护士}
    farmer: {en: farmer, zh: 农夫}
    builder: {en: builder, zh: 建筑工人}
    teacher: {en: teacher, zh: 教师}
    cold: {en: cold, zh: 感冒, also: [a cold]}
    allergy: {en: allergy, zh: 过敏}
    concussion: {en: concussion, zh: 脑震荡}
  parts:
    - {ask: likelihood.1.cold, marks: 1}
    - {ask: score.cold, marks: 2}
    - {ask: evidence, marks: 2}
    - {ask: posterior.cold, marks: 1}
    - {ask: prediction, marks: 1}
  note:
    en: The source text gives 66% for a cold. It divides by $P(<sneezing>)\,P(<builder>) = 1/6$, as if the attributes were independent overall, and its three posteriors then add up to only 2/3. They are independent only within a class, so the divisor is the sum of the scores, 1/9, and the posterior is 1. That certainty comes from two zero counts; with Laplace smoothing of the likelihoods it falls to $12/19 \approx 0.632$.
    zh: 原文得出感冒的概率为 66%。它以 $P(<sneezing>)\,P(<builder>) = 1/6$ 作分母，相当于假设两个属性在总体上独立，这样三个“后验概率”之和只有 2/3。属性只在给定类别下独立，分母应是得分之和 1/9，后验概率为 1。如此肯定的结论来自两个为 0 的计数；对似然作拉普拉斯平滑后，它降为 $12/19 \approx 0.632$。
