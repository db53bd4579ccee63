comma: 、
and-more: <items>（另有 <more> 项）
pasted: 粘贴的表格
given-rows: 传入的数据
not-found: 找不到文件 <file>。请检查文件名和所在的文件夹。
is-folder: <file> 是文件夹。请指定其中的 CSV 文件或工作簿。
is-archive: <file> 是压缩包，其中的文件不是恰好一个。请解压后指定其中的表格。
empty: <file> 中没有表格。请确认文件无误，且已经保存。
not-a-table: <file> 不是可读取的表格。请另存为 xlsx 或“CSV UTF-8”。
damaged-member: 压缩包中的 <file> 已损坏，未能读取。请重新下载压缩包，或单独索取该文件。
damaged: <file> 已损坏、不完整，或者不是电子表格。请重新下载，或打开后另存为 xlsx。
password: <file> 有密码保护。请另存一份不带密码的副本。
too-large: <file> 超过了 <limit> MB 的上限。请拆分文件，或删去不需要的内容。
unpacks-too-large: <file> 解压后将超过 <limit> MB 的上限。请拆分文件，或把表格另存为 CSV。
too-many-members: <file> 中的文件超过了 <limit> 个的上限。请分成几个压缩包。
too-many-rows: <file> 超过了 <limit> 行的上限。请拆分文件，或只取部分样本。
too-many-cells: <file> 的范围超过了 <limit> 个单元格的上限。请删去不需要的行、列，以及远离表格的零散单元格。
unknown-encoding: 无法识别编码“<encoding>”。可以使用 utf-8、gbk、big5 或 cp1252 等。
undecodable: <file> 第 <line> 行不是 <encoding> 编码的文本。请另存为“CSV UTF-8”。
undecodable@terminal: 也可以用 --encoding 指定编码。
undecodable@page: 也可以填写“文件编码”。
unencodable: <file> 的编码是 <encoding>，无法写入“<text>”。请把文件另存为“CSV UTF-8”。
unencodable@terminal: 也可以用 --column 另取列名。
open-quote: <file> 第 <line> 行：引号没有闭合。请补上或删去引号。
no-such-column: <file> 中找不到唯一名为“<column>”的列。现有的列：<columns>。
no-header: <file> 第 <line> 行像是数据，而不是列名。请在最前面加一行，写上各列的名称（不要与该列的取值相同）。
no-rows: <file> 第 <line> 行的表头下面没有数据。请添加数据，或确认文件无误。
repeated-column: <file> 中有两列都叫“<column>”。请给其中一列改名。
unnamed-column: <file> 第 <line> 行：“<value>”所在的第 <number> 列没有列名。请给该列命名或将其清空；若单元格中含有逗号，请给单元格加上英文引号。
all-ignored: <file> 的所有列都被忽略了。请至少保留类别和一个属性。
not-rows: 数据应为文件路径、数据框、字典的列表，或首行为列名的行列表。
not-a-number: <file> 第 <line> 行：“<column>”列的“<value>”不是数。请改正或留空。
not-a-number@terminal: 若该列不是连续属性，请把它写在 --categorical 或 --ignore 中。
not-a-number@page: 若该列不是连续属性，请把它填入“按离散值处理的列”或“忽略的列”。
ambiguous-number: <file> 第 <line> 行：“<column>”列的“<value>”有歧义，其中的符号既可能是小数点，也可能是千位分隔符。请统一用“.”作小数点，并去掉千位分隔符。
row-numbers-left-out: <file>：没有列名的第一列被视为行号，未读入。
sheet-read: <file> 有多个工作表，读取的是“<sheet>”。
read-as-missing: <file>：“<column>”列中的这些内容按缺失值处理：<values>。
lines-left-out: <file>：第 <lines> 行被视为单位、合计或备注，未读入。
respelt: <file>：“<column>”列中的这些写法按同一取值处理：<values>。
percentages: "<file>：“<column>”列中的百分数按小数读取，例如 12% 即 0.12。不带百分号的数（包括待测样本中的）按原数读取。"
class-is-remarks: <file>：类别取自“<column>”列。
class-is-remarks@terminal: 若该列只是备注，请用 --ignore 将其排除。
class-is-remarks@page: 若该列只是备注，请把它填入“忽略的列”。
numbers-the-rows: <file>：“<column>”列似乎只是样本的编号，但被当作了属性。
numbers-the-rows@terminal: 若要排除，请把它写在 --ignore 中。
numbers-the-rows@page: 若要排除，请把它填入“忽略的列”。
no-result: <file> 第 <line> 行：公式 <value> 没有结果。请改正，或用电子表格打开后重新保存。
not-text: <file> 的第一行含有 NUL 字符，不是纯文本。请另存为 xlsx 或“CSV UTF-8”。
not-text@terminal: 也可以用 --encoding 指定编码。
not-text@page: 也可以填写“文件编码”。
merged: <file> 第 <line> 行：第 <number> 列的单元格已合并，无法填写。请取消合并。
merged@terminal: 也可以用 --column 指定新的列名。
formula-in-the-way: <file> 第 <line> 行：第 <number> 列的单元格是公式，填入成绩会将其破坏。请清除该公式，或改用其他列。
stray-cell: <file> 的范围到了第 <row> 行、第 <column> 列，但其中几乎都是空单元格。请删去远离表格的零散单元格（按 Ctrl+End 可以找到它）。
