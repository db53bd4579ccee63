id: logistic-regression
topic: models
title: {en: Logistic regression and its threshold, zh: 逻辑回归与分类阈值}
solver: formula
stories: [spam, cancer, fraud, loans]
question:
  en: A logistic regression model <task> from two features, <first> ($x_1$) and <second> ($x_2$). It gives the probability of “<target>” as $p = 1/(1 + e^{-z})$, where $z = w_1 x_1 + w_2 x_2 + b$, and predicts “<target>” when $p \ge t$. The table gives the model and one new <case>.
  zh: 某逻辑回归模型根据两个特征<task>：<first> $x_1$ 和<second> $x_2$。它给出“<target>”的概率 $p = 1/(1 + e^{-z})$，其中 $z = w_1 x_1 + w_2 x_2 + b$；当 $p \ge t$ 时预测为“<target>”。模型参数和新<case>的特征见下表。
table:
  - [$w_1$, $w_2$, $b$, $t$, $x_1$, $x_2$]
  - [<w1>, <w2>, <b>, <t>, <x1>, <x2>]
draw:
  w1: {from: 0.3, to: 1.2, step: 0.1}
  w2: {from: -0.9, to: -0.2, step: 0.1}
  b: {from: -1.5, to: 0.9, step: 0.1}
  t: {one_of: [0.3, 0.35, 0.4, 0.6, 0.65, 0.7]}
  x1: {from: 2, to: 6}
  x2: {from: 2, to: 6}
require: [abs(z) <= 2.5]
steps:
  z:
    formula: w1 * x1 + w2 * x2 + b
    label: {en: Linear score, zh: 线性得分}
    idea: {en: Weight each feature and add the bias. A larger sum leans further towards “<target>”., zh: 把各特征加权求和，再加上偏置。得分越高，模型越倾向于“<target>”。}
    ask: {en: Find the linear score $z$., zh: 求线性得分 $z$。}
    mistakes:
      bias-left-out:
        formula: w1 * x1 + w2 * x2
        text: {en: You seem to have left out the bias. Add $b$ to the weighted sum., zh: 你似乎漏掉了偏置。加权和之后还要加上 $b$。}
  p:
    formula: 1 / (1 + e^(-z))
    routes: [e^z / (1 + e^z), 1 - 1 / (1 + e^z)]
    least: 0
    most: 1
    label: {en: Probability, zh: 概率}
    idea: {en: The sigmoid function squeezes any score into a probability., zh: Sigmoid 函数把任意得分压缩成 0 到 1 之间的概率。}
    ask: {en: Find the probability $p$., zh: 求概率 $p$。}
    meaning: {en: The model puts the probability of “<target>” at about <value:percent>., zh: 模型认为“<target>”的概率约为 <value:percent>。}
    mistakes:
      sigmoid-sign:
        formula: 1 / (1 + e^z)
        text: {en: "You seem to have lost the minus sign in the exponent, which gives the other class's probability. Use $e^{-z}$.", zh: "你似乎丢了指数上的负号，算成了另一类别的概率。应当用 $e^{-z}$。"}
  prediction:
    largest: {target: p, other: t}
    label: {en: Prediction, zh: 预测}
    idea: {en: "The model predicts “<target>” if the probability reaches the threshold, and “<other>” if not.", zh: 概率达到阈值就预测为“<target>”，否则预测为“<other>”。}
    ask: {en: "Which class is predicted at the threshold $t$?", zh: 在阈值 $t$ 下，预测为哪一类？}
    result: {en: "Here $p <p:is>$ and $t = <t>$, so we predict “**<pick>**”.", zh: 这里 $p <p:is>$，$t = <t>$，所以预测为“**<pick>**”。}
  cut:
    formula: ln(t / (1 - t))
    routes: [ln(t) - ln(1 - t), -ln(1 / t - 1)]
    symbol: z^*
    label: {en: Score at the threshold, zh: 阈值对应的得分}
    idea: {en: "The prediction changes where $p = t$. There $1 + e^{-z} = 1/t$, so $e^z = t/(1 - t)$, and we take the natural logarithm.", zh: "预测结果在 $p = t$ 处改变。此时 $1 + e^{-z} = 1/t$，即 $e^z = t/(1 - t)$，再取自然对数。"}
    ask: {en: "At what score $z^*$ does the prediction change?", zh: 得分 $z^*$ 为多少时，预测结果恰好改变？}
    mistakes:
      log-of-threshold:
        formula: ln(t)
        text: {en: You seem to have taken the logarithm of the threshold itself. Take that of its odds $t/(1 - t)$., zh: 你似乎直接对阈值取了对数。应当对几率 $t/(1 - t)$ 取对数。}
      wrong-log-base:
        formula: lg(t / (1 - t))
        text: {en: You seem to have used base 10. The sigmoid is undone by the natural logarithm., zh: 你似乎用了以 10 为底的对数。Sigmoid 的反函数要用自然对数。}
parts:
  - {ask: z, marks: 2}
  - {ask: p, marks: 1}
  - {ask: prediction, marks: 1}
  - {ask: cut, marks: 2}
closing:
  en: Comparing $z = <z>$ with $z^* <cut:is>$ also gives “<prediction>”, with no sigmoid needed. So the boundary is the straight line $z = z^*$, and changing the threshold slides it without turning it.
  zh: 把 $z = <z>$ 与 $z^* <cut:is>$ 比较，不用算 Sigmoid 也能得出“<prediction>”。可见决策边界是直线 $z = z^*$，改变阈值只会平移这条直线，不会改变它的方向。
