topic: 评估指标
form:
  name: 评估指标
  how: 由预测结果表或四个计数，求准确率、精确率、召回率和 F1。
options:
  predicted: 预测结果列
  tp: 真正例
  fp: 假正例
  fn: 假反例
  tn: 真反例
sample:
  predicted: 预测
  positive: 患病
  data: |-
    预测,真实
    患病,患病
    患病,患病
    健康,患病
    患病,健康
    患病,健康
    健康,健康
    健康,健康
    健康,健康
title: 分类器的评估指标
title-of: <file> 中预测结果的评估指标
question:
  title: 评估分类器
  text: 下表是某分类器在测试集上的结果。
  is-positive: 实际为正类
  is-negative: 实际为负类
  called-positive: 预测为正类
  called-negative: 预测为负类
  order: 各行、各列的类别依次为：<classes:quoted>。
  many-classes: 类别超过 <most> 个，无法手算。
case: 样本
class: 类别
model: 模型
actual: 真实类别
predicted: 预测类别
positive: 正类
negative: 负类
others: 非<cls>
right: 正确
of: （<name>）
names: {precision: 精确率, recall: 召回率, f1: F1, specificity: 特异度}
averaged: {precision: 精确率, recall: 召回率, f1: " F1"}
positive-class: 以“<cls>”为正类。
macro-f1: 宏平均 F1 取各类 F1 的算术平均。
undefined-as-zero: 指标为 0/0 时无定义，求平均时按 0 计。
one-against-rest: 混淆矩阵中共有 $n = <n>$ 个样本。依次把每一类当作正类，其余各类合为负类。该类的 TP 在对角线上，同列其余各格之和是 FP，同行其余各格之和是 FN。
f1-by-counts: 没有真正例时，无法计算精确率与召回率的调和平均。此时改用计数形式 $2\mathrm{TP} / (2\mathrm{TP} + \mathrm{FP} + \mathrm{FN})$ 求 F1，结果为 0。
too-many-to-draw: 共有 <classes> 个类别，混淆矩阵太大，不再画出。各类的计数见下表。
left-out: "**缺少真实类别或预测类别的行不计入：**共 <count> 行（第 <lines> 行）。"
columns: 真实类别取自“<actual>”列，预测类别取自“<predicted>”列。
no-class-shared: "**预测类别与真实类别没有一个相同。**请检查两列中类别的写法是否一致。"
undefined:
  cases: "**准确率无定义（0/0）：**没有任何样本。"
  flagged: "**精确率无定义（0/0）：**没有样本被预测为正类。"
  positives: "**召回率无定义（0/0）：**没有真实为正类的样本。"
  negatives: "**特异度和假正例率无定义（0/0）：**没有真实为负类的样本。"
  f1: "**F1 无定义（0/0）：**既没有正类样本，也没有样本被预测为正类。"
  class-precision: "**从未被预测到的类别，精确率无定义（0/0）：**<classes>。求平均时按 0 计。"
  class-recall: "**实际未出现的类别，召回率无定义（0/0）：**<classes>。求平均时按 0 计。"
  class-specificity: "**包含全部样本的类别，特异度无定义（0/0）：**<classes>。"
counts-or-table: 请给出全部四个计数，或者给出数据表及其预测结果列，二者选一。
counts-or-table@terminal: 计数用 --tp、--fp、--fn、--tn 给出，预测结果列用 --predicted 指定。
counts-or-table@page: 另一种请留空。
bad-count: <name> 为 <value>。样本数应是 0 到 <most> 之间的整数。
no-cases: 四个计数都是 0，无法评估。请至少给出一个样本。
stray-label: 标签“<label>”不属于给定的两个类别。请修改题目的 labels 或 classes。
no-rows: <file>：没有一行同时有真实类别和预测类别。请填写“<actual>”和“<column>”两列。
wrong-column: <file>：“<column>”列被当作真实类别，但其中没有任何一个预测类别。
wrong-column@terminal: 请用 --target 指定类别列。
wrong-column@page: 请在“类别列”中指定正确的列。
scores-for-classes: <file>：预测结果列是分数，不是类别。
scores-for-classes@terminal: 请用 --predicted 指定预测类别所在的列，或改用 tutor solve roc 及 --score。
scores-for-classes@page: 请指定预测类别所在的列，或改选“ROC 与 PR”。
cases: 逐行查表，符合条件的是第 <numbers:and> 号样本。
one-case: 逐行查表，符合条件的只有第 <numbers> 号样本。
likewise: 对每一类做同样的三步
accuracy-agrees: <model> 的错误个数（<FN> + <FP>）也较少，所以这一次按准确率来选，结果恰好相同。
accuracy-misleads: <model> 的错误个数（<FN> + <FP>）较少，准确率较高；但其中代价高的错误太多，按准确率来选就会选错。
rules:
  true-positives:
    label: 真正例数
    idea: 数一数真实为“<positive>”、预测也为“<positive>”的样本。
    ask: 真正例（TP）有多少个？
  false-positives:
    label: 假正例数
    idea: 数一数误报，即预测为“<positive>”、实际却是“<negative>”的样本。
    ask: 假正例（FP）有多少个？
  false-negatives:
    label: 假反例数
    idea: 数一数漏报，即实际是“<positive>”、却被预测为“<negative>”的样本。
    ask: 假反例（FN）有多少个？
  true-negatives:
    label: 真反例数
    idea: 数一数真实为“<negative>”、预测也为“<negative>”的样本。
    ask: 真反例（TN）有多少个？
  rest:
    label: 真反例数<of>
    idea: 不在该类所在行和列的样本都是它的真反例，即使在另外两类之间被分错也一样。
    ask: 以“<name>”为正类，真反例有多少个？
  accuracy:
    label: 准确率<of>
    idea: 准确率是全部样本中被正确分类的比例。
    ask: 求准确率<of>。
  overall-accuracy:
    label: 准确率
    idea: 准确率是全部样本中被正确分类的比例，这些样本都在对角线上。
    ask: 求准确率。
  precision:
    label: 精确率<of>
    idea: 精确率是预测为正类的样本中，确实为正类的比例。
    ask: 求精确率<of>。
  recall:
    label: 召回率<of>
    idea: 召回率（又称灵敏度）是真实为正类的样本中，被找出来的比例。
    ask: 求召回率<of>。
  specificity:
    label: 特异度<of>
    idea: 特异度是真实为负类的样本中，被正确排除的比例。
    ask: 求特异度<of>。
  fpr:
    label: 假正例率<of>
    idea: 假正例率（FPR）是真实为负类的样本中，被误报为正类的比例。
    ask: 求假正例率<of>。
  f1:
    label: F1<of>
    idea: F1 是精确率 $P$ 与召回率 $R$ 的调和平均，只有两者都高，它才会高。
    ask: 求 F1 分数<of>。
  always-negative:
    label: 全判为负的准确率
    idea: 把所有样本都预测为负类，则真实的负类全对，正类全错。真实的负类就是矩阵中的真反例和假正例。
    ask: 若把所有样本都预测为负类，准确率是多少？
  macro:
    label: 宏平均<metric>
    idea: 宏平均是 $C$ 个类别各自指标的算术平均，少数类与多数类的分量相同。
    ask: 求宏平均<metric>。
  weighted:
    label: 加权平均<metric>
    idea: 加权平均以每个类别 $c$ 的真实样本数 $n_c$ 为权重。
    ask: 以各类的真实样本数为权重，求加权平均<metric>。
  micro:
    label: 微平均
    idea: 微平均先把每个类别 $c$ 的计数加在一起，再做一次除法。
    ask: 求微平均精确率。
    meaning: 每个错误既是某一类的 FP，又是另一类的 FN，所以微平均的精确率、召回率和 F1 都等于准确率。
  cost:
    label: 总代价<of>
    idea: 每次漏报（假反例）的代价记作 $c_{\mathrm{FN}}$，每次误报（假正例）的代价记作 $c_{\mathrm{FP}}$；预测正确没有代价。
    ask: 求<name> 所犯错误的总代价。
  cheapest:
    label: 应选的模型
    idea: 不同错误的代价不同时，总代价较低的模型更好。
    ask: 应当选用哪个模型？
    result: 总代价分别为 <scores>，所以选用**<pick:quoted>**。
mistakes:
  swapped-fp-fn: 你可能把假正例和假反例弄反了。假正例是预测为正、实际为负的样本；假反例是被漏掉的正类样本。
  swapped-error-counts: 你数的可能是另一种错误。“假正例”“假反例”中的“正”“反”指的是预测结果。
  all-correct-as-tp: 你可能把所有预测正确的样本都算进去了。只应数预测正确的正类样本。
  tp-subtracted-twice: 你可能减去了该类的整行和整列，对角线上那一格被减了两次。应把它加回一次。
  diagonal-as-tn: 你可能只加了对角线上的其余各格。在另外两类之间被分错的样本，对本类而言也是真反例。
  error-rate: 你给出的可能是错误率。准确率是预测正确的比例，等于 1 减错误率。
  true-negatives-left-out: 你可能只把真正例算作预测正确。还要加上真反例。
  sensitivity-specificity-swapped: 你可能把召回率和特异度弄反了。召回率针对真实的正类，特异度针对真实的负类。
  flagged-over-actual: 你可能用预测为正的总数除以了真实为正的总数。分子只应是真正例。
  fpr-for-specificity: 你给出的可能是假正例率。特异度是负类中被正确排除的比例，等于 1 减假正例率。
  fpr-over-flagged: 你可能用假正例数除以了预测为正的总数。应除以真实为负的总数。
  arithmetic-mean: 你可能求了精确率与召回率的算术平均。F1 是两者的调和平均 $2PR/(P+R)$。
  geometric-mean: 你可能求了精确率与召回率的几何平均。F1 是两者的调和平均 $2PR/(P+R)$。
  product-for-f1: 你可能只把精确率与召回率相乘了。还要乘以 2，再除以两者之和。
  factor-two-lost: 你可能漏掉了系数 2。F1 等于 $2PR/(P+R)$。
  false-positives-left-out: 你可能只算了现有的真反例。全部预测为负类时，现有的假正例也会被判对。
  always-positive: 你给出的可能是正类的比例。全部预测为负类时，判对的是负类样本。
  weighted-for-macro: 你可能按各类的样本数加权了。宏平均中各类的权重相同。
  macro-for-weighted: 你可能给了各类相同的权重。应以各类的真实样本数为权重。
  macro-for-micro: 你可能对各类的精确率取了平均。微平均应先把各类的计数相加，再做一次除法。
  f1-of-averages: 你可能像某些教材那样，用宏平均精确率和宏平均召回率求了 F1。本题要求的是各类 F1 的平均。
  swapped-costs: 你可能把两种代价弄反了。漏报是假反例，误报是假正例。
  errors-counted: 你可能只数了错误的个数。应先把每种错误乘以各自的代价。
  chosen-by-accuracy: 你可能选了准确率较高的模型。准确率把各种错误同等看待，这里应比较总代价。
