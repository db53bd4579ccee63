topic: K 近邻
form:
  name: KNN
  how: 根据最近的邻居对一个点分类。除类别列外，各列都应是数值。
options:
  k: 近邻个数（默认 3）
  metric: 距离
  p: 闵可夫斯基距离的阶
  weights: 投票方式
  regress: 预测数值（回归）
choices:
  metric:
    default: 默认（欧氏距离）
    euclidean: 欧氏距离
    manhattan: 曼哈顿距离
    minkowski: 闵可夫斯基距离
    cosine: 余弦距离
  weights:
    uniform: 每个邻居一票
    distance: 按距离的倒数加权
sample:
  query: 3, 4
  k: 3
  data: |-
    x,y,类别
    1,2,红
    2,4,红
    3,1,红
    4,6,蓝
    6,5,蓝
    5,3,蓝
title: K 近邻
question:
  title: 用 K 近邻作预测
  text: 下表是 K 近邻模型的训练样本。
  vote: 类别由最近的 $K = <k>$ 个邻居投票决定。
  regress: 预测值取最近的 $K = <k>$ 个邻居的平均值。
neighbour: 邻居
distance: 距离
weight: 权重
value: <value>
before-scaling: 缩放之前
after-scaling: 缩放之后
left-out: 留出的样本
nearest-k: $K = <k>$ 的邻居
their-vote: 投票结果
wrong: "**<cls>（错）**"
by:
  euclidean: 按欧氏距离
  manhattan: 按曼哈顿距离
  minkowski: 按 $p = <p>$ 的闵可夫斯基距离
  cosine: 按余弦距离
  raw: 缩放之前
  scaled: 缩放之后
kd:
  building: 构造 kd 树
  searching: 搜索 kd 树
  places:
    root: 根节点
    left: 根节点的左子节点
    right: 根节点的右子节点
    below: 下一层的节点
  valued: <point>（<value>）
  sorted: 把分到<place>的各点按 <feature> 从小到大排列：<points>。
  go-left: 在 <point> 处，待测点的 <feature> 为 <own>，小于 <value>，向左走。
  go-right: 在 <point> 处，待测点的 <feature> 为 <own>，大于 <value>，向右走。
  crossed: 切分线更近，另一侧可能有更近的点，所以也要搜索那一侧：向下走到 <leaf>。
  skipped: 切分线并不更近，另一侧不可能有更近的点，所以跳过 <points:and>。
  in-turn: 依次计算了到这些点的距离：<points>。
  closing: 向下搜索止于 <leaf>，最近邻却是 <nearest>，所以回溯必不可少。即便如此，<total> 个点中也只计算了 <count> 个；点很多时，绝大多数都会被跳过。
  not-distinct: kd 树题目需要两个特征，且任意两点的同一坐标不能相同。请调整各点的位置。
  on-line: 待测点落在切分线上。请调整它的位置。
conventions:
  kd-build: 根节点按第一个特征切分，以下各层轮流使用两个特征。每个节点取中位数所在的点（有两个时取靠后的），较小的点归入左侧。
  kd-search: 搜索时先向下走到叶节点，再在回溯途中计算到每个节点的距离。算完一个节点后，仅当它的切分线比当前最近点更近时，才用同样的方法搜索它的另一侧。
  euclidean: 距离采用欧氏距离。
  manhattan: 距离采用曼哈顿距离。
  minkowski: 距离采用 $p = <p>$ 的闵可夫斯基距离。
  on-a-line: 两个样本的距离是其取值之差的绝对值。
  exactly-k: 恰好取 K 个邻居；若有样本并列第 K 近，任取均可。
  weights: 距离为 $d$ 的邻居，权重为 $1/d$。
  distance-zero: 若有邻居的距离为 0，则只计这些邻居，且权重相等。
  cosine: 余弦距离等于 1 减去余弦相似度。
  zero-vectors: 零向量没有方向，它与任何向量的余弦值都按 0 计。
  test-ties: 对测试表分类时，距离并列取靠前的训练样本，票数持平取含最近邻居的类别。
in-units: 表格较长，不再另列缩放后的数据。把每个坐标差除以该特征的极差或标准差 $s_j$，得到的距离完全相同。
p-unused: 阶数只对闵可夫斯基距离有效，此处未使用。
p-unused@terminal: 若要使用 --p，请加上 --metric minkowski。
looks-numeric: 几乎每一行的“<column>”都是不同的数。
looks-numeric@terminal: 如果它是要预测的数值而不是类别，请加上 --regress。
looks-numeric@page: 如果它是要预测的数值而不是类别，请勾选“预测数值（回归）”。
test-values: 对 <file> 的预测
test-tied: "**距离并列影响了预测值**，共 <count> 行（第 <lines> 行）。"
test-unscored: 含空单元格的行不计入误差，共 <count> 行（第 <lines> 行）。
errors:
  not-a-quantity: <file>：要预测的是数值，但“<column>”列不是数值。
  not-a-quantity@terminal: 请去掉 --regress，或用 --target 指定另一列。
  not-a-quantity@page: 请取消勾选“预测数值（回归）”，或在“类别列”中指定另一列。
  bad-k: K 必须是 1 到 <rows> 之间的整数（<file> 中完整的行数）。
  many-weights: 权重要精确求和，因此按距离加权最多支持 <most> 个邻居。
  bad-p: 阶数必须在 1 到 <most> 之间：曼哈顿距离取 1，欧氏距离取 2。
tie-decides: "**并列会左右预测结果。**并列的样本取法不同，$K = <k>$ 时可能的预测为：<classes:quoted_or>。这些答案都对，预测结果不唯一。"
tie-harmless: 这里的并列不影响结果：无论怎样取舍，预测都相同。
tie-moves-mean: "**并列会改变预测值。**并列样本的取值不同，所以这个平均值只是正确答案之一。"
distance-zero: "**待测样本与 <count> 个邻居重合，第一个是 <first>。**权重 1/0 没有定义，因此只由距离为 0 的样本等权决定。"
zero-query: "**待测样本是零向量**，没有方向，各余弦值都是 0/0。这里一律按 0 计，即到每个样本的距离都是 1。"
zero-vectors: "**零向量没有方向**，有 <count> 个样本的余弦值是 0/0，第一个是 <first>。这里按 0 计，即距离为 1。"
bad-ks: K 的取值应从小到大，介于 1 和 <rows> 之间，指定的样本也必须存在。请更正。
tie-left-out: 某个留出样本的邻居或投票出现并列，错误率不唯一。
power-too-large: 数值太大，无法计算这么高的次幂。
power-too-large@terminal: 请减小 --p，或加上 --scale。
power-too-large@page: 请减小阶数，或先缩放特征。
rank: 名次
voters: 属于该类的邻居
votes: 票数
gap: <high> − <low> = <gap>
weighed: 这一类的邻居是 <points>。
rate-at: $K = <k>$ 时为 <rate>
rates: <rates>
tally:
  lone: 唯一的投票者是 <first>
  unanimous: 所有邻居都属于同一类
  split: 领先的类别在 <k> 票中得了 <most> 票
closing:
  same-class: 本题中 $K = <small>$ 和 $K = <large>$ 都预测为<first:quoted>。较远的邻居没有推翻近处的投票结果，所以这两个 K 选哪个都一样。
  other-class: 本题的结果取决于 K：$K = <small>$ 时预测为<first:quoted>，$K = <large>$ 时较远的邻居把结果扭转为<second:quoted>。较小的 K 紧跟最近处的细节（那也可能是噪声），较大的 K 则把它抹平了。
  same-point: 本题中，<how>与<other>找到的最近邻都是 <first>，但两者并不总是一致。
  other-point: 本题中，<how>找到的最近邻是 <first>，<other>却是 <second>。
  weights-agree: 简单多数投票的结果也是<plain:quoted>，它在 <k> 个邻居中占 <votes> 个。本题中其余的邻居还不够近，权重不足以弥补个数上的差距。
  weights-overturn: 简单多数投票会得到<plain:quoted>，它在 <k> 个邻居中占 <votes> 个。加权之后结果被推翻了：<weighted:quoted>的邻居虽少，却离得更近。
  same-after-scaling: 本题中，缩放改变了各个距离，但最近邻仍是 <first>。
  other-after-scaling: 本题中，缩放使最近邻由 <first> 变成了 <second>。
rules:
  euclidean:
    label: 到 <point> 的欧氏距离
    idea: 即两点间的直线距离。对每个特征 $j$，用样本的取值 $x_j$ 减去待测样本的取值 $q_j$，把这些差平方后相加，再对整个和开平方。
    ask: 求待测样本到 <point> 的欧氏距离。
  manhattan:
    label: 到 <point> 的曼哈顿距离
    idea: 即沿坐标轴方向行走的路程。对每个特征 $j$，求样本的取值 $x_j$ 与待测样本的取值 $q_j$ 之差，取绝对值后相加。
    ask: 求待测样本到 <point> 的曼哈顿距离。
  minkowski:
    label: 到 <point> 的闵可夫斯基距离
    idea: 各坐标差的绝对值取 $p$ 次方后相加，再开 $p$ 次方。$p$ 越大，最大的那个差所起的作用越大。
    ask: 求待测样本到 <point> 的闵可夫斯基距离（$p = <p>$）。
  length:
    label: 待测样本的向量长度
    idea: 把待测样本看作向量 $q$，特征 $j$ 的取值就是分量 $q_j$。向量的长度是各分量平方和的平方根。
    ask: 求待测样本的向量长度。
  similarity:
    label: 与 <point> 的余弦相似度
    idea: 样本 $x$ 与待测样本 $q$ 夹角的余弦，等于内积除以两者长度之积。它只比较方向，不考虑大小。
    ask: 求待测样本与 <point> 的余弦相似度。
  cosine:
    label: 到 <point> 的余弦距离
    idea: 越相似，距离应当越小，所以用相似度与其最大值之差作为距离。
    ask: 求待测样本到 <point> 的余弦距离。
  nearest:
    label: K = <k> 时的最近邻
    idea: 按距离升序排序，取前 K 个。
    ask: 距离待测样本最近的 <k> 个邻居是哪些？
    result: 选出 **<pick>**。
  one-nearest:
    label: K = 1 时的最近邻
    idea: 按距离升序排序，取第一个。
    ask: 距离待测样本最近的邻居是哪一个？
    result: 选出 **<pick>**。
  many-nearest:
    label: K = <k> 时的最近邻
    idea: 按距离升序排序，取前 K 个。
    ask: 距离待测样本最近的 <k> 个邻居是哪些？
    result: 结果见下表。
    tie: 有样本**并列**第 K 近，从中任选都对。下表取靠前的行。
  next-nearest:
    label: K = <k> 时新增的邻居
    idea: K 增大时，已有的邻居不变，只需沿同一个排序继续往下取。
    ask: K 增大到 <k> 时，新增哪些邻居？
    result: 新增 **<pick>**。
  closest:
    label: 最近邻（<how>）
    idea: 最近邻就是距离最小的样本。
    ask: <how>，哪个样本离待测样本最近？
    result: 最近的是 **<pick>**，距离为 <least>。
  without-itself:
    label: 留出 <point> 时它的邻居
    idea: 留出的样本充当待测样本，不能做自己的邻居。把其余样本按与它的距离排序。
    ask: 留出 <point>，距离它最近的 <k> 个邻居是哪些？
    result: 选出 **<pick>**。
  majority:
    label: K = <k> 时的类别
    idea: 每个邻居给自己的类别投一票，得票最多者胜出。
    ask: $K = <k>$ 时，多数投票预测为哪一类？
    result: <tally>，所以预测为“**<pick>**”。
    tie: "**票数持平**：<scores>。并列最多的类别都算对。以下取其中含最近邻居的“<pick>”。"
  heaviest:
    label: 加权投票
    idea: 不论邻居个数多少，权重之和最大的类别胜出。
    ask: 加权投票预测为哪一类？
    result: 权重之和分别为 <scores>，所以预测为“**<pick>**”。
    tie: "**加权投票持平**：<scores>。并列最大的类别都算对。以下取其中含最近邻居的“<pick>”。"
  on-query:
    label: 加权投票
    idea: 距离为 0 的邻居权重高于其他任何邻居，所以只由它们投票。
    ask: 加权投票预测为哪一类？
    result: <tally>，所以预测为“**<pick>**”。
    tie: "**票数持平**：<scores>。并列最多的类别都算对。以下取“<pick>”。"
  weight:
    label: <point> 的权重
    idea: 邻居越近，权重应当越高，所以取距离的倒数。
    ask: 求 <point> 的权重。
  total:
    label: “<cls>”的权重之和
    idea: 每个邻居 $i$ 把自己的权重 $w_i$ 计入所属的类别。
    ask: 求属于“<cls>”的邻居的权重之和。
  share:
    label: “<cls>”的得票比例
    idea: 某类别的得票 $W$ 占总票数的比例，反映结果有多明确。
    ask: “<cls>”的得票比例是多少？
  mean:
    label: 邻居取值的平均
    idea: 回归任务不投票，预测值 $\hat{y}$ 就是 K 个邻居的取值 $y_i$ 的平均。
    ask: 各邻居权重相同时，KNN 的预测值是多少？
  weighted-mean:
    label: 邻居取值的加权平均
    idea: 各取值 $y_i$ 乘以权重 $w_i$ 后相加，再除以权重之和，这样越近的邻居影响越大。
    ask: 按距离加权时，KNN 的预测值是多少？
  absolute-error:
    label: 平均绝对误差
    idea: 预测值与真实值之差的绝对值的平均。
    ask: 求平均绝对误差。
  squared-error:
    label: 均方根误差
    idea: 先平方再平均，较大的误差所占的分量更重。
    ask: 求均方根误差。
  range:
    label: “<feature>”的极差
    idea: 极差是训练样本中最大值与最小值之差。
    ask: 求“<feature>”的极差。
  column-mean:
    label: “<feature>”的均值
    idea: 以训练样本的均值作为新的零点。
    ask: 求“<feature>”的均值。
  deviation:
    label: “<feature>”的标准差
    idea: 以标准差作为新的单位。
    ask: 求“<feature>”的标准差。
  min-max:
    label: <point>归一化后的“<feature>”
    idea: 最小-最大归一化先用取值 $x$ 减去最小值，再除以极差 $r$。这样最小值变为 0，最大值变为 1。
    ask: 求<point>的“<feature>”经最小-最大归一化后的值。
  z-score:
    label: <point>标准化后的“<feature>”
    idea: z 分数表示一个值比均值高出几个标准差。
    ask: 求<point>的“<feature>”的 z 分数。
  error-rate:
    label: K = <k> 时的留一法错误率
    idea: 依次留出 $n$ 个样本中的每一个，用其余样本对它分类，统计分错的个数 $m$。
    ask: 求 $K = <k>$ 时的留一法错误率。
  best-k:
    label: 选择 K
    idea: 留出样本上的错误率是对新样本错误率的估计，越小越好。
    ask: 按留一法，应选择哪个 K？
    result: 错误率在 <scores>，所以选 **<pick>**。
  median:
    label: <place>
    idea: 把分到该节点的各点按本层的切分特征排序，取正中间的一个；排在它前面的归入左侧，后面的归入右侧。
    ask: <place>是哪个点？
    result: 正中间的是 **<pick>**。
  kd-leaf:
    label: 首先到达的叶节点
    idea: 从根节点出发，在每个节点处比较待测点与该节点在切分特征上的取值：较小则向左，否则向右。
    ask: 搜索首先到达哪个叶节点？
    result: 到达叶节点 **<pick>**。
  leaf-distance:
    label: 到该叶节点的距离
    idea: 先把这个叶节点当作当前最近点。求它与待测点各坐标之差，平方后相加，再开平方。
    ask: 求待测点到该叶节点的距离。
  kd-beyond:
    label: <point> 的另一侧
    idea: 以待测点为圆心，过当前最近点作圆。只有这个圆越过某节点的切分线，该节点的另一侧才可能有更近的点。
    ask: <point> 的切分线与已计算过的各点相比，哪个最近？
    result: 待测点到切分线的距离为 $|<own> - <value>| = <gap>$；当前最近点是 <best>，距离为 <radius>。<outcome>
  kd-measured:
    label: 计算过距离的点
    idea: 向下途经的每个节点，回溯时都要计算距离。凡是切分线比当前最近点更近之处，在另一侧遇到的节点也要计算。
    ask: 整个搜索过程计算了待测点到哪些点的距离？（包括该叶节点）
    result: 所以计算过距离的点是 **<pick>**。
  kd-best:
    label: 最近距离
    idea: 处理完根节点，搜索即告结束。计算过的各点中距离最小的就是最近邻。
    ask: 待测点到其最近邻的距离是多少？
mistakes:
  no-root: 你似乎只算到各次幂之和。还要对整个和开方。
  manhattan-for-euclidean: 你似乎把各坐标差直接相加了，那是曼哈顿距离。应先平方，再相加，最后开平方。
  euclidean-for-manhattan: 你算的似乎是欧氏距离。曼哈顿距离只需把各坐标差的绝对值相加。
  signs-kept: 你似乎保留了正负号，使各坐标差相互抵消。应先逐项取绝对值再相加。
  square-root-kept: 你似乎开的是平方。取了 $p$ 次方，就应开 $p$ 次方。
  lengths-ignored: 你似乎只算到内积。还要除以两个向量的长度。
  lengths-squared: 你似乎除以了平方和。向量的长度是平方和的平方根。
  lengths-added: 你似乎把两个长度相加了。应除以它们的乘积。
  similarity-for-distance: 你给出的似乎是相似度。余弦距离等于 1 减去相似度。
  farthest-taken: 你似乎取了最大的距离。最近邻的距离最小。
  distance-as-weight: 你似乎把距离本身当作了权重，这样越远反而越重要。应使用距离的倒数。
  inverse-square: 你似乎除以了距离的平方。本题的权重是距离的倒数，要先开平方。
  plain-majority: 你似乎只数了邻居的个数。应把它们的权重相加。
  weights-averaged: 你似乎对该类别的权重取了平均。应当相加，使每个邻居都为所属类别加分。
  not-divided: 你似乎只求了和。还要除以权重之和；各权重都为 1 时就是除以 K。
  every-point-averaged: 你似乎对全部样本取了平均。只应对最近的 K 个取平均。
  divided-by-k: 你似乎把加权和除以了 K。应除以权重之和。
  weights-ignored: 你算的似乎是简单平均。应把各取值乘以权重，再除以权重之和。
  minimum-kept: 你似乎直接除以了极差。应先减去最小值。
  divided-by-maximum: 你似乎除以了最大值。应除以极差，即最大值与最小值之差。
  accuracy-for-error: 你给出的似乎是分对的比例。错误率是分错的比例。
  own-vote-counted: 你似乎让样本做了自己的邻居。应把它留出，只在其余样本中找邻居。
  wrong-axis: 你似乎按另一个特征排序了。根节点按第一个特征切分，它的子节点按第二个特征切分。
  nearest-for-leaf: 你给出的似乎是最近邻。向下搜索时每个节点只比较一个坐标，到达的叶节点未必最近。
  sides-never-searched: 你似乎只算了向下途经的节点。回溯时，若某节点的切分线比当前最近点更近，还要搜索它的另一侧。
  sides-always-searched: 你似乎算了所有的点。若某节点的切分线不比当前最近点更近，就应跳过它的另一侧。
  stopped-at-leaf: 你似乎停在了首先到达的叶节点。它只是当前最近点，还要回溯检查其他的点。
