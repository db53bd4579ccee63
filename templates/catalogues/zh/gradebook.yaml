done: 已写入 <file>。下一步：核对后导入课程平台。
filled: 成绩填入 <file> 的“<column>”列。
scaled: 总分（满分 <ours>）已按比例折算到“<column>”列（满分 <theirs>）。
added: <file> 中没有“<column>”列，已新增一列，满分 <maximum>。
added@terminal: 若要填入已有的列，请用 --column 指定。
added@page: 若要填入已有的列，请在“总分填入的列”中写明列名。
added-to-blackboard: <file> 中没有“<column>”列，已新增一列，满分 <maximum>。Blackboard 会把它导入为满分 0 分的文本列；为避免这种情况，请先在 Blackboard 中建好该列，再重新下载成绩册。
no-mark: <file>：以下学生没有成绩，其单元格保持原样：<items>。
not-listed: <file> 中没有以下学生，他们的成绩未写入：<items>。
excused: <file>：以下学生已获免交（EX），保持不变：<items>。
replaced: <file>：以下原有成绩已被替换：<items>。
held-back: 以下学生还有答案等待您处理，总分未导出：<students>。
held-back@terminal: 请先处理，或加上 --include-pending。
included: 以下学生还有答案等待您处理，总分已按要求导出：<students>。
renamed: 副本的格式与文件名 <file> 不符，因此改名为 <new>。
no-marks: “<title>”还没有成绩。
no-marks@terminal: 请先用 `tutor grade` 导入答案。
suffix: <file>：成绩册只能写成 .csv、.tsv、.txt、.xls 或 .xlsx。请修改扩展名。
same-file: <file> 已存在，而且正是要复制的文件。请给副本另取一个名字。
no-maximum: <file> 没有写明“<column>”列的满分，无法折算总分（原满分 <ours>）。
no-maximum@terminal: 请用 --out-of N 给出该列在课程平台上的满分（Python 中为 out_of=N）。
no-maximum@page: 请按课程平台上的设置填写“该列的满分”。
other-maximum: <file> 写明“<column>”列的满分是 <stated>，而不是 <given>。请不要另行指定满分，或重新下载该文件。
bad-maximum: 满分不能是 <given>。请给出大于 0 的数。
nobody-found: <file> 中没有任何一名已批改的学生（<students>）。请确认这是本班的文件。
nobody-found@terminal: 可以用 --id-column 指定学号列。
nobody-found@page: 可以在“表格读错了怎么办”中写明学号列的列名。
no-emails: <file> 只有邮箱，没有学号，而本次作业没有记录学生（<students>）的邮箱。
no-emails@terminal: 请换用同时含有学号和邮箱的名单，重新运行 `tutor course`（单独的作业则运行 `tutor generate`）；或改用含有学号的文件。
several-columns: <file>：有不止一列可以填入成绩：<columns>。
several-columns@terminal: 请用 --column 写出其中一列的全名。
several-columns@page: 请在“总分填入的列”中写出完整的列名。
not-for-marks: <file>：“<column>”列不能填入成绩。
not-for-marks@terminal: 请用 --column 指定另一列或新的列名。
not-for-marks@page: 请在“总分填入的列”中另写一列或新列的名称。
headings:
  id: 学号
  name: 姓名
  section: 班级
  total: 平时成绩
  other-totals: 平时, 平时分, 平时总评, 平时总成绩
filled-total: 平时成绩填入 <file> 的“<column>”列。
filled-columns: <file>：各次作业填入以下各列：<items>。
added-columns: <file> 中没有以下各列，已新增：<items>。
added-columns@terminal: 若要填入已有的列，请用 --assignment-column 指定；若不需要这些列，请加上 --total-only。
added-columns@page: 若要填入已有的列，请使用“指定各次作业的列”。
unscaled: <file> 没有写明以下各列的满分，成绩未作折算：<items>。
unscaled@terminal: 若要折算，请用 --assignment-out-of 给出满分。
as-percentage: <file> 没有写明“<column>”列的满分，平时成绩按百分制填写。
as-percentage@terminal: 若满分不是 100，请加上 --out-of N。
total-in-canvas: Canvas 会把“<column>”当作又一次作业。请在 Canvas 中将它设为不计入最终成绩，以免重复计分。
one-column-twice: <file>：有两项成绩都要填入“<column>”列。
one-column-twice@terminal: 请用 --assignment-column 为其中一项另指定一列。
held-in: 以下学生在 <name> 中还有答案等待您处理，该次成绩未导出：<students>。
waits:
  pending: 以下学生在 <name> 中有待处理的作答，平时成绩暂缺：<students>。
  joined-late: 以下学生在 <name> 截止后才加入，平时成绩暂缺。请准予免交、延期或直接给分：<students>。
  open: <name> 对以下学生尚未截止，其得分暂未计入平时成绩：<students>。作业关闭或过了各自的截止时间后才会计入。
  no-roster: 以下学号在 <name> 中没有答卷，平时成绩暂缺：<students>。若两个学号是同一名学生，请合并；也可以为课程导入名单，之后缺考按 0 分计。
  no-work-yet: <name> 还没有导入任何作答，平时成绩暂缺。
no-such-assignment: 这里没有名为“<name>”的作业。现有的作业是：<names>。
only-for-a-term: <folder> 是一次作业，只占一列。多列的设置需要指定课程文件夹。
done-new: 已写入 <file>。
