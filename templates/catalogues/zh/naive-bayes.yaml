form:
  name: 朴素贝叶斯
  how: 对一个样本分类。离散属性按计数估计，数值属性按高斯分布估计。
options:
  variance: 方差
choices:
  variance:
    sample: 除以 n − 1
    population: 除以 n
sample:
  query: 晴, 大
  smoothing: 1
  data: |-
    天气,风力,散步
    晴,小,是
    晴,大,是
    阴,小,是
    阴,大,否
    雨,小,否
    雨,大,否
    晴,小,是
title: 朴素贝叶斯
query: 待分类样本 $x$：<values>。
question:
  title: 用朴素贝叶斯分类
  text: 下表是朴素贝叶斯分类器的训练样本。
  all-zero: 各类的得分都是 0，无法预测。请使用平滑，或换一个待测样本。
  no-spread: 某个属性在某一类中方差为 0 或没有取值，求不出似然。请增加每类的样本，或把该列当作离散属性。
  in-logs: 得分太小或因子太多，无法手算连乘。请换一个短一些的待测样本。
pair: <feature> = <seen>
columns:
  class: 类别
  values: <feature>
  size: 样本数 $n$
  mean: 均值 $\mu$
  variance: 方差 $\sigma^2$
  deviation: 标准差 $\sigma$
gaussian: “<feature>”的高斯分布
deciding: 比较各类别
without-smoothing: 不作平滑
with-smoothing: 平滑之后
conventions:
  unsmoothed: 似然直接取各类别内的频率，不作平滑。
  smoothed: 平滑时，对属性在表中出现过的每个取值，计数各加 <alpha>。
  sample: 连续属性在各类别内服从高斯分布，方差的分母取 $n - 1$。
  population: 连续属性在各类别内服从高斯分布，方差的分母取 $n$。
  plain-prior: 先验概率取各类别的样本比例，不作平滑。
  smoothed-prior: 先验概率也作平滑，每个类别的计数各加 <alpha>。
  figures: 计算过程中，小于 0.1 的数至少保留三位有效数字。
  missing: 缺失值只是不参与所在属性的计数和均值，该样本的其他属性照常使用。
  no-spread: 若某属性在某一类中取值没有变化，该类的方差取整列方差（除以 $n$）的十亿分之一。
  left-out: 若某属性整列方差为 0，或在某一类中没有取值，因而求不出似然，则不使用该属性。
  test-ties: 测试时，得分并列则取训练表中先出现的类别；得分全为 0 的样本不予分类。
zero-score: "**<classes:quoted_and>的得分为 0。**只要有一个似然为 0，无论其他证据如何，该类别都会被排除。平滑可以避免这种情况。"
all-zero: "**所有类别的得分都是 0，**各后验概率均为 0/0，无法预测。"
all-zero@terminal: 平滑（--smoothing 1）可以避免这种情况。
all-zero@page: 把平滑参数设为 1 可以避免这种情况。
unseen: "**未出现过的取值：表中没有 <feature> = <seen> 的样本，**它在每个类别中的似然都是 0。请检查写法，或把待分类样本的这一项留空，不使用该属性。"
unseen-smoothed: "**未出现过的取值：表中没有 <feature> = <seen> 的样本。**它在每个类别中的计数都是 0，也不计入该属性的取值个数 $V$。请检查写法。"
no-spread: "**方差为 0 或无定义：<places>。**类别中只有一个样本或取值全部相同时，无法拟合高斯分布。这里改用整列方差的十亿分之一，其他取值因此几乎被排除。"
no-spread@terminal: 若该列是类别编码，请用 --categorical 指明。
no-spread@page: 若该列是类别编码，请把它填入“按离散值处理的列”。
feature-in: “<cls>”中的<feature>
more: 其余 <count> 项
left-out:
  unknown: "**不使用的属性：<features>。**它在某个类别中全部缺失，似然将是 0/0。"
  constant: "**不使用的属性：<features>。**在所有样本中都相同的属性，方差为 0，无法区分类别。"
  missing: "**待分类样本缺少<features:and>的取值，**计算时略去相应的似然。"
codes: <features:and>只取少数几个整数，这里仍按高斯分布处理。
codes@terminal: 若它们是类别编码，请用 --categorical 指明。
codes@page: 若它们是类别编码，请把它们填入“按离散值处理的列”。
test-unseen: "**含有训练表中未出现取值的测试样本：**共 <count> 个（第 <lines> 行）。这类取值在每个类别中的计数都是 0。"
in-logs: "**连乘的结果太小或太长，不便写出，**所以改为把自然对数相加。各类别的大小顺序不变。"
negligible: <classes:and>的得分不到最大得分的 $10^{-282}$，按 0 计。
uneven-examples: 每个类别至少要有一个样本，每个样本和待分类样本都要为每个属性给出一个值。请修改题目的 examples。
errors:
  too-many-steps: 计算过程需要 <count> 个似然（类别数 × 属性数或词数），上限是 <most> 个。请减少列数，或缩短待分类的文本。
  bad-smoothing: 平滑参数是“<value>”，但它必须是 0，或 0.000000000001 到 1000000 之间的数，例如 1。
  prior-needs-smoothing: 平滑参数为 0 时，无法平滑先验。
  prior-needs-smoothing@terminal: 请加上 --smoothing 1，或去掉 --smooth-prior。
  prior-needs-smoothing@page: 请把“平滑参数”设为 1。
  extreme-numbers: <file>：“<feature>”中有完整写出时超过 40 位的数。请先缩放或舍入该列。
  extreme-query: 待分类样本中“<feature>”的数完整写出时超过 40 位。请先缩放或舍入。
compared:
  posteriors: 后验概率
  scores: 得分
rules:
  prior:
    label: “<cls>”的先验概率
    idea: 先验概率是该类别在训练样本中所占的比例：全部 $N$ 个样本中，有 $N_c$ 个属于它。
    ask: 求先验概率 $P(<cls>)$。
  smoothed-prior:
    label: “<cls>”平滑后的先验概率
    idea: 全部 $N$ 个训练样本中，有 $N_c$ 个属于该类别。先给 $K$ 个类别的计数各加上同一个数，再求比例。
    ask: 求平滑后的先验概率 $P(<cls>)$。
  likelihood:
    label: “<cls>”类中“<feature> = <seen>”的似然
    idea: 只看该类别的 $N_c$ 个样本，数出其中取这个值的个数 $N_{c,v}$。
    ask: 求似然 $P(<feature> = <seen> \mid <cls>)$。
  smoothed-likelihood:
    label: “<cls>”类中“<feature> = <seen>”平滑后的似然
    idea: 该类别的 $N_c$ 个样本中，有 $N_{c,v}$ 个取这个值。该属性在整张表中有 $V$ 种取值，给每种取值的计数各加上同一个数，概率就都不为 0。
    ask: 求平滑后的 $P(<feature> = <seen> \mid <cls>)$。
  mean:
    label: “<cls>”类中<feature>的均值
    idea: 每个类别的曲线，以该类别 $n$ 个取值 $x_i$ 的均值 $\mu$ 为中心。
    ask: 求“<cls>”类中<feature>的均值。
  variance:
    label: “<cls>”类中<feature>的方差
    idea: 方差 $\sigma^2$ 决定曲线的宽窄。把该类别的每个取值减去均值，平方后相加，再除以约定的分母。
    ask: 求“<cls>”类中<feature>的方差。
  least-variance:
    label: “<cls>”类中<feature>的替代方差
    idea: 该类别的取值没有差异，所以用整列方差的极小一部分代替。
  deviation:
    label: “<cls>”类中<feature>的标准差
    idea: 标准差是方差的平方根，单位与属性本身相同。
    ask: 求“<cls>”类中<feature>的标准差。
  density:
    label: “<cls>”类中“<feature> = <seen>”的概率密度
    idea: 连续的测量值很少恰好重复，无法靠计数求似然，所以改用该类别的高斯曲线在新取值 $x$ 处的高度。
    ask: 求概率密度 $p(<feature> = <seen> \mid <cls>)$。
  log-density:
    label: “<cls>”类中“<feature> = <seen>”的对数密度
    idea: 这个值离该类别的均值太远，所以只保留概率密度的对数。
  score:
    label: “<cls>”的得分
    idea: 用先验概率依次乘以每条证据 $x_j$ 的似然。之所以能连乘，是因为朴素贝叶斯假设它们在给定类别下条件独立。
    ask: 求得分 $S(<cls>) = P(<cls>)\,P(x \mid <cls>)$。
  evidence:
    label: 得分之和
    idea: 样本必定来自某一个类别 $c$，所以它出现的概率 $P(x)$ 就是各类别得分之和。
    ask: 求 $P(x)$。
  posterior:
    label: “<cls>”的后验概率
    idea: 后验概率是该类别的得分在总分中所占的比例，因此各后验概率之和为 1。
    ask: 求后验概率 $P(<cls> \mid x)$。
  prediction:
    label: 预测
    idea: 选择概率最大的类别。各后验概率都是得分除以同一个 $P(x)$，所以这个类别的得分也最大。
    ask: 应预测为哪一类？
    result: <compared>分别为 <scores>，所以预测为**<pick:quoted>**。
  unsmoothed-prediction:
    label: 不作平滑时的预测
    idea: 选择得分最大的类别。
    ask: 若不作平滑，会预测为哪一类？
    result: 得分分别为 <scores>，所以会预测为**<pick:quoted>**。
  log-term:
    label: “<cls>”类中“<of>”的对数项
    idea: 取对数把连乘变成相加。一个似然连乘 $n$ 次，就相当于加上它的对数的 $n$ 倍，这一项记作 $\ell$。
    ask: 计入全部出现次数，“<of>”一词给“<cls>”的对数得分贡献了多少？
  log-score:
    label: “<cls>”的对数得分
    idea: 把每条证据 $x_j$ 的对数项相加，再加上先验概率的对数。
    ask: 求对数得分 $L(<cls>)$。
  log-prediction:
    label: 预测
    idea: 取对数不改变得分的大小顺序，所以选对数得分最大的类别；同为负数时，就是最接近 0 的那个。
    ask: 应预测为哪一类？
    result: 对数得分分别为 <scores>，所以预测为**<pick:quoted>**。
  relative-score:
    label: “<cls>”的相对得分
    idea: 为了在求后验概率时避免数值下溢，先把对数相减，求各得分与最大得分之比。
  posterior-from-logs:
    label: “<cls>”的后验概率
    idea: 后验概率是该类别在相对得分之和中所占的比例。
    ask: 求后验概率 $P(<cls> \mid x)$。
  score-from-log:
    label: “<cls>”的得分
    idea: 把对数还原，可以看出得分本身有多小。
mistakes:
  condition-reversed: 你似乎除以了取这个值的样本数。似然是类别之内的比例，应除以该类别的样本数。
  divided-by-all-rows: 你似乎除以了整张表的样本数。应除以该类别的样本数。
  classes-in-denominator: 你似乎在分母上加了类别数。应当加上该属性的取值个数。
  denominator-unsmoothed: 你似乎只平滑了分子。属性的每个取值都增加了计数，分母也要加上这些计数的总和。
  one-in-denominator: 你似乎在分子和分母上加了同一个数。属性有几个取值，分母就要加几份。
  other-divisor: 你似乎混淆了分母 $n$ 和 $n - 1$。请使用题目规定的那一个。
  deviation-for-variance: 你给出的似乎是标准差。方差是它的平方，不需要开方。
  variance-as-deviation: 你似乎把方差当成了 $\sigma$。方差本身就是 $\sigma^2$，不要再平方。
  deviation-under-root: 你似乎除以了 $\sqrt{2\pi\sigma}$。分母应是 $\sqrt{2\pi\sigma^2}$，根号内是方差。
  prior-dropped: 你似乎只用了似然。得分中还应包含该类别的先验概率。
  repeats-ignored: 你似乎把重复的词只算了一次。在多项式模型中，一个词出现几次，它的似然就要用几次。
  absent-words-ignored: 你似乎只用了出现的词。在伯努利模型中，词表里每个未出现的词也贡献一个因子，即 1 减去它的似然。
  not-normalised: 你似乎只算到了得分。还要除以所有类别的得分之和。
  marginals-multiplied: 你似乎除以了各取值总体频率的乘积。各属性只在给定类别下独立，分母应是各类别的得分之和。
  posteriors-multiplied: 你似乎把“给定各取值时该类别的概率”相乘了。应当用先验概率乘以各似然，再除以得分之和。
  prior-not-logged: 你似乎直接加上了先验概率。它和似然一样，要先取对数再相加。
  log-base-10: 你似乎用了以 10 为底的对数。本题使用自然对数 ln。
  log-base-2: 你似乎用了以 2 为底的对数。本题使用自然对数 ln。
