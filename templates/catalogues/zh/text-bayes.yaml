form:
  name: 文本分类
  how: 根据由文本及其类别组成的表，按词对一段文本分类。
options:
  model: 模型
  text: 文本所在的列
  split: 中文切分方式
choices:
  model:
    multinomial: 多项式模型
    bernoulli: 伯努利模型
  split:
    default: 根据数据表判断
    words: 按词
    characters: 按字
sample:
  query: 今天 免费 大奖
  data: |-
    短信,类别
    免费 赢取 大奖,垃圾
    今天 免费 送礼,垃圾
    今天 中午 开会,正常
    开会 的 记录,正常
title:
  multinomial: 多项式朴素贝叶斯文本分类
  bernoulli: 伯努利朴素贝叶斯文本分类
query: 待分类文本 $x$：<words>。
columns:
  words: 所含的词
  word: 词 $w$
  times: 出现次数 $n$
  likelihood: $P(w \mid <cls>)$
question:
  title: 用朴素贝叶斯对文本分类
  text: 下表是朴素贝叶斯分类器的训练文本。
  long: 文本总长超过 <most> 个字符，词太多，无法手工统计。请减少或缩短文本。
absent: 不含“<word>”
absent-group: 不含某个计数为 <matches> 的词
conventions:
  multinomial: 多项式模型统计词的每一次出现。词表由全部训练文本中不同的词组成；平滑时，词表中每个词的计数各加 <alpha>。
  bernoulli: 伯努利模型只看词表中的每个词是否出现。词表由全部训练文本中不同的词组成；平滑时，含该词与不含该词的文本数各加 <alpha>。
  unseen: 词表之外的词忽略不计。
  plain-prior: 先验概率取各类别的文本比例，不作平滑。
  logs: 使用多项式模型和自然对数。类别的得分是先验概率与各似然之积，对数得分 $L$ 是整个乘积的对数。
  spaces: 按空格和标点分词，不区分大小写。
  joined: 词内部的撇号、连字符、下划线和小数点不用于分词。
  words: 按空格和标点分词，不区分大小写。待分类文本中连写的中文，从左到右按词表中最长的词切分。
  characters: 每个汉字算作一个词；其他文字按空格和标点分词，不区分大小写。
  characters@terminal: 若要以词语为单位，请在词语之间加上空格，并使用 --split words。
  characters@page: 若要以词语为单位，请在词语之间加上空格，并选择“按词”切分。
column-used: 文本取自内容最长的“<column>”列。
column-used@terminal: 可用 --text 指定其他列。
column-used@page: 可在“文本所在的列”中指定其他列。
unseen: "**未出现过的词（忽略不计）：**<words>。"
none-known: "**该文本中没有一个词在词表里，**因此结果几乎不能说明问题。"
absent-together: 词表中有 <count> 个词未在该文本中出现。在某类别中见于同样多篇文本的词，因子相同，所以合并计算。
test-unseen: "**含有未出现过的词（忽略不计）的测试文本：**共 <count> 篇（第 <lines> 行）。"
class-without-words: “<cls>”类的文本中没有任何词，不作平滑时似然为 0/0。
class-without-words@terminal: 请加上 --smoothing 1。
class-without-words@page: 请把“平滑参数”设为 1。
nothing-to-weigh: 每个类别至少要有一篇文本，待分类文本至少要有一个在其中出现过的词。请修改题目的 texts。
errors:
  no-words: <file>：“<column>”列中没有任何词。
  no-words@terminal: 请用 --text 指定文本所在的列；若类别不在最后一列，还要用 --target 指定。
  no-words@page: 请填写“文本所在的列”；若类别不在最后一列，还要填写“类别列”。
  same-column: <file>：“<column>”不能既是文本列又是类别列。
  same-column@terminal: 请用 --target 指定类别列。
  same-column@page: 请在“类别列”中指定类别所在的列。
  empty-query: 待分类的文本中没有任何词。
  empty-query@terminal: 请给它加上引号。
counted:
  occurrences: 每个词在各类文本中出现的次数
  texts: 各类文本中，含有每个词的篇数
other-prior: “<first>”的先验概率是 <prior>，所以“<second>”的先验概率是 $1 - <prior> = <rest>$。
totals:
  occurrences: （合计）
  texts: （该类总篇数）
rules:
  vocabulary:
    label: 词表的大小
    idea: 数出所有类别的训练文本中共有多少个不同的词。
    ask: 词表中有多少个词？
  length:
    label: “<cls>”类的总词数
    idea: 数出该类别各文本的全部词数，重复的也要计入。
    ask: “<cls>”类的文本共有多少个词（含重复）？
  frequency:
    label: “<cls>”类中“<word>”的似然
    idea: 该类别共有 $T_c$ 个词，其中这个词出现了 $T_{c,w}$ 次。平滑时词表中 $V$ 个词的计数各加同一个数，所以总数也要加上 $V$ 份。
    ask: 求平滑后的似然 $P(<word> \mid <cls>)$。
  presence:
    label: “<cls>”类中“<word>”的似然
    idea: 该类别的 $N_c$ 篇文本中，有 $N_{c,w}$ 篇含有这个词。平滑时“含”与“不含”两种结果的计数各加同一个数，所以总数要加上两份。
    ask: 求 $P(<word> \mid <cls>)$，即平滑后“<cls>”类文本含有“<word>”的概率。
  absence:
    label: “<cls>”类中<absent>的似然
    idea: 没有出现的词也是证据，它的因子是该类文本不含这个词的概率。
    ask: 求“<cls>”类文本不含“<word>”的概率。
mistakes:
  unknown-word-slot: 你似乎在分母上为未知词多加了 1。这里未知词忽略不计，只需加上词表的大小。
  class-vocabulary: 你似乎只数了该类别中不同的词。词表是各类别共用的，应当统计所有类别的词。
  denominator-unsmoothed: 你似乎只平滑了分子。所有可能结果增加的计数，都要加到分母上。
  vocabulary-for-two: 你似乎在分母上加了词表的大小。在伯努利模型中，一个词只有出现与不出现两种结果，应当加 2。
