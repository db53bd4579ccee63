id: text-bernoulli
topic: bayes
title: {en: Classifying a text by the words it has and lacks, zh: 伯努利朴素贝叶斯：按词是否出现分类}
solver: text-bayes
question:
  en: "<records> Classify a new <document> $x$ by Bernoulli naive Bayes. Its words are “<query>”."
  zh: <records>请用伯努利朴素贝叶斯对新的<document> $x$ 分类，它所含的词是“<query>”。
stories: [reviews, news, mail]
given: {model: bernoulli, compare: scores}
draw:
  size: {from: 3, to: 5}
  rest: {from: 2, to: 3}
  texts:
    each:
      target: {count: size, items: [{one_of: [w1, w1, w3]}, {one_of: [w1, w3, w4]}, {one_of: [w1, w4, w6]}]}
      other: {count: rest, items: [{one_of: [w6, w6, w4]}, {one_of: [w3, w4, w6]}, {one_of: [w1, w3, w6]}]}
  query: {shuffle: [w1, w3, w4, w6], count: 2}
balance: prediction
parts:
  - {ask: likelihood.1.target, marks: 2}
  - {ask: score.target, marks: 2}
  - {ask: score.other, marks: 2}
  - {ask: prediction, marks: 1}
closing:
  en: The new <document> is classed as “<prediction>” by the words that it lacks, as well as by “<query.1>” and “<query.2>”. The multinomial model would ignore the missing words and count every repeat, so it could disagree.
  zh: 判为“<prediction>”，依据的不只是出现了的“<query.1>”和“<query.2>”，还有没出现的词。多项式模型不看没出现的词，却计入每一次重复，所以可能得出不同的结论。
