stop: "。"
space: ""
comma: "、"
and: "、"
or: " 或 "
none: 无
quoted: “<name>”
undefined: 无定义
score: "<name>：<score>"
quantity: 所求量
calculation: 计算
value: 结果
option: 选项
compared: 比较的值
solution: 解析
answers: 答案
conventions: "**约定：**"
source-note: 关于原文的说明
which-true: 下列说法中哪些是正确的？
"true": "**正确。**"
"false": "**错误。**"
model-answer: "**参考答案**"
rubric: "完整的回答应包含以下要点："
instructions: 数值可以写精确值（分数、根式或完整算式均可），也可以保留三位小数；中间结果请至少保留三位小数。一处算错只扣该小题的分，后面的小题请用你自己的结果继续算。
how:
  decimals: 精确值，或保留 3 位小数
  figures: 精确值，或保留 3 位有效数字
  count: 整数
  set: 写出名称，用逗号分隔
  statements: 写出所有正确说法的字母；错选会扣分
tie: "<tied:quoted_and>**并列**，任选其一都对。下面取<pick:quoted>。"
tie-in-set: "<tied:quoted_and>在最后的名额上**并列**，从中任选都对。下面取<pick:quoted>。"
more: 另外 <count> 个
after-tie: "<picks:or>（取决于并列时的选法）"
or-tied: "<pick>（并列时的其他选法也对）"
rows-shown: "（共 <rows> 行，显示 <shown> 行）"
left-out: "**其余部分的做法相同，此处从略。**"
shortened: 过长的过程已作删节。
unknown-placeholder: "文字中的 <name> 不是情境用词、抽取的值或步骤。请在每个情境中补上，或检查拼写。"
circular: "用词 <name> 引用了它自己。请直接写出内容。"
unknown-suffix: "<file>：无法由扩展名确定格式。请使用 .html、.pdf、.md、.txt 或 .json。"
