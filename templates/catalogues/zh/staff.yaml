teacher-only: 只有任课教师才能打开此页面，未做任何更改。
kinds:
  all: 全部
  written: 文字题
  unreadable: 无法识别
  changed: 评分后有改动
  doubtful: 扫描存疑
  late: 迟交
  unmatched: 归属不明
  refused: 无法使用的文件
  queries: 学生的疑问
review:
  kinds: 待处理的类别
  parts: 小题
  someone: 某位学生
  several: <count> 名学生
  identical: 有 <count> 名学生的答案完全相同，评一次即可。
  hide-names: 隐藏姓名
  show-names: 显示姓名
  points: 答到的要点
  model: 参考答案
  keys: 用键盘评分
  keys-how: 输入分数后按回车，即可保存本页并转到下一份答案；一道小题评完后会转到下一小题；不填分数直接按回车则先跳过。上下方向键可在答案之间移动。在分数栏中按字母 a、b、c 等可勾选评分要点，分数会自动填入。在评语栏中按下方向键，可选用以前写过的评语。
  following: 继续复核 <name>（<count>）
  earlier: 显示更早的记录
  pieces: 共 <count> 份作业一并处理，以下是其中第一份。
late:
  days: 迟交 <days> 天 <hours> 小时
  hours: 迟交 <hours> 小时 <minutes> 分钟
  minutes: 迟交 <minutes> 分钟
columns:
  id: 学号
  name: 姓名
  section: 班级
  progress: 状态
  last: 最近提交
  total: 总分
  term-total: 平时成绩（%）
  waiting: 待复核
  assignment: 作业
  when: 时间
  who: 操作人
  student: 学生
  part: 小题
  what: 改动
  why: 原因
class:
  not-final: 括号中的总分尚未确定，因为还有内容待复核。
  search: 按学号或姓名查找
  show: 显示
  all: 全部
  nobody: 没有符合条件的学生。
progress:
  never: 从未打开链接
  unopened: 未打开本次作业
  opened: 已打开，尚未作答
  draft: 有草稿，未提交
  absent: 未提交
  unusable: 所交文件待复核
  refused: 迟交，不予计分
  late: 迟交
  changed: 已提交，之后又改了草稿
  handed-in: 已提交
  excused: 已免交
receipts:
  refused: 已拒收
  replaced: 已被后来的提交取代
  waits: 等待决定
  accepted: 已接受，不扣分
  penalised: 迟交 <days> 天，扣 <share>
  in-time: 按时提交
student:
  allow: 延期或免交
  due: 新的截止时间
  class-due: 全班的截止时间是 <due>。请按同一时区填写新的时间。
  extend: 批准延期
  unextend: 取消延期
  excuse: 免交本次作业
  unexcuse: 恢复计入本次作业
  extended: 延期至 <due>
drop:
  title: 取消某道小题的计分
  how: 取消计分后，这道小题不计入任何人的得分，也不计入满分。答案会保留，之后可以恢复计分。
  drop: 取消计分
  restore: 恢复 <part> 的计分
  dropped: 以下小题不计分：<parts>。
release:
  title: 还有作业没有评完，因此尚未公布。
  effect: 有 <count> 名学生的总分尚未确定。如果现在公布，他们会看到部分答案仍待评阅，每评完一处就会显示相应的分数。
  review: 先去复核
  anyway: 仍然公布
term:
  review: 全部待复核事项
  start: 开始复核（<count>）
  marks: 学期成绩
  how: 括号中的分数暂不计入平时成绩，因为该作业尚未截止。“未交”按 0 分计。
  waits: 待定
  excused: 免交
  absent: 未交
  open: –
actors:
  teacher: 任课教师
  assistant: <name>
  terminal: 终端（<name>）
  python: Python（<name>）
  site: 由课程平台账号自动匹配
history:
  how: 所有可能影响分数的操作都记录在这里，最近的在前。学生看不到此页面。
  none: 还没有任何改分记录。
  earlier: 更早的记录
  more: 等，另有 <count> 人
  everyone: 全体学生
  comment: 评语：<comment>
  mark: 分数：<before> → <after>
  removed: 撤销了手动给的 <before> 分。
  changed-since: 有 <count> 个分数后来又被改过，因此没有撤销。
  accepted: 接受了 <label>（<place>）。
  refused: 不计入 <label>（<place>）。
  undone: 撤销了对 <label>（<place>）的决定。
  matched: 把 <label>（<place>）计给了这名学生。
  taken: 把 <label>（<place>）改计给了另一名学生。
  day-first: <label>（<place>）的日期按日在前解读。
  month-first: <label>（<place>）的日期按月在前解读。
  paper: 按 <letter> 卷计分。
  blank: 以下小题按空白计：<parts>。
  reading: 把答题框的内容确定为“<text>”。
  reading-undone: 恢复为自动识别的结果。
  dropped: 取消了这道小题的计分。
  restored: 恢复了这道小题的计分。
  extended: 延期至 <due>。
  unextended: 取消了延期。
  excused: 批准免交。
  unexcused: 恢复计入本次作业。
  replied: 回复了学生的疑问。
  reply-undone: 撤回了回复。
  amended:
    marks: 修改了小题的分值。
    late: 修改了截止时间或迟交规则。
    marking: 修改了评分规则。
    total: 修改了计入平时成绩的方式。
why:
  none: 未填写。
  label: 原因（学生看不到）
  waited: 该答案等待人工评分。
  unreadable: 该答案无法识别。
  query: 学生对分数提出了疑问。
  table: 来自表格 <file>。
  ruling: 对所收作业的处理决定。
  scan: 查看了扫描件。
  undone: 撤销了之前的改动。
query:
  title: 对分数有疑问
  part: 小题
  text: 为什么需要复查？
  send: 提交疑问
  yours: 你对 <part> 的疑问
  about: 对 <part> 的疑问
  sent: 已提交。回复会显示在这里。
  reply: 回复
  replied: 回复：<reply>
  your-reply: 给学生的回复
  send-reply: 保存分数并回复
  picture: 查看扫描的答题框
  home-waits: 你的疑问正在等待回复
  home-replied: 你的疑问已有回复
  in-browser: 请在浏览器的“复核”页面中回复。
  not-released: 成绩目前未公布，因此你的疑问没有提交。
  no-part: 请选择一道已显示分数的小题。
  empty: 请说明为什么需要复查。
  long: 疑问或回复最多 <limit> 个字符。
  waits: 你之前对 <part> 的疑问还在等待回复，因此这一条没有提交。
  too-many: 你已经对 <part> 提出过 <most> 次疑问。请直接联系老师。
  unknown: 没有这条疑问。
  mark-first: 有一条回复没有发出，因为相应的分数未能保存。
  answered-since: 打开本页之后，其他人已处理了这条疑问。现在的回复是“<reply>”。您输入的是“<typed>”。
assistants:
  how: 每位助教都有自己的链接，可以查看班级、评分、处理迟交的作业和回复学生的疑问，但不能修改课程、公布成绩、批准延期，也看不到学生的链接。
  new: 添加助教
  appoint: 生成链接
  link: 此链接只发给<name>本人
  sections: 仅限以下班级（不勾选则为全部学生）
  save: 保存班级范围
  withdraw: 撤销此链接
  bad-name: 请填写助教的姓名，最多 <limit> 个字符。
  same-name: 已经有一位助教叫<name>。请换一个能区分两人的名字。
  no-section: 没有学生属于“<section>”。
  gone: 这位助教的链接已被撤销。
