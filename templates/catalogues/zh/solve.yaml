with-remedy: <note><remedy>
shortened: 过长的过程已作删节。
shortened@terminal: 加上 --full 可查看全部内容；JSON 格式始终包含每一步。
shortened@page: 勾选“完整显示较长的过程”可查看全部内容。
topics:
  models: 其他模型
page:
  title: 用自己的数据求解
  upload: 或上传 CSV 文件、工作簿（不超过 2 MB）
  sample: 填入示例
  more: 更多选项
  work: 分步求解
  off: 作业成绩发布之前，本方法暂停使用，以免泄露答案。
  test-off: 作业成绩发布之前不能对第二张表分类，因为得出的评估指标会泄露答案。请把它留空。
  needed: 请填写“<field>”。
  not-a-count: “<field>”须为整数，例如 3。
  too-slow: 计算超过 <seconds> 秒，已停止。请换一张较小的表，或改在不限时的终端中求解。
  too-large: 数据或解答太大，无法在这里处理。请换一张较小的表，或改在终端中求解。
  failed: 服务器计算失败。请换一张较小的表，或改在终端中求解。
  use-typed: 使用上面输入的表
  use-file: 使用文件
  file-gone: 服务器上已没有文件 <file>，请重新选择。
  file-too-large: 该文件超过 2 MB，未被采用。请选择较小的文件。
  form-gone: 服务器上已没有这份表单。请检查已填写的内容，再重新求解。
  cannot-encode: 输入的表无法按文件编码 <encoding> 读取。请清空“文件编码”，或把两张表都以文件上传。
  own-kept: 试用示例期间，你自己的数据仍然保留着。
  own-back: 恢复我的数据
  changed: 得出下面的结果之后，表单已有改动。请再次提交表单，以更新结果。
options:
  data: 数据表（含表头）
  test: 用于测试的第二张表
  query: 待分类的样本
  target: 类别列（默认最后一列）
  ignore: 忽略的列
  encoding: 文件编码
  smoothing: 平滑参数
  smooth_prior: 先验也做平滑
  categorical: 按离散值处理的列
  positive: 正类
  scale: 特征缩放
  full: 完整显示较长的过程
choices:
  scale:
    default: 不缩放
    min-max: 最小-最大归一化
    z-score: Z 分数标准化
points:
  point: 样本
  query: 待测样本 $q$
  the-query: 待测样本
  class: 类别
  scaled: 缩放后的特征
  min-max: 各特征按训练样本（不含待测样本）的最小值和最大值缩放。
  z-score: 各特征按训练样本（不含待测样本）的均值和标准差（除以 $n$）缩放。
  constant: "**以下特征在各行取值相同：<features>。**缩放时会除以 0，而且这样的特征无法区分样本，因此不予使用。"
  constant-left-out: 在所有训练样本上取值都相同的特征，缩放后不再使用。
  uneven: 每个样本的每个特征都要有一个坐标，还要有一个标签和不重复的名称。请使各列表长度一致。
  rows: 样本按行编号，P1 是表头下的第一行。
notes:
  reading: <text>
  classes: 读到的类别：<classes>。
  numeric-header: "**列名都是数字。**如果第一行其实是样本，它没有参与计算，请在它上方加一行列名。"
  incomplete: "**含空单元格的行无法确定位置或标签，已略去**，共 <count> 行（第 <lines> 行）。"
  unlabelled: "**已略去没有类别的样本：**共 <count> 个（第 <lines> 行）。"
  rest-negative: "**类别多于两个。**除“<cls>”以外的类别都算作负类。"
  doubtful-class: "**请确认“<target>”是类别列**（共 <rows> 行，<classes> 个不同的值）。"
  doubtful-class@terminal: 若不是，请用 --target 指定。
  doubtful-class@page: 若不是，请在“类别列”中指定。
query:
  length: 待分类的样本给出了 <given> 个值，而 <file> 有 <needed> 个属性：<features>。
  length@terminal: 请按此顺序在 --query 中各给一个值，或用 --ignore 去掉多余的列。
  length@page: 请按此顺序各给一个值，或把多余的列填入“忽略的列”。
  not-number: 待分类的样本为数值属性“<feature>”给出了“<value>”。
  not-number@terminal: 请在 --query 中给出一个数，或用 --categorical 指明该列是离散属性。
  not-number@page: 请给出一个数，或把该列填入“按离散值处理的列”。
  not-coordinate: 待分类的样本为“<feature>”给出的“<value>”不是 ±1e30 以内的数。请写成 3、-0.5 或 2/3 的形式。
  not-coordinate@terminal: 请修改 --query。
  twice: 待分类的样本中“<feature>”出现了两次。每个属性只能给出一次。
  twice@terminal: 请修改 --query。
  some-named: 待分类的样本只有部分取值写了属性名，且顺序不符。请全部写上属性名，或按此顺序给出：<features>。
  some-named@terminal: 请修改 --query。
test:
  title: 在 <file> 上测试
  line: 行号
  outcome: 结果
  right: 正确
  wrong: "**错误**"
  tie: 并列
  tied: "**出现并列、需按约定取舍的测试样本：**共 <count> 个（第 <lines> 行）。换一种取舍方式，结果可能不同。"
  unclassified: "**无法给出预测的测试样本不计入指标：**共 <count> 个（第 <lines> 行）。"
  unlabelled: "**没有真实类别的测试样本不计入指标：**共 <count> 个（第 <lines> 行）。"
  unseen: "**类别未在训练集中出现的测试样本不可能被预测正确：**共 <count> 个（第 <lines> 行）。"
  lacks-columns: <file>：缺少 <training> 中的这些列：<missing>。它现有的列是 <columns>。请让两张表的表头一致。
  actual: 真实类别
  predicted: 预测类别
  too-many-classes: <file>：共有 <classes> 个不同的类别，上限是 <most> 个。请确认所选的列是类别，而不是分数或编号。
errors:
  in-option: <error>
  in-option@terminal: 请修改 <flag>。
  in-option@page: 请修改“<label>”。
  not-a-number: “<value>”不是 ±1e30 以内的数（写法如 3、-0.5 或 2/3）。
  not-one-of: “<value>”不在可选范围内：<choices>。
  nothing-asked: 没有要分类的对象。
  nothing-asked@terminal: 请用 --query 给出，或用 --test 给出另一张表。
  nothing-asked@page: 请填写“待分类的样本”，或在“更多选项”中给出第二张表。
  no-features: <file>：除类别列“<target>”外没有其他列。请补上属性列，或检查文件的分隔符。
  no-features@terminal: 也请检查 --target 和 --ignore。
  no-features@page: 也请检查“忽略的列”。
  no-classes: <file>：类别列“<target>”是空的。
  no-classes@terminal: 请填写，或用 --target 指定其他列。
  no-classes@page: 请填写，或在“类别列”中指定其他列。
  too-many-classes: <file>：类别列“<target>”有 <count> 个不同的值，上限是 <most> 个。
  too-many-classes@terminal: 请用 --target 指定真正的类别列。
  too-many-classes@page: 请在“类别列”中指定真正的类别列。
  same-column: <file>：“<column>”列不能同时作为真实类别。
  same-column@terminal: 请用 --target 指定类别列。
  same-column@page: 请在“类别列”中指定。
  no-such-class: <file>：“<column>”列中没有“<cls>”这个类别，只有：<classes>。
  no-such-class@terminal: 请把 --positive 改为其中之一，或用 --target 指定类别列。
  no-such-class@page: 请修改“正类”或“类别列”。
  not-numeric: <file>：“<column>”列不是数值，而本方法需要数值。
  not-numeric@terminal: 请用 --ignore 略去该列，或把取值改写为数字。如果它是类别列，请用 --target 指明。
  not-numeric@page: 请把它填入“忽略的列”，或把取值改写为数字。如果它是类别列，请把它指定为类别列。
  empty-column: <file>：“<column>”列是空的。
  empty-column@terminal: 请补全，或用 --ignore 略去该列。
  empty-column@page: 请补全，或把它填入“忽略的列”。
  no-rows: <file>：每一行都有空单元格。
  no-rows@terminal: 请补全，或用 --ignore 略去空缺最多的列。
  no-rows@page: 请补全，或把空缺最多的列填入“忽略的列”。
  too-large: <file> 第 <line> 行：“<column>”的数值超出 ±1e30。请为该列换用更大的单位。
