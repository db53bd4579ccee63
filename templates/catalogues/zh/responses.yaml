on-line: <text>（第 <line> 行）
unnamed-column: 第 <number> 列
no-id-column: <file>：在 <columns> 中找不到学号列。请把该列命名为“学号”或“id”。
no-id-column@terminal: 也可以用 --id-column 指定。
no-id-column@page: 可以在“表格读错了怎么办”中写明学号列的列名。
no-part-columns: <file>：没有以小题编号命名的列。现有的列是 <columns>；请把答案列命名为 <parts>。
moodle-quiz: <file> 是 Moodle 测验的作答记录，其中没有注明每名学生抽到的是哪个变式。这类测验由 Moodle 自行评分；若要在此批改，请收集答案码，或每小题一列（<parts>）。
repeated-part: <file>：“<first>”和“<second>”两列都像是 <part> 的答案。请给其中一列改名，或将其删去。
by-index: <file> 是问卷星“按序号”导出的文件，选项和空白都显示为数字。请选择“按文本”重新下载。
unknown-columns: <file>：以下各列不是本次作业的小题，已忽略：<items>。
recovered-ids: <file>：以下学号已对应到唯一相符的学生：<items>。
recovered-cells: <file>：以下分数曾被改成日期，现已还原：<items>。
summary: <file> 第 <line> 行：“<label>”这一行被视为合计或平均，已搁置。如果它是某位学生的作答，请在该行填上学号后重新导入。
flag:
  date: 这个答案似乎被电子表格改成了日期（<value>），无法确定原来输入的内容。
  time: 这个答案似乎被电子表格改成了时间（<value>），无法确定原来输入的内容。
  boolean: 这个答案被电子表格改成了逻辑值 <value>。
  error: 电子表格把这个答案当作公式计算，只留下了错误值 <value>。
  option-number: <value> 可能是问卷星的选项序号，而不是答案本身。请选择“按文本”下载，并保留文件名中的“按文本”字样。
  shifted: 这一行的单元格比表头多，这个答案可能错位了。含有逗号的答案须加英文引号。
  too-long: 这个答案超过 <limit> 个字符，因此未批改。
  given-before: 此前的表格给出过这个答案，后来已被更新。它可能来自旧的副本。
