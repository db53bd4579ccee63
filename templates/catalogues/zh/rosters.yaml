one-student: 1 名学生
students: <count> 名学生
student: <name>（<id>）
read: 已从 <file> 读入 <students>：学号取自“<ids>”列，姓名取自“<names>”列，如 <first>。
read-ids: 已从 <file> 读入 <students>：学号取自“<ids>”列，没有姓名。
read-bare: 已从 <file> 读入 <students>：该文件没有表头，只有学号和姓名，如 <first>。
read-bare-ids: 已从 <file> 读入 <students>：该文件没有表头，只有学号。
no-id-column: <file>：在 <columns> 中找不到学号列。请把该列命名为“学号”。
no-id-column@terminal: 也可以用 --id-column 指定。
no-students: <file> 的表头下面没有学生。请检查文件。
no-students@terminal: 可以用 --id-column 指定学号列。
lost-digits: <file> 第 <line> 行：学号被电子表格改成了 <id>，原有的数字已丢失。请重新下载名单并直接使用，不要用电子表格另存。
shared-id: <file> 第 <first> 行和第 <second> 行：学号 <id> 对应两个人（<names>）。请改正。
shared-id@terminal: 也可以用 --id-column 指定另一列。
stand-in: <file>：以下学生没有学号，改用其账号或邮箱：<items>。
no-id: <file>：以下人员没有学号、账号或邮箱，未读入：<items>。请补上学号后重试。
not-students: <file>：以下是教师或测试账号，未读入：<items>。
repeated: <file>：以下学生重复出现，只计一次：<items>。
other-sheets: <file>：以下学生只出现在后面的工作表中，已一并读入：<items>。
emails-only: <file> 中没有学号，因此用邮箱代替。文件没有注明身份，其中若有教师，也会被当作学生。
short-ids: <file>：以下学号比其他学号短，开头的 0 可能已丢失，现按原样保留：<items>。
passed-over: <file>：以下内容被视为备注或合计，未当作学生：<items>。
