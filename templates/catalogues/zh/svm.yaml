topic: 支持向量机
form:
  name: SVM
  how: 求最大间隔超平面；给出一个点时还会对它分类。
options:
  kernel: 核函数
  C: 软间隔惩罚系数
  gamma: 核参数 γ
  degree: 多项式的次数
  coef0: 多项式的常数项
choices:
  kernel:
    linear: 线性核
    poly: 多项式核
    rbf: RBF 核
sample:
  query: 4, 2
  data: |-
    x,y,类别
    1,1,红
    2,0,红
    3,3,蓝
    5,4,蓝
title: 支持向量机
question:
  title: 支持向量机的计算
  text: 下表是某 SVM 的训练样本。
  by-hand: 求硬间隔的分类超平面 $w_1 x_1 + w_2 x_2 + b = 0$，其中 $x_1$、$x_2$ 依次为<features:quoted_and>。
  trained: 训练得到的乘子和偏置如下，请直接用这些数值计算。其余样本的 $\alpha = 0$。
  bias: <pair>：$b = <b>$
  many-classes: 类别多于 <most> 个，两两组合太多，不适合手算。
  many-figures: 乘子要保留 <most> 位以上的有效数字才能还原训练出的边界。请缩放特征，或把样本平移到原点附近。
y: $y$
alpha: $\alpha$
pair: <positive>（+1）对 <negative>（−1）
vote: 两两投票
conventions:
  labels: “<positive>”记为 $y = +1$，“<negative>”记为 $y = -1$。
  canonical: 离超平面最近的训练样本满足 $y(w \cdot x + b) = 1$。间隔宽度指两条间隔边界之间的距离。
  on-margin: 支持向量指位于间隔边界上的所有样本。
  objective: 记 $f(x) = w \cdot x + b$。训练即在 $y_i f(x_i) \ge 1 - \xi_i$、$\xi_i \ge 0$ 的约束下，使 $\frac{1}{2}\|w\|^2 + C \sum_i \xi_i$ 最小。支持向量指乘子 $\alpha > 0$ 的样本；本题中位于间隔边界上的样本都在其列。
  hard: 采用硬间隔，每个样本都满足 $y(w \cdot x + b) \ge 1$。
  soft: 采用软间隔，惩罚参数 $C = <C>$。
  margin: 间隔 $m$ 指超平面到一侧间隔边界的距离，间隔宽度为 $2m$。支持向量指 $\alpha > 0$ 的样本。
  linear: 核函数为 $K(x, q) = x \cdot q$。
  poly: 核函数为 $K(x, q) = (x \cdot q + <c>)^{<d>}$。
  scaled-poly: 核函数为 $K(x, q) = (\gamma x \cdot q + c)^d$，其中 $\gamma$ = <gamma>，$c = <c>$，$d = <d>$。
  rbf: 核函数为 $K(x, q) = \exp(-\gamma \|x - q\|^2)$，其中 $\gamma$ = <gamma>。
  one-against-one: 每两个类别训练一个 SVM（一对一），获胜次数最多的类别即为预测结果。
  test-ties: 对测试表分类时，恰在超平面上的样本归入 +1 一侧，获胜次数相同则取排序靠前的类别。
why:
  asked: 已指定软间隔或核函数。
  large: 表格超出了精确求解的规模（<features> 个特征、<numbers> 个数），因此采用软间隔。
  inseparable: 数据线性不可分，只能采用软间隔。
numerical: <why>**拉格朗日乘子和 $b$ 是 scikit-learn 求得的数值解**，由它们算出的结果也都是近似值。支持向量可能在间隔边界上、间隔内部，甚至被分错。未列出的样本 $\alpha = 0$。
support: 支持向量是 <points:and>。只有它们的 $\alpha > 0$，求和时只需考虑它们。
many-support: 共有 <count> 个支持向量。只有它们的 $\alpha > 0$，求和时只需考虑它们。
optimal: 每个样本都满足 $y f \ge 1$，且支持向量恰好取等号，所以间隔已是最大。
idle-on-margin: '**有 <count> 个样本位于间隔边界上，但 $\alpha = 0$**，第一个是 <first>。按位置定义支持向量的教材会把它们也算在内；去掉它们不影响结果。'
not-unique: 间隔边界上的样本多于确定超平面所需，乘子可能不唯一，但 $w$ 和 $b$ 是唯一的。
kernel-unused: γ 只对多项式核或 RBF 核有效，此处未使用。
kernel-unused@terminal: 若要使用 --gamma，请加上 --kernel poly 或 rbf。
no-weights: 使用该核函数时，决策边界只在映射后的空间中才是超平面，所以不求 $w$，直接用支持向量计算。
no-boundary: "**$w$ 为零，不存在分类超平面和间隔。**任何直线都无助于区分这些样本，所有待测样本的决策值都是 $b$。"
no-boundary@terminal: 可尝试 --kernel rbf。
no-boundary@page: 可尝试 RBF 核。
out-of-reach: 有 <count> 个支持向量的核函数值小于 $10^{-200}$，求和时已略去。
too-close: "**决策值太接近 0，数值解无法确定其符号。**待测样本位于决策边界上，两个类别都算对。"
open-contest: "**待测样本位于某条决策边界上，可能改变投票结果**，因此预测结果不唯一。"
foot: 图中 F 是超平面上离待测样本最近的点。
two-classes: SVM 题目的样本必须恰好分属两类，且都列在 `classes` 中。请更正标签。
not-a-pair: 间隔边界上不只有最近的那对异类样本。请把其余样本移得更远。
nothing-to-hide: 两类样本必须线性可分，且第一个样本是支持向量。请调整样本的位置。
not-in-plane: 样本必须有两个特征，且两类线性可分。请调整样本的位置。
not-best: w 和 b 必须是这个 C 下的最优解，且恰有三个样本在间隔边界上。请调整样本的位置。
within-wider: 只有 <points:and> 满足 $y f < 2$，所以此时只有它们有松弛。
columns:
  check: $y f$
  slack: 松弛变量 $\xi$
  place: 位置
places:
  wrong: 被分错
  inside: 间隔内部
  edge: 间隔边界上
  clear: 间隔之外
errors:
  because: <why><error>
  no-scikit-learn: 这需要 scikit-learn，但尚未安装。
  no-scikit-learn@terminal: 安装命令：pip install scikit-learn
  no-scikit-learn@page: 请联系服务器的管理者安装。
  unsettled: 数值求解未能收敛。
  unsettled@terminal: 请加上 --scale min-max，或减小 --C。
  unsettled@page: 请先缩放特征，或减小惩罚系数。
  all-constant: <file>：各行的特征完全相同，无法缩放或划分。
  all-constant@terminal: 请检查 --target 和 --ignore。
  all-constant@page: 请检查“类别列”和“忽略的列”。
  many-rows: 这种情形最多可求解 <most> 行。请从表中抽取一部分。
  one-class: <file>：所有行都属于同一类别，无从划分。
  one-class@terminal: 请检查 --target。
  one-class@page: 请检查“类别列”。
  many-classes: <file>：类别列有 <classes> 种不同取值，而两两求解最多支持 <most> 类。
  many-classes@terminal: 请检查 --target。
  many-classes@page: 请检查“类别列”。
  not-positive: 这个数必须大于 0，不能是“<value>”。
  bad-degree: 次数必须是 1 到 <most> 之间的整数。
squared-distance: 距离的平方
pairs: 比较距离的平方即可，不必开方。例如 <first> 与 <second> 的坐标差的平方和为 <terms> = <square>。
pair-named: 这里 $x^+$ 是 <first>，坐标为 <plus:point>；$x^-$ 是 <second>，坐标为 <minus:point>。
gap:
  closest: 最近的一对异类样本是 <pair:and>，距离的平方为 <square>。
  pair: 两个凸包的各条边离对方都不比这更近，所以最短的间隙就是 <pair:and> 的连线。
  side: 但 <ends:and> 的连线离 <point> 更近：<point> 到它的垂直距离的平方只有约 <length>。这才是最短的间隙，只取最近的一对样本是不够的。
  vector: 于是 $g = x^+ - x^-$ = <gap:point>。
edge: <ends:and> 在同一条间隔边界上，所以该边界的方向是 <along:point>。把两个分量对调，再改变其中一个的符号，就得到与它垂直的方向。这里取 $u$ = <normal:point>，取它的任意倍数均可。
bias-from: 这里取 <point>，它的 $x$ = <at:point>，$y$ = <y>。
sides: 正值对应“<positive>”，负值对应“<negative>”。
closing:
  outside: 待测样本到超平面的距离是 <distance>，超过了间隔宽度 <width> 的一半，所以它位于间隔之外；决策值的绝对值大于 1，说的是同一件事。
  inside: 待测样本到超平面的距离是 <distance>，不到间隔宽度 <width> 的一半，所以它落在间隔之内，预测不太有把握。
  on-edge: 待测样本到超平面的距离是 <distance>，恰为间隔宽度 <width> 的一半，所以它正好在间隔边界上，那里的决策值为 ±1。
  prevails: 本题中作用最大的支持向量是 <point>。它那一项指向<towards:quoted>，其余各项和偏置没有扭转这个结果。
  outweighed: 本题中作用最大的支持向量是 <point>，它那一项指向<towards:quoted>；但其余各项与偏置合起来压过了它，所以预测为<predicted:quoted>。
  level: 本题中最大的两项绝对值相等，没有哪个支持向量单独占优；使预测成为<predicted:quoted>的是总和 <score>。
rules:
  multiplier:
    label: <point> 的拉格朗日乘子
    idea: 乘子是对偶问题的解：在 $\sum_i \alpha_i y_i = 0$ 且各乘子非负（软间隔时还不超过 $C$）的约束下，使 $\sum_i \alpha_i - \frac{1}{2} \sum_{i,k} \alpha_i \alpha_k y_i y_k K(x_i, x_k)$ 最大。
    ask: 求 <point> 的拉格朗日乘子。
  missing-multiplier:
    label: <point> 的拉格朗日乘子
    idea: 最优解的乘子 $\alpha_i$ 与标签 $y_i$ 满足 $\sum_i \alpha_i y_i = 0$，即两类样本的乘子之和相等。先对其余样本求 $\alpha_i y_i$ 之和，缺少的一项应恰好抵消它。
    ask: 求表中缺少的 <point> 的乘子。
  closest-pair:
    label: 支持向量
    idea: 间隔宽度不可能超过任何一对异类样本的距离，所以仅有的两个支持向量必定是最近的一对异类样本。
    ask: 哪两个样本是支持向量？
    result: 两类点之间距离平方的最小值是 <square>，所以支持向量是 **<pick>**。
  on-margin:
    label: 支持向量
    idea: 在图上像套橡皮筋一样圈出每一类的轮廓（凸包）。最大间隔恰好填满两个凸包之间最短的间隙。这个间隙或者连接两个点，或者连接一个点和一条边；间隔边界就经过这些点。
    ask: 哪些样本是支持向量？
    result: 间隔边界经过 **<pick>**，它们就是支持向量。后面的检验可以证实这一点。
  weight-from-edge:
    label: 权重 $w_{<j>}$
    idea: $w$ 与间隔边界垂直，所以任取一个这样的方向 $u$，可设 $w = cu$。从负类支持向量 $x^-$ 到正类支持向量 $x^+$ 的位移记为 $g$，其间 $w \cdot x + b$ 增加 2，即 $c\,(u \cdot g) = 2$。对三个支持向量列方程 $w \cdot x + b = y$ 求解，结果相同。
    ask: 求 $w_{<j>}$。
  weight:
    label: 权重 $w_{<j>}$
    idea: 把各支持向量乘以自己的乘子 $\alpha_i$ 和标签 $y_i$，再相加，就得到 $w$。下面逐个特征计算，$x_{i,j}$ 表示第 $i$ 个支持向量的第 $j$ 个特征。
    ask: 求 $w_{<j>}$。
  weight-from-pair:
    label: 权重 $w_{<j>}$
    idea: $w$ 由负类支持向量 $x^-$ 指向正类支持向量 $x^+$，所以可设 $w = c(x^+ - x^-)$。两点之间 $w \cdot x + b$ 从 −1 增至 +1，共增加 2，即 $c\|x^+ - x^-\|^2 = 2$，所以 $c$ 等于 2 除以距离的平方。
    ask: 求 $w_{<j>}$。
  bias:
    label: 偏置 $b$
    idea: 支持向量 $x$ 位于间隔边界上，那里 $w \cdot x + b$ 等于它的标签 $y$。所以 $b = y - w \cdot x$，任取一个支持向量即可。
    ask: 求偏置 $b$。
  numerical-bias:
    label: 偏置 $b$
    idea: 它与乘子一同求得，使 $\alpha < C$ 的支持向量恰在间隔边界上。
    ask: 求偏置 $b$。
  check:
    label: 检验 <point>
    idea: 标签与决策值 $f$ 之积不小于 1，说明样本在自己的一侧，且不在间隔内部。
    ask: 求 <point> 的标签与决策值之积。
  norm:
    label: $w$ 的长度
    idea: $w$ 的长度表示离开超平面时决策值变化的快慢，与偏置无关。
    ask: 求 $\|w\|$。
  margin:
    label: 间隔
    idea: 从超平面到一侧的间隔边界，决策值改变 1。
    ask: 求超平面到一侧间隔边界的距离。
  width:
    label: 间隔宽度
    idea: 从一条间隔边界到另一条，决策值从 −1 增至 +1，共增加 2；而每走一个单位距离，它增加 $\|w\|$。
    ask: 求间隔宽度（两条间隔边界之间的距离）。
  score:
    label: 决策值
    idea: 把待测样本 $q$ 代入超平面方程的左边：各特征 $q_j$ 乘以权重 $w_j$ 后相加，再加上偏置。
    ask: 求待测样本的决策值 $f(q) = w \cdot q + b$。
  distance:
    label: 到超平面的距离
    idea: 决策值的大小随 $w$ 一同伸缩，除以 $w$ 的长度才是真正的距离。
    ask: 待测样本到超平面的距离是多少？
  side:
    label: 类别
    idea: 决策值的符号表明待测样本位于决策边界的哪一侧。
    ask: 待测样本被预测为哪一类？
    result: 这里 $f(q)$ <score:is>，所以预测为“**<pick>**”。
    tie: "**待测样本恰在决策边界上**，符号没有定义，两个类别都算对。"
  slack:
    label: <point> 的松弛变量
    idea: 每个样本都应满足 $y f \ge 1$。松弛变量 $\xi$ 就是它离这个要求还差多少，已满足则为 0，也叫合页损失。$\xi$ 大于 1 说明该样本被分错。
    ask: 求 <point> 的松弛变量 $\xi$。
  hinge-loss:
    label: 合页损失之和
    idea: 先求每个样本的 $y f$。只有 $y f < 1$ 的样本才有松弛，把它们的松弛变量相加即可。
    ask: 求合页损失之和 $L = \sum_i \xi_i$。
  objective:
    label: 目标函数值
    idea: 目标函数是两项代价之和：第一项 $\frac{1}{2}\|w\|^2$，间隔越宽它越小；第二项是松弛总量 $L$，每单位的代价为 $C$。
    ask: 求目标函数的值。
  soft-support:
    label: 支持向量
    idea: 只要不在本类的间隔边界之外，样本就对超平面起作用。所以支持向量是 $y f \le 1$ 的样本，即在间隔边界上、在间隔内部或被分错的样本。
    ask: 哪些样本是支持向量？
    result: 满足 $y f \le 1$ 的样本是 **<pick>**。
  wider-loss:
    label: 间隔加宽后的合页损失
    idea: $w$ 和 $b$ 减半后，每个 $y f$ 也减半。若仍用原来的 $y f$ 表示，松弛变量就变成 $1 - y f / 2$（小于 0 时取 0）。
    ask: 把 $w$ 和 $b$ 同时减半，超平面不变，间隔宽度加倍。求此时的合页损失之和 $L'$。
  turning-point:
    label: 两者代价相等时的 $C$
    idea: $w$ 减半后，$\frac{1}{2}\|w\|^2$ 变为 $\frac{1}{8}\|w\|^2$。令两个目标函数值相等，即 $\frac{1}{2}\|w\|^2 + C L = \frac{1}{8}\|w\|^2 + C L'$，解出 $C$。
    ask: 保持这两种间隔不变，只改变 $C$。$C$ 小于多少时，较宽的间隔目标函数值更小？
  linear:
    label: 与 <point> 的线性核
    idea: 线性核就是支持向量 $x$ 与待测样本 $q$ 的内积：把两者在每个特征 $j$ 上的取值相乘，再相加。
    ask: 求 <point> 与待测样本的核函数值。
  poly:
    label: 与 <point> 的多项式核
    idea: 先求支持向量 $x$ 与待测样本 $q$ 的内积，加上常数 $c$，最后再取 $d$ 次方。
    ask: 求 <point> 与待测样本的核函数值。
  rbf:
    label: 与 <point> 的 RBF 核
    idea: RBF 核衡量两点的接近程度：先求支持向量 $x$ 到待测样本 $q$ 的距离的平方，乘以 $-\gamma$，再以所得的数为指数，求 $e$ 的幂。
    ask: 求 <point> 与待测样本的核函数值。
  kernel-score:
    label: 决策值
    idea: 每个支持向量 $x_i$ 贡献一项，即乘子 $\alpha_i$、标签 $y_i$ 与核函数值三者之积。把各项与偏置相加。
    ask: 求待测样本的决策值 $f(q)$（取符号之前的值）。
  pair-score:
    label: <pair>的决策值
    idea: 每一对类别各有自己的乘子和偏置，决策值为 $\sum_i \alpha_i y_i K(x_i, q) + b$；采用线性核时即 $w \cdot q + b$。
    ask: 就<pair>，求待测样本的决策值。
  most-wins:
    label: 预测
    idea: 每一对类别中的胜者得一票。
    ask: 哪个类别获胜次数最多？
    result: 获胜次数分别为 <scores>，所以预测为“**<pick>**”。
    tie: "**获胜次数持平**：<scores>。并列最多的类别都算对。"
mistakes:
  labels-dropped: 你似乎漏掉了标签。每一项都要乘以 $y$，负类的项应当减去。
  multipliers-dropped: 你似乎漏掉了乘子。每一项都要乘以 $\alpha$。
  multipliers-sum-to-one: 你似乎让所有乘子之和等于 1。正确的条件是两类样本的乘子之和相等。
  bias-reversed: 你似乎把减法的顺序弄反了。由 $w \cdot x + b = y$ 得 $b = y - w \cdot x$。
  point-on-boundary: 你似乎把支持向量放在了超平面上。它的决策值是自己的标签 +1 或 −1，而不是 0。
  norm-squared: 你用的似乎是平方和。$w$ 的长度是平方和的平方根。
  bias-in-norm: 你似乎把 $b$ 也算进了长度。只应使用 $w$ 的各分量。
  half-and-whole: 你似乎混淆了单侧间隔与间隔宽度。单侧是 $1/\|w\|$，两侧合计是 $2/\|w\|$。
  distances-from-origin: 你似乎把两条间隔边界到原点的距离相加了。间隔宽度是两条边界之间的距离，即 $2/\|w\|$。
  bias-dropped: 你似乎漏掉了偏置。最后还要加上 $b$。
  bias-subtracted: 你似乎减去了偏置。应当加上 $b$（连同它自身的符号）。
  score-for-distance: 你给出的似乎是决策值的绝对值。还要除以 $w$ 的长度。
  closest-pair-only: 你似乎只用了最近的一对异类样本。仅由它们确定的间隔会把别的样本圈在里面，应检验每个样本是否都满足 $y f \ge 1$。
  not-rescaled: 你的方向似乎对了，但尺度不对。应缩放 $w$，使两个支持向量的决策值为 +1 和 −1。
  unit-length: 你似乎把 $w$ 取成了单位向量。它的长度由支持向量决定，要使其决策值为 +1 和 −1。
  classes-reversed: 你的 $w$ 方向似乎反了。它应指向标签为 +1 的一类。
  gap-of-one: 你似乎让两个支持向量的决策值相差 1。从 −1 到 +1 应相差 2。
  distance-for-dot: 你算的似乎是距离的平方。线性核是对应坐标相乘再相加。
  constant-dropped: 你似乎漏掉了常数项。应先把它加到内积上，再乘方。
  power-before-constant: 你似乎先乘方再加常数。应先加常数。
  power-dropped: 你似乎没有乘方。要对整个括号乘方。
  distance-not-squared: 你似乎用了距离本身。指数中是距离的平方，不必开方。
  minus-dropped: 你似乎丢了指数中的负号。RBF 核的值不会超过 1。
  gamma-dropped: 你似乎漏掉了 $\gamma$。距离的平方要先乘以它。
  slack-from-boundary: 你似乎是从超平面量起的。松弛应从本类的间隔边界量起，那里 $y f = 1$。
  slack-as-distance: 你似乎除以了 $w$ 的长度。松弛变量是 $y f$ 的差额，不是距离。
  label-ignored: 你似乎直接用了 $f$ 而漏掉了标签。应先乘以 $y$，该样本的 $y$ 是 −1。
  loss-averaged: 你似乎除以了样本数。这里只需求和。
  slacks-squared: 你似乎把松弛变量平方了。直接相加即可。
  half-dropped: 你似乎漏掉了 $\|w\|^2$ 前面的二分之一。
  length-not-squared: 你似乎用了 $w$ 的长度。目标函数中是长度的平方，不必开方。
  penalty-dropped: 你似乎漏掉了 $C$。松弛总量要乘以它。
  edge-points-only: 你似乎像硬间隔那样，只取了间隔边界上的样本。有松弛的样本也是支持向量。
  slack-points-only: 你似乎只取了有松弛的样本。恰在间隔边界上的样本也是支持向量。
  errors-left-out: 你似乎漏掉了被分错的样本。它同样影响超平面，而且乘子取到了上限。
  loss-halved: 你似乎把损失减半了。减半的是 $y f$，间隔加宽后松弛只会更多。
  new-slacks-missed: 你似乎只算了原先就有松弛的样本。间隔加宽后，会有更多样本落入其中。
  square-halved: 你似乎把 $\|w\|^2$ 减半了。$w$ 减半，长度的平方应变为原来的四分之一。
