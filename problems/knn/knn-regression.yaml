id: knn-regression
topic: knn
title: {en: Predicting a number with KNN, zh: KNN 回归}
solver: knn.regression
question:
  en: <story> Use $K = <k>$.
  zh: <story>取 $K = <k>$。
stories:
  - words:
      story:
        en: A forecaster estimates the temperature at a village at <query:point>, the query, from six weather stations on the same map.
        zh: 预报员要根据同一张地图上六个气象站的记录，估计位于 <query:point> 的某村庄（待测样本）的气温。
      x1: {en: Grid east, zh: 横坐标}
      x2: {en: Grid north, zh: 纵坐标}
      outcome: {en: Temperature (°C), zh: 气温（°C）}
    draw: {values: {from: 14, to: 23, count: 6, distinct: true}}
  - words:
      story:
        en: A lender grades applicants from 1 to 10 for income and for credit history. It sets the credit limit for a new one at <query:point>, the query, from six past loans.
        zh: 某贷款机构按收入和信用记录给申请人打分（1 到 10 分），要参考六位老客户，为位于 <query:point> 的新申请人（待测样本）确定额度。
      x1: {en: Income, zh: 收入}
      x2: {en: Credit history, zh: 信用记录}
      outcome: {en: Limit (thousands), zh: 额度（万元）}
    draw: {values: {from: 8, to: 30, count: 6, distinct: true}}
  - words:
      story:
        en: A photo app reduces each face to two features. It estimates the age of a new face at <query:point>, the query, from six whose ages it knows.
        zh: 某相册应用把每张人脸压缩成两个特征，要根据六张已知年龄的照片，估计位于 <query:point> 的新照片（待测样本）中人物的年龄。
      x1: {en: Feature 1, zh: 特征 1}
      x2: {en: Feature 2, zh: 特征 2}
      outcome: {en: Age, zh: 年龄}
    draw: {values: {from: 18, to: 48, count: 6, distinct: true}}
given: {features: [x1, x2], k: 3}
draw:
  query: {from: 4, to: 7, count: 2}
  points: {items: [{from: 2, to: 9}, {from: 2, to: 9}], count: 6, distinct: true}
require:
  - min(distance) > 0
parts:
  - {ask: nearest, marks: 2}
  - {ask: mean, marks: 1}
  - {ask: weighted-mean, marks: 2}
closing:
  en: The weights move the prediction from <mean> to <weighted-mean>, by giving the nearer of <nearest:and> more say. Either way it stays within the range of their three values.
  zh: 加权让 <nearest> 中较近的邻居起更大的作用，预测值因此由 <mean> 变为 <weighted-mean>。两个结果都没有超出这三个邻居的取值范围。
