id: text-multinomial
topic: bayes
title: {en: Classifying a text by its word counts, zh: 多项式朴素贝叶斯：按词频分类}
solver: text-bayes
question:
  en: "<records> Classify a new <document> $x$ by multinomial naive Bayes. Its words are “<query>”."
  zh: <records>请用多项式朴素贝叶斯对新的<document> $x$ 分类，它所含的词是“<query>”。
stories: [mail, reviews, news]
given: {compare: scores}
draw:
  size: {from: 2, to: 4}
  rest: {from: 2, to: 4}
  texts:
    each:
      target: {count: size, items: [{one_of: [w1, w2]}, {one_of: [w1, w3, w4, w5]}, {one_of: [w1, w2, w3]}]}
      other: {count: rest, items: [{one_of: [w5, w6]}, {one_of: [w2, w3, w4, w6]}, {one_of: [w4, w5, w6]}]}
  repeated: {one_of: [w1, w2, w3, w4, w5, w6]}
  single: {one_of: [w1, w2, w3, w4, w5, w6]}
  query: [repeated, single, repeated]
# Both words of the query are in the vocabulary, so each has a likelihood in each class.
require: [single != repeated, size != rest, count(likelihood) == 4]
balance: prediction
parts:
  - {ask: likelihood.1.target, marks: 2}
  - {ask: score.target, marks: 2}
  - {ask: score.other, marks: 2}
  - {ask: prediction, marks: 1}
closing:
  en: The word “<repeated>” occurs twice, so its likelihood is in each score twice, and that of “<single>” once. The order of the words played no part in choosing “<prediction>”.
  zh: “<repeated>”出现了两次，所以它的似然在每个得分中都乘了两次，“<single>”的似然只乘一次。判为“<prediction>”只取决于这些次数，与词序无关。
