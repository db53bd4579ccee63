topics:
  models: 其他模型
points:
  point: 样本
  query: 待测样本 $q$
  the-query: 待测样本
  class: 类别
  scaled: 缩放后的特征
  min-max: 各特征按训练样本（不含待测样本）的最小值和最大值缩放。
  z-score: 各特征按训练样本（不含待测样本）的均值和标准差（除以 $n$）缩放。
  constant: "**以下特征在各行取值相同：<features>。**缩放时会除以 0，而且这样的特征无法区分样本，因此不予使用。"
  uneven: 每个样本的每个特征都要有一个坐标，还要有一个标签和不重复的名称。请使各列表长度一致。
