instructions: "**数值请一律填写小数**，如 12.345 或 -6.789，数字、小数点和负号都用半角。分数、百分数和算式会被系统读错。中间结果请至少保留三位小数（很小的数保留三位有效数字）。"
root: 生成决策树。根节点按哪个属性划分？
which-false: 下列说法中哪些是**错误**的？
earlier: 以下是前面的小题，仅供理解题意，不必作答：
this-part: "**请回答第 (<letter>) 小题：**"
wrong-answers: "**第 (<letter>) 小题的常见错误答案**"
shortened: 以上是与本小题有关的解题过程，其余步骤从略。
no-mistake: 这个结果不属于任何一种常见错误。可能是计算失误、沿用了前面小题的错误结果，或没有写成小数。
how:
  decimals: 保留 3 位小数。
  figures: 保留 3 位有效数字。
  count: 填写整数。
  rescaled: "**请把结果乘以 <factor> 后再填写。**"
  statements: 勾选所有正确的说法，错选会扣分。
  set: 请逐一勾选，错选会扣分。
  tied-set: "**如有并列，请勾选所有可能入选的项**，即使总数超过题目所问的个数。错选会扣分。"
  inverted:
    statements: "**只勾选错误的说法**，错选会扣分。"
    set: "**请反向作答：只勾选不属于答案的项**，错选会扣分。"
    tied-set: "**请反向作答：只勾选无论并列时如何取舍都不属于答案的项**，错选会扣分。"
written: "已写入 <file>：<problems> 道题，<variants> 个变式，共 <questions> 道试题；随机种子为 <seed>。"
ran-out: "<id> 只得到 <variants> 个不同的变式，不足 <copies> 个；其中没有重复。"
suffix: "导入前，请把 <file> 的扩展名改为 <suffix>。"
changes:
  root: "<parts> 已改动：平台无法评阅整棵树，改为问根节点的属性，最多 2 分。"
  set: "<parts> 已改动：集合改为勾选，部分正确可得部分分数。"
  tied-set: "<parts> 已改动：出现并列时，要求勾选所有可能入选的项。"
  any-tie: "<parts> 已改动：结果取决于并列时的取舍时，每种结果都算对。"
  rescaled: "<parts> 已改动：很小的数要求乘以 10 的幂后填写，题目中已写明。"
  inverted: "<parts> 已改动：正确选项过半时改问其余选项，使全选不得分。"
  essay: "<parts> 已改动：改为论述题，需要你手动评分；参考答案在反馈中。"
  weights: "<parts>：Moodle 要求分值为整数，各小题分值已按比例放大。请在测验中设置该题的总分。"
  written-moodle: "<parts> 未导出：完形填空题不能包含论述。请另加一道论述题。"
  written-canvas: "<parts> 未导出：论述题只会被部分学生抽到。"
  written-canvas@terminal: 加上 --by-part 即可导出。
  no-form: "<parts> 未导出：平台无法评阅这类答案。"
  one-option: "<parts> 只有一个选项时未导出。"
  too-close: "<parts> 在 Canvas 会把 0 或已知的错误答案判为正确时未导出。"
  too-long: "<parts> 在题干超过 Canvas 的 16,384 字符上限时未导出。请缩短题目。"
moodle:
  limits: Moodle 不能按学生前面的错误结果给后续小题得分，也只能识别小数，不支持自由写法（3/4 会被读成 3）。题目中已告诉学生如何填写。
  next: "下一步：在 Moodle 中打开“题库 > 导入”，选择 Moodle XML 格式并上传该文件；再从“<title>”下的每个类别各抽一道随机题加入测验。"
canvas:
  groups: 每道题是一个题组，因此各学生抽到的小题组合不同。
  groups@terminal: 用于计分时，加上 --by-part 可让每人每个小题各做一次，并保留原分值。
  limits: Canvas 不能按学生前面的错误结果给后续小题得分，数值题没有半分，也只能识别小数，不支持自由写法。每道试题只问一个小题，并附完整题干。
  next: "下一步：在 Canvas 中打开“设置 > 导入课程内容”，选择“QTI .zip 文件”并上传该文件；再预览并发布测验“<title>”。"
errors:
  nothing: "未写入 <file>：没有该平台能出的小题。请指定其他题目。<reasons>"
  no-problems: 请指定题目或主题。
  no-problems@terminal: "可以用 `tutor list` 查看。"
  by-part: 只有 Canvas 可以按小题分组；Moodle 的每道试题已包含所有小题。
  suffix: "<file>：导出到 Moodle 的文件应为 .xml，导出到 Canvas 的应为 .zip。请修改扩展名。"
  unknown-site: "不支持导出到“<site>”。请选择 moodle 或 canvas。"
  copies: "无法导出 <copies> 份。份数应在 1 到 <limit> 之间。"
  long-name: "名称太长，请不要超过 <limit> 个字符。"
  folder: "<file> 是文件夹。请指定文件名，例如 <example>。"
from-file: 已导出作业文件中的题目、小题和分值。作业说明、时间、作答次数和迟交扣分请在课程平台上设置。
