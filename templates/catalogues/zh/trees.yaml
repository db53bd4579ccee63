topic: 决策树
form:
  name: 决策树
  how: 用 ID3、C4.5 或 CART 生成决策树；给出样本时还会对它分类。
options:
  criterion: 划分准则
  depth: 最大深度
  binary: 只做二元划分
choices:
  criterion:
    gain: 信息增益（ID3）
    gain-ratio: 增益率
    c4.5: C4.5
    gini: 基尼指数（CART）
sample:
  query: 阴, 小
  data: |-
    天气,风力,散步
    晴,小,是
    晴,大,是
    阴,小,是
    阴,大,否
    雨,小,否
    雨,大,否
    晴,小,是
titles:
  gain: 按信息增益生成决策树（ID3）
  gain-ratio: 按信息增益率生成决策树
  c45: 按 C4.5 规则生成决策树
  gini: 按基尼指数生成决策树
question:
  title: 生成决策树
  text: 下表是训练集 $D$，请据此生成决策树。
  gain: 使用 ID3 算法：每个节点都按信息增益最大的属性划分。
  gain-ratio: 每个节点都按增益率划分。
  c45: 每个节点都按 C4.5 的规则划分。
  gini: 每个节点都按基尼指数划分。
  all-different: “<column>”在每一行都不同，按它划分一次就只是把表背了下来。
  all-different@terminal: 请用 --ignore 去掉这一列。
  all-different@page: 请把它填入“忽略的列”。
  unseen: 待分类样本的某个取值在决策树中没有对应的分支。请换一个样本。
  no-split: 没有属性能把样本分开，决策树只有一个叶节点。
at: 节点 <number>（<test>）：
of: <name> 的
bound: <sign> <threshold>
values: "{<values>}"
condition: <attribute> <sign> <value:exact>
cut-at: <attribute>按 <threshold> 二分
whether: <test> 与否
two-ways: 按是否满足“<split>”分成两个分支
each-value: 按“<split>”的每个取值各分一支
missing: （缺失）
columns:
  attribute: 属性
  value: 取值
  rows: 样本数
  row: 编号
  set: 集合
  case: 样本
  class: 类别
  branch: 分支
  outcome: 处理
  path: 路径
  weight: 权重
  entropy:
    branch: 信息熵
    known-share: $\rho$
    known: $\mathrm{Ent}(\tilde{D})$
    after: 条件熵
    known-gain: $\tilde{D}$ 上的增益
    gain: 信息增益
    iv: 固有值
    ratio: 增益率
  gini:
    branch: 基尼值
    known-share: $\rho$
    known: $\mathrm{Gini}(\tilde{D})$
    after: 基尼指数
    known-gain: $\tilde{D}$ 上的下降量
    gain: 基尼下降量
  inside: 这一侧
  outside: 其余
  below: ≤ 侧
  above: "> 侧"
  test: 测试的属性
  own-value: <case> 的取值
  taken: 所走的分支
pruning:
  training: 到达各节点的训练样本数
  validation: 验证集
  all: 全部
  as-class: <count>（<cls>）
  counted: 分对的样本是 <cases:and>，所以 $m = <count>$。
  no-branch: 某个验证样本的取值在树中没有对应的分支。请更正样本或决策树。
  columns:
    node: 节点
    cases: 到达的样本
    leaf: 作叶节点时分对
    pre: 划分一次后分对
    post: 保留子树时分对
    decision: 决定
  whole:
    tree: 未剪枝决策树
  pre:
    title: 预剪枝
    tree: 预剪枝决策树
    split: 划分
    leaf: 不划分
  post:
    title: 后剪枝
    tree: 后剪枝决策树
    split: 保留
    leaf: 剪枝
conventions:
  bits: 对数以 2 为底，即 $\log_2 x = \frac{\ln x}{\ln 2}$，并规定 $0 \log_2 0 = 0$。
  c45: C4.5 先保留信息增益不低于平均值的属性，再从中选择增益率最大的。
  ratio: 直接选择增益率最大的属性，不考虑信息增益的高低。
  gini: 划分的基尼指数是各分支基尼值按样本数加权的平均值，越小越好。
  candidates: 每个节点只比较在该节点样本中至少有两种取值的属性。
  stopping: 样本同属一类，或没有属性能把它们分开时，该节点为叶节点，取多数类；不剪枝。
  by-value: 离散属性的每个取值作为一个分支，空分支取父节点的多数类。
  pruned-leaf: 节点成为叶节点时，取其训练样本的多数类。
  pruned-tie: 两类一样多时取<cls:quoted>。
  pruned-tie-in-order: 若有几类并列最多，按<classes:quoted>的顺序，取其中排在最前的一类。
  pre-pruning: 预剪枝自根节点向下进行，仅当划分能使验证集精度严格提高时才划分。
  post-pruning: 后剪枝自最深的节点向上进行，仅当换成叶节点能使验证集精度严格提高时才剪枝。
  any-tie: 属性或类别并列时，任选其一均可。
  no-gain: 增益为 0 时仍然划分。
  first-tie: 并列时取最左边的属性、第一种分裂方式或表中最先出现的类别；增益为 0 时仍继续划分。
  thresholds: 分裂点取相邻两个取值的中点，按信息增益（而非增益率）选择。
  gini-thresholds: 分裂点取相邻两个取值的中点。
  reused: 二分过的属性在下层仍可再次使用。
  subsets: 离散属性按“属于最优子集”和“不属于该子集”分成两个分支。子集按划分后各分支的纯度选取，不按增益率选取。
  best-cuts: 可选的分裂方式很多时，只列出最优者的计算过程。
  depth: 根节点的深度为 0，深度为 <depth> 的节点作为叶节点。
  missing: 缺失值按 C4.5 的方法处理：在无缺失的样本上计算增益，再乘以这些样本所占的比例；计算固有值时把缺失样本视为另一个分支；缺失样本按比例分配权重，进入所有分支。
  gini-missing: 有缺失值时，基尼指数在无缺失的样本上计算；把这些样本上基尼值的下降量乘以它们所占的比例，取结果最大的属性。
  missing-in-query: 待分类样本缺少所测属性的取值时，按各分支训练样本所占的比例分配权重，进入所有分支；每个叶节点再按其样本的类别比例把权重分给各类，总权重最大的类别即为预测结果。
  light: 总权重不超过 1 的节点作为叶节点。
  nearly-pure: 多数类以外的样本总权重不足 1 时，该节点也作为叶节点。
  rounded-weights: 权重的分母超过一百万时，保留六位小数。
chapters:
  root: 根节点
  node: 节点 <number>：<path>
  tree: 决策树
  query: 待分类样本
outcomes:
  node: 继续划分（节点 <number>）
  pure: 叶节点：<cls>
  empty: 叶节点：<cls>（没有样本，取父节点的多数类）
  alike: 没有属性可以划分，取多数类：<cls>
  depth: 已到深度上限，取多数类：<cls>
  light: 权重太小，不再划分，取多数类：<cls>
  tied: <outcome>。<tied:quoted_and>一样多，任选其一均可
notes:
  query: 待分类样本：<values>。
  all-different: "**“<column>”列每行的取值都不同，**按它划分只是记住了这张表。"
  all-different@terminal: 若它是名称或编号，请用 --ignore 忽略；若它是数量，请只写数字，不带单位。
  all-different@page: 若它是名称或编号，请把它填入“忽略的列”；若它是数量，请只写数字，不带单位。
  lone-leaf: 根节点不再划分（<outcome>）。
  size: 共有 <splits> 个分裂节点、<leaves> 个叶节点。
  ties: "**存在并列，因此正确的树不止一棵。**属性或分裂方式并列 <choices> 处，类别并列的叶节点 <leaves> 个。"
  deepest: "**决策树在第 <depth> 层停止生长，**这是层数的上限。该层仍不纯的节点取多数类。"
  path: 待分类样本依次经过 <path>，最终的类别为**<cls:quoted>**。
  no-path: 待分类样本停在根节点，类别为**<cls:quoted>**。
  unseen: "**该节点的训练样本中没有出现过 <attribute> = <value>，**所以在此停止，取该节点的多数类。"
  tied-leaf: "**出现并列：**样本最终到达的节点上，<tied:quoted_and>一样多，任选其一均可。"
  query-missing: 待分类样本缺少<attributes:quoted_and>的取值，所以在相应节点按训练样本的比例进入所有分支。
  empty-leaf: 没有训练样本到达这个叶节点，所以取父节点的多数类。
  sorted: 为了找出分裂点，先把样本按取值排序。
  test-unseen: 有 <count> 个测试样本（第 <lines> 行）的取值在相应节点的训练样本中没有出现过，它们在该节点停止，取该节点的多数类。
  changes: 最优分裂点一定是类别不同的两个相邻取值的中点，所以只需比较 <thresholds>。
  counts: 数一数各类样本：<counts>，所以 $n = <n>$。
  node-rows: 到达这个节点的样本编号为 <rows>，记为 <D>。
  known: <n> 个样本中有 <missing> 个缺失该属性，其余的没有缺失。
  known-branch: <known> 个无缺失样本中，有 <size> 个进入分支<branch:quoted>。
  one-passes: 只有一个属性的信息增益达到平均值 <average>，不必再比较增益率。
  several-pass: 在信息增益达到平均值 <average> 的属性中，增益率分别为 <ratios>。
  branch-gains: 在分支<branch:quoted>内，信息增益分别为 <gains>。
  branch-attribute: 在分支<branch:quoted>内，只有<attribute:quoted>能把样本分开。
  tested: 它的路径依次测试了<attributes:quoted_and>。
  all-pure: 按<attribute:quoted>划分后各分支都是纯的，所以条件熵为 0。
  also-asked: 题目还问到了 <threshold>，所以一并计算。
errors:
  many-values: <file>：“<column>”有 <count> 种取值，而二元划分最多枚举 <limit> 种取值的子集。
  many-values@terminal: 请去掉 --binary、合并取值，或用 --ignore 忽略该列。
  many-values@page: 请取消勾选“只做二元划分”、合并取值，或忽略该列。
  many-nodes: <file>：决策树的节点将超过 <limit> 个。
  many-nodes@terminal: 请用 --depth 限制深度，或用 --ignore 忽略取值过多的列。
  many-nodes@page: 请限制深度，或忽略取值过多的列。
  depth: 深度必须是不小于 1 的整数。
  uneven-tables: 各属性的计数表统计的是同一批样本，每个类别在各表中的总数必须相同。
  not-typable: 只有至少划分一次、且每个取值各占一个分支的树，才能作为题目要求作答。
typed:
  ask: 写出整棵决策树。
  how: "写成一行：先写属性，再在括号里逐个写“取值：类别或子树”。例如：形状(圆: 颜色(红: 苹果, 橙: 橘子), 长: 香蕉)"
  tally: 分裂节点共 <all_splits> 个，答对 <splits> 个；叶节点共 <all_leaves> 个，答对 <leaves> 个。分裂节点的分值是叶节点的两倍。
  root: 根节点
  under: 分支 <path>
  wrong-split: <place>：不应按“<typed>”划分。
  wrong-class: <place>：类别不是“<typed>”。
  needs-split: <place>：你写的是叶节点“<typed>”，但这些样本还需要继续划分。
  needs-leaf: <place>：你按“<typed>”继续划分了，但这里应是叶节点。
  left-out: <place>：漏写了这个分支。
  carried: 选错的分裂节点之下的部分，已按你所选的属性继续评分。
  not-carried: 选错的分裂节点之下的部分，须有超过三分之二与该划分相符，或某棵子树完全相符，才能得分。
  working: "**<place>。**<why>"
  leaf: 这里的 <rows> 个样本中有 <count> 个属于**<cls:quoted_or>**，所以是该类别的叶节点。
  empty-leaf: 没有样本进入这个分支，所以它是叶节点，取父节点的多数类**<cls:quoted_or>**。
  or-tied: <tree>（并列处也可作其他选择）
count: <cls:quoted><count> 个
then: <first> → <rest>
closing:
  same-root: 本题中 ID3 和 C4.5 选出的根节点相同：<root:quoted>的信息增益最大，除以固有值之后也没有被其他入选的属性超过。
  other-root: 本题中 ID3 和 C4.5 选出的根节点不同。ID3 选<id3:quoted>，因为它的信息增益更大（<gain_id3> 对 <gain_c45>）；但它把样本分得更散（固有值 <iv_id3> 对 <iv_c45>），所以 C4.5 改选<c45:quoted>。
  mixed: 可见集合 <mixed> 中样本的类别比集合 <purer> 更难猜。对它再作划分，信息增益最多可达 <entropy> 比特，即它的全部信息熵。
  subset: 把<inside:quoted_and>单独分出，基尼不纯度由 <before> 降到 <after>。<outside:quoted_and>同在另一个分支，到下层还可以再分开。
  id-wins: 除以固有值后，<id:quoted>的得分由 <gain> 降到 <ratio>，却仍然高于<attribute:quoted>。可见在本题中，增益率和信息增益落入了同一个陷阱。
  id-loses: 除以固有值后，<id:quoted>的得分由 <gain> 降到 <ratio>，所以本题中增益率避开了陷阱，选中<attribute:quoted>。但若换成信息增益小得多的属性，仍会输给<id:quoted>。
  missing: 因为有缺失值，<attribute:quoted>的信息增益由 <known> 折减为 <gain>。缺失样本并没有被丢弃：它们分别以 <shares> 的权重进入各分支，权重之和为 1。
  unused: <case> 所走的路径就是它被分为<cls:quoted>的全部理由。这条路径没有测试<unused:quoted_and>，所以无论其取值如何，结果都一样。
  all-used: <case> 所走的路径就是它被分为<cls:quoted>的全部理由。这条路径测试了每一个属性，才到达叶节点。
  tied-root: 本题中<tied:quoted_and>在根节点的信息增益相等，ID3 分不出高下；C4.5 则选<root:quoted>，因为它以更小的固有值取得了同样的增益。
each-branch: 对各分支作同样的计算
each-attribute: 对各属性作同样的计算
midpoint: $(<lower> + <upper>)/2 = <threshold>$
cut-counts: 两侧的样本数按<classes:quoted_and>的顺序列出
rules:
  entropy:
    label: <at>信息熵
    idea: 信息熵衡量类别的混杂程度。设 $n$ 个样本中有 $n_k$ 个属于第 $k$ 类，则该类的比例为 $n_k/n$。把各比例乘以其对数，求和后取相反数。
    ask: 求信息熵 $\mathrm{Ent}(<D>)$。
  branch-entropy:
    label: <at>分支“<branch>”的信息熵
    idea: 每个分支的信息熵由该分支内样本的类别决定；只含一个类别的分支，信息熵为 0。
    ask: 求满足“<branch>”的样本的信息熵。
  known-entropy:
    label: <at>“<attribute>”无缺失样本的信息熵
    idea: 只有该属性没有缺失的样本才能反映它的作用，所以先求这些样本的信息熵。设这 $n$ 个样本中有 $n_k$ 个属于第 $k$ 类。
    ask: 求“<attribute>”无缺失的样本的信息熵 $\mathrm{Ent}(\tilde{D})$。
  conditional:
    label: <at>“<split>”的条件熵
    idea: 划分后剩余的熵，是各分支的信息熵按样本比例加权的平均值。其中 $<D>^v$ 是分支 $v$ 中的样本，$|<D>^v|$ 是它们的个数。
    ask: 求条件熵 $\mathrm{Ent}(<D> \mid <split>)$。
  gain:
    label: <at>“<attribute>”的信息增益
    idea: 信息增益是划分所消除的不确定度，即信息熵减去条件熵。
    ask: 求信息增益 $\mathrm{Gain}(<D>, <attribute>)$。
  known-gain:
    label: <at>“<attribute>”在无缺失样本上的增益
    idea: 在该属性没有缺失的样本上，照常计算信息增益。
    ask: 求“<attribute>”在无缺失样本上的信息增益 $\mathrm{Gain}(\tilde{D}, <attribute>)$。
  second-gain:
    label: 该分支中最小的信息增益
    idea: 每个分支都是一个新的样本集合，计算增益要从它自己的信息熵出发，而不是根节点的。
    ask: 在根节点的各分支中，取需要继续划分且样本最多的一个（一样多时任取其一）。对该分支内仍有至少两种取值的每个属性，求其信息增益，并写出其中的最小值。
  iv:
    label: <at>“<attribute>”的固有值
    idea: 属性固有值是各分支样本数的熵，与类别无关。样本被分得越散，固有值越大。
    ask: 求属性固有值 $\mathrm{IV}(<attribute>)$。
  ratio:
    label: <at>“<attribute>”的信息增益率
    idea: 用信息增益除以固有值，可以抵消分支多带来的优势。
    ask: 求“<attribute>”的信息增益率。
  average-gain:
    label: <at>信息增益的平均值
    idea: 很不均衡的划分可能增益很小而增益率很大，所以 C4.5 先给信息增益设一道门槛，即 $m$ 个属性 $a$ 的信息增益的平均值 $\bar{G}$。
    ask: 求各属性信息增益的平均值。
  gini:
    label: <at>基尼值
    idea: 基尼值是有放回地随机抽取两个样本，其类别不同的概率。设 $n$ 个样本中有 $n_k$ 个属于第 $k$ 类，用 1 减去各比例 $n_k/n$ 的平方和即可。
    ask: 求划分前的基尼值 $\mathrm{Gini}(<D>)$。
  branch-gini:
    label: <at>分支“<branch>”的基尼值
    idea: 每个分支都有自己的基尼值，由进入该分支的样本的类别决定。
    ask: 求满足“<branch>”的样本的基尼值。
  known-gini:
    label: <at>“<attribute>”无缺失样本的基尼值
    idea: 只有该属性没有缺失的样本才能反映它的作用，所以先求这些样本的基尼值。
    ask: 求“<attribute>”无缺失的样本的基尼值。
  gini-index:
    label: <at>“<split>”的基尼指数
    idea: 划分的基尼指数，是各分支的基尼值按样本比例加权的平均值。其中 $<D>^v$ 是分支 $v$ 中的样本，$|<D>^v|$ 是它们的个数。
    ask: <how>，求这一划分的基尼指数。
  reduction:
    label: <at>“<attribute>”的基尼下降量
    idea: 划分的价值在于它消除了多少不纯度，即划分前的基尼值减去划分后的基尼指数。
    ask: “<attribute>”的最优划分使基尼不纯度下降了多少？
  known-reduction:
    label: <at>“<attribute>”在无缺失样本上的基尼下降量
    idea: 在该属性没有缺失的样本上，照常计算下降量。
    ask: 求“<attribute>”在无缺失样本上的基尼下降量。
  known-share:
    label: <at>“<attribute>”无缺失样本的比例
    idea: 该属性没有缺失的样本是 $\tilde{D}$，其个数记为 $|\tilde{D}|$。先求它们在全部样本中所占的比例。
    ask: 求“<attribute>”无缺失的样本所占的比例 $\rho$。
  scaled-gain:
    label: <at>“<attribute>”的信息增益
    idea: 对取值缺失的样本，这个测试提供不了信息，所以 C4.5 把增益乘以无缺失样本的比例。
    ask: 按 C4.5 处理缺失值的方法，求 $\mathrm{Gain}(<D>, <attribute>)$。
  scaled-reduction:
    label: <at>“<attribute>”的基尼下降量
    idea: 对取值缺失的样本，这个测试提供不了信息，所以把下降量乘以无缺失样本的比例。
    ask: 考虑缺失值，求“<attribute>”的基尼下降量。
  branch-weight:
    label: 缺失样本的权重
    idea: 取值缺失的样本进入所有分支，其权重按无缺失样本在各分支中的比例分配。
    ask: 按“<attribute>”划分后，一个权重为 1、该属性缺失的样本以多大的权重进入分支“<branch>”？
  most-entropy:
    label: 信息熵的最大值
    idea: $k$ 个类别各占 $1/k$ 时，信息熵最大。
    ask: 含 <k> 个类别的集合，信息熵最大是多少？
  id-gain:
    label: “<attribute>”的信息增益
    idea: 信息增益等于划分前的信息熵减去划分后剩余的熵。这里每个分支只有一个样本，因此都是纯的。
    ask: 求按“<attribute>”划分的信息增益。
  id-iv:
    label: “<attribute>”的固有值
    idea: $n$ 个样本各占一个分支，所以固有值由 $n$ 个相同的项 $-\frac{1}{n} \log_2 \frac{1}{n}$ 组成，它们的和是 $\log_2 n$。
    ask: 求属性固有值 $\mathrm{IV}(<attribute>)$。
  splits:
    label: 分裂节点的个数
    idea: 数一数测试属性的节点。
    ask: 这棵树有多少个测试属性的节点？
  tests:
    label: <case> 经过的测试次数
    idea: 样本所走路径上的每个节点测试一个属性，叶节点不算。
    ask: 决策树对 <case> 作出分类之前，测试了几个属性？
  class-weight:
    label: “<cls>”的权重
    idea: 样本到达的每个叶节点都参与表决：用到达该叶节点的权重乘以其中该类别的比例，再求和。
    ask: 求待分类样本属于“<cls>”的权重。
  by-gain:
    label: <at>ID3 的选择
    idea: ID3 选择信息增益最大的属性进行划分。
    ask: ID3 会选择哪个属性进行划分？
    result: 信息增益分别为 <scores>，所以按**<pick:quoted>**划分。
  by-ratio:
    label: <at>按增益率选择
    idea: 增益率兼顾了增益的大小和样本被分散的程度，应选择增益率最大的属性。
    ask: 按信息增益率应选择哪个属性？
    result: 增益率分别为 <scores>，所以按**<pick:quoted>**划分。
  above-average:
    label: <at>增益达标的属性
    idea: 只有信息增益不低于平均值的属性才能入选。
    ask: 哪些属性的信息增益不低于平均值？
    result: 入选的是<pick:quoted_and>。
  by-c45:
    label: <at>C4.5 的选择
    idea: C4.5 从增益达标的属性中，选择增益率最大的。
    ask: C4.5 会选择哪个属性进行划分？
    result: <reason>所以按**<pick:quoted>**划分。
  by-gini:
    label: <at>按基尼指数选择
    idea: 选择划分后基尼指数最小的属性。
    ask: 哪个属性的基尼指数最优？
    result: 基尼指数分别为 <scores>，所以按**<pick:quoted>**划分。
  by-reduction:
    label: <at>按基尼下降量选择
    idea: 有缺失值时，各属性的基尼指数来自不同的样本，所以改选基尼下降量最大的属性。
    ask: 哪个属性的基尼下降量最大？
    result: 下降量分别为 <scores>，所以按**<pick:quoted>**划分。
  threshold:
    label: <at>“<attribute>”的最优分裂点
    idea: 最优分裂点使划分后的不纯度最小，因而增益最大。
    ask: “<attribute>”的最优分裂点是哪一个？
    result: 表中最后一列的最小值是 <least>，对应的分裂点为 **<pick>**。
  subset:
    label: <at>“<attribute>”的最优子集
    idea: 把取值分成两组的各种方式中，划分后不纯度最小的为最优。
    ask: 在“<attribute>”的最优二分方式中，哪个取值单独成为一个分支？
    result: 表中最后一列的最小值是 <least>，对应把**<pick:quoted>**与其余取值分开。
  purer:
    label: 更纯的集合
    idea: 信息熵越低，类别越不混杂。
    ask: 按信息熵衡量，哪个集合更纯？
    result: 信息熵分别为 <scores>，所以 **<pick>** 更纯。
  largest-branch:
    label: 所问的分支
    idea: 在根节点下不是叶节点的分支中，找样本最多的一个。
    ask: 根节点下需要继续划分的分支中，哪个的样本最多？
    result: 它是分支**<pick:quoted>**，有 <rows> 个样本。
  heaviest-class:
    label: 预测
    idea: 预测为权重最大的类别。
    ask: 应预测为哪个类别？
    result: 权重分别为 <scores>，所以预测为**<pick:quoted>**。
  leaf-class:
    label: <case> 的类别
    idea: 从根节点出发，在每个节点选择与样本相符的分支，直到叶节点。
    ask: 决策树把 <case> 分为哪一类？
    result: 最后一个分支通向叶节点**<pick:quoted>**。
  cases-in-class:
    label: 其余被分为“<cls>”的样本
    idea: 让每个样本从根节点走到叶节点，再找出叶节点为该类别的样本。
    ask: 在 <cases> 中，哪些被决策树分为“<cls>”？
    result: 所以被分为“<cls>”的是 **<pick>**。
  next-gain:
    label: 该分支上划分的信息增益
    idea: 每个分支都是一个新的样本集合，计算增益要从它自己的信息熵出发，而不是根节点的。ID3 取其中最大的一个。
    ask: 在根节点下需要继续划分的分支中，取样本最多的一个（一样多时任取其一）。ID3 对这个分支所作的划分，信息增益是多少？
  only-attribute:
    label: <at>划分
    idea: 样本在某个属性上取值不同，这个属性才能把它们分开。
    ask: 哪个属性能把这些样本分开？
    result: 这些样本只在**<pick:quoted>**上取值不同，所以不必比较，直接按它划分。
  validation-accuracy:
    label: <tree>的精度
    idea: 让每个验证样本沿树走到叶节点，比较叶节点的类别与它的真实类别。精度就是分对的个数 $m$ 除以样本总数 $n$。
    ask: 求<tree>的验证集精度。
  pre-pruning:
    label: 进行划分的节点
    idea: 一个节点是否划分，只影响到达它的验证样本。先数该节点作叶节点时分对几个，再数划分一次、各子节点都作叶节点时分对几个。后者更多才划分；否则它下面的节点都不再生成。
    ask: 采用预剪枝时，哪些节点会被划分？
    result: 所以预剪枝时被划分的节点是 **<pick>**。
  post-pruning:
    label: 保留划分的节点
    idea: 回到完整的树，从最深的节点开始。对到达某节点的验证样本，分别数该节点作叶节点时、保留它当前的子树时各分对几个。前者更多才剪枝。
    ask: 回到完整的树。经过后剪枝，哪些节点仍是内部节点？
    result: 所以后剪枝后仍是内部节点的有 **<pick>**。某节点被剪枝后，它下面的节点也随之去掉。
mistakes:
  natural-log: 你似乎用了自然对数。信息熵以比特为单位，应以 2 为底，可用 ln x 除以 ln 2 换底。
  common-log: 你似乎用了以 10 为底的对数（计算器上的 log 键）。应以 2 为底，可用 lg x 除以 lg 2 换底。
  minus-sign-lost: 你似乎漏掉了负号。比例的对数是负数，而信息熵不会是负数。
  pure-branch-as-one: 你似乎把纯分支的信息熵算成了 1。只有一个类别时没有不确定性，信息熵为 0。
  unweighted-sum: 你似乎把各分支的不纯度直接相加了。应先分别乘以各分支所占的样本比例。
  plain-mean: 你似乎对各分支的不纯度取了简单平均。应按各分支所占的样本比例加权。
  branch-sizes-for-classes: 你算的似乎是各分支样本数的熵，那是固有值 IV。分支的信息熵要由分支内部的类别来计算。
  classes-for-branch-sizes: 你算的似乎是类别的信息熵。固有值 IV 与类别无关，用的是各分支的样本数。
  remainder-for-gain: 你给出的似乎是划分后剩余的不纯度。应当用划分前的不纯度减去它。
  remainder-added: 你似乎把划分前后的不纯度相加了。应当相减。
  root-entropy-reused: 你似乎沿用了根节点的信息熵。在分支内部，应从该分支自己的样本的信息熵出发。
  divided-by-entropy: 你似乎用信息增益除以了 Ent(D)。应当除以该属性的固有值 IV。
  ratio-inverted: 你似乎用固有值除以了信息增益。应当用信息增益除以固有值。
  squares-for-gini: 你似乎只算到各比例的平方和。还要用 1 减去它。
  missing-share-for-known: 你给出的似乎是缺失样本的比例。应当用无缺失样本的比例。
  gain-not-scaled: 你给出的似乎是无缺失样本上的增益。还要乘以这些样本所占的比例。
  divided-by-known-share: 你似乎除以了无缺失样本的比例。缺失值会降低增益，应当乘以这个比例。
  share-of-all-rows: 你似乎除以了全部样本数。应只除以无缺失的样本数，这样各分支的权重之和才是 1。
  equal-shares: 你似乎把样本平均分给了各分支。应按各分支中无缺失样本的比例分配。
  smallest-gain: 你似乎选了信息增益最小的属性。条件熵越小越好，信息增益则越大越好。
  gain-for-ratio: 你似乎像 ID3 那样选了信息增益最大的属性。这里应由增益率决定。
  average-ignored: 你似乎直接选了增益率最大的属性。应先排除信息增益低于平均值的属性。
  largest-gini: 你似乎选了基尼指数最大的。基尼指数衡量不纯度，应选最小的。
  threshold-by-ratio: 你似乎按增益率选择了分裂点。即使在 C4.5 中，分裂点也是按信息增益选择的。
  entropy-as-purity: 你似乎认为信息熵越高越纯。信息熵衡量混杂程度，越低才越纯。
  boundary-side: 你似乎把恰好等于分裂点的值分到了“大于”分支。它属于“≤”分支。
  error-rate-for-accuracy: 你数的似乎是分错的样本。精度是分对的样本所占的比例。
  split-on-tie: 你似乎在精度不变时也作了划分。本题要求精度提高才划分。
  looked-ahead: 你似乎连同下面的整棵子树一起评价划分。预剪枝时子树尚未生成，各子节点都应当作叶节点。
  pruned-on-tie: 你似乎在精度不变时也剪了枝。本题要求精度提高才剪枝。
