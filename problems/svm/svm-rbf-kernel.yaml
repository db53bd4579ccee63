id: svm-rbf-kernel
topic: svm
title: {en: The decision function with an RBF kernel, zh: RBF 核的决策函数}
solver: svm.kernel
question:
  en: <story> The decision function is $f(q) = \sum_i \alpha_i y_i K(x_i, q) + b$, with $b = <b>$ and the support vectors $x_i$ in the table, where $\alpha$ is the multiplier. The numbers are made up for working by hand, not found by training.
  zh: <story>其决策函数为 $f(q) = \sum_i \alpha_i y_i K(x_i, q) + b$，其中 $b = <b>$，支持向量 $x_i$ 及其乘子 $\alpha$ 见下表（数值是为便于手算而设的，并非实际训练所得）。
stories: [cancer, faces, fraud]
given: {features: [x1, x2], classes: [first, second], kernel: rbf}
draw:
  gamma: {one_of: [0.1, 0.2, 0.25]}
  points: {items: [{from: -2, to: 3}, {from: -2, to: 3}], count: 3, distinct: true}
  query: {from: -1, to: 2, count: 2}
  b: {one_of: [-0.4, -0.3, -0.2, -0.1, 0.1, 0.2, 0.3, 0.4]}
  u: {from: 0.4, to: 1.2, step: 0.1}
  v: {from: 0.4, to: 1.2, step: 0.1}
  alphas: [u, v, u + v]  # the two classes' multipliers balance
  labels: {one_of: [[first, first, second], [second, second, first]]}
  names: {shuffle: [P1, P2, P3]}
  point: {one_of: [P1, P2, P3]}
require:
  - max(kernel.P1, kernel.P2, kernel.P3) < 1
parts:
  - {ask: kernel.<point>, marks: 1}
  - {ask: score, marks: 3}
  - {ask: side, marks: 1}
  - {statements: kernels, marks: 2}
closing:
  en: For a query far from all three, every kernel value would fade to 0, and the decision value would approach the bias, <b>.
  zh: 若待测样本远离这三个支持向量，核函数值都会趋于 0，决策值就趋近于偏置 <b>。
