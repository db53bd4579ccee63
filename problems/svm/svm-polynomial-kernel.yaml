id: svm-polynomial-kernel
topic: svm
title: {en: The decision function with a polynomial kernel, zh: 多项式核的决策函数}
solver: svm.kernel
question:
  en: <story> The decision function is $f(q) = \sum_i \alpha_i y_i K(x_i, q) + b$, with $b = <b>$ and the support vectors $x_i$ in the table, where $\alpha$ is the multiplier. The numbers are made up for working by hand, not found by training.
  zh: <story>其决策函数为 $f(q) = \sum_i \alpha_i y_i K(x_i, q) + b$，其中 $b = <b>$，支持向量 $x_i$ 及其乘子 $\alpha$ 见下表（数值是为便于手算而设的，并非实际训练所得）。
stories: [cancer, faces, fraud]
given: {features: [x1, x2], classes: [first, second], kernel: poly, degree: 2}
draw:
  constant: {one_of: [1, 2]}
  points: {items: [{from: -3, to: 3}, {from: -3, to: 3}], count: 3, distinct: true}
  query: {one_of: [-2, -1, 1, 2], count: 2}
  b: {one_of: [-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2]}
  u: {from: 0.02, to: 0.12, step: 0.02}
  v: {from: 0.02, to: 0.12, step: 0.02}
  alphas: [u, v, u + v]  # the two classes' multipliers balance
  labels: {one_of: [[first, first, second], [second, second, first]]}
  names: {shuffle: [P1, P2, P3]}
  point: {one_of: [P1, P2, P3]}
parts:
  - {ask: kernel.<point>, marks: 1}
  - {ask: score, marks: 3}
  - {ask: side, marks: 1}
  - {statements: kernels, marks: 2}
closing:
  en: Each kernel value was a dot product in a space of six features, yet we found $f(q)$ <score:is> from two coordinates alone.
  zh: 每个核函数值都相当于六维空间中的一个内积，而我们只用两个坐标就求出了 $f(q)$ <score:is>。
