comment: 标题、题干、各小问、分值和表格都可以修改。改完后请对本文件运行 `tutor check`。
question:
  title: 根据表格计算
  text: 请使用下列数据。
row: 编号
target: 要预测的是<target:quoted>一列。
query: 待测样本为 $q$ = <at:point>，各分量依次是<features:quoted_and>。
test: 测试集如下：
testing: 测试
rest-negative: 其余类别都算作负类。
codes: <columns:quoted_and>列中的数字是类别编码，按离散属性处理。
percentages: 百分数一律化为小数再计算，例如 12% 即 0.12。
more-digits: "**本题的舍入误差会迅速放大。**计算过程中请至少保留六位有效数字，后续计算也用这些值，不要用舍入后的答案。"
asks-digits: 只保留三位小数会影响部分答案，因此题目中会要求学生在计算过程中保留六位有效数字。
written: 已写入 <file>。可用 `<show>` 查看，用 `<generate>` 布置。
asked: 各小问依次考查：<steps>。
also: 还可以考查：<steps>。
also@terminal: 可用 --ask 逐个指定，或直接修改文件。
replaces: 内置题库中也有编号为 <id> 的题目。使用本文件夹时，将以你的题目为准。
numbering: <columns> 只是行的编号，已略去；作业纸会自行编号。
incomplete: 有 <count> 行缺少该方法所需的值，已略去。
kept: 表中共有 <rows> 行，已随机保留 <most> 行供抽样。
left-out: 没有考查 <step>，原因：<flaw>。
fixed: 所有学生拿到同一张表，答案也相同。
few: 适合出题的不同样本只有约 <count> 种，人数更多时会有学生拿到相同的样本。
one-sided: 第 <part> 问几乎所有学生的答案都相同。
harmless:
  tie: <details> 处有并列，任选其一都能得分。
  guessable: 以下答案接近 0、0.5 或 1，可能被猜中：<details>。
  mistake: 在这张表上，以下错误做法碰巧能在某一问得分：<details>。
not-fair: 这张表不能出成公平的题目：<flaw>
no-sample: 从这张表抽不出能公平出题的样本。最常见的原因：<flaw>
rare: 只有 <percent> 的样本适合出题，最常见的原因：<flaw>。请少考几步，或多抽几行。
nothing-fair: 这张表没有可以公平考查的步骤。<reasons>
unfair-step: 这张表不能公平地考查 <step>，原因：<flaw>。
no-step: 没有可考查的步骤 <step>。可以考查：<steps>。
many-parts: 一道题最多有 <most> 个小问。
many-rows: 表中有 <rows> 行，而手算最多 <most> 行。
many-rows@terminal: 可用 --sample N 给每名学生抽取其中几行。
many-rows@page: 请填写“每名学生的行数”。
many-columns: 表中有 <columns> 列，而作业纸最多容纳 <most> 列。
many-columns@terminal: 请用 --ignore 去掉一些。
many-columns@page: 请把其中一些填入“忽略的列”。
bad-sample: 可用的数据有 <rows> 行，抽取的行数须在 2 到 <most> 之间。
large-sample: 抽取的行数必须少于表的行数（<rows> 行）。
no-rows: 这里没有可供抽样的表格。
too-large: 题目文件将超过 1 MB。请减少行数或缩短内容。
not-yaml: <file> 不能作为题目文件，文件名须以 .yaml 结尾。
needs-out: --sample 和 --ask 用于生成题目文件，须与 --out NAME.yaml 同用，且不能加 --format。
no-method: 没有名为 <name> 的方法。可用的方法：<methods>。
no-option: 该方法没有 <name> 选项。可用的选项：<options>。
bad-option:
  tick: <name> 须为 true 或 false。
  count: <name> 须为整数。
  table: <name> 须为各行组成的列表，表头在最前。
unfair:
  one-class: 所有行的 <target> 都相同，无从学习。
  long-test: 测试表有 <rows> 行，而手算最多分类 <most> 行。
  open-test: 有测试样本出现并列或得不到预测，各项指标没有唯一答案。请去掉该行。
