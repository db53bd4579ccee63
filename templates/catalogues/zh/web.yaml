start:
  listening: "服务地址： <url>"
  public: "公开地址： <url>"
  teacher: "教师链接（请勿外传）： <url>"
  links: "每位学生的专属链接在 <file> 中。提交的答案可在教师页面查看。"
  lettered: "分卷考试没有学生名单，因此没有学生链接。请用 `<command> FILE` 导入答案。"
  links-edited: "<file> 已被修改过，因此保持原样。"
  links-kept: "无法把新学生的链接写入 <file>。请在其他程序中关闭该文件，然后重启服务。"
  private: 这些链接目前只能在本机打开。要让学生访问，请在教师页面的“设置”中开放，或加上 --host 0.0.0.0，或用 --url 指定 HTTPS 代理的地址。
  unencrypted: 此地址未加密，请只在可信的网络中使用。如果别人要通过另一个地址访问本机，请用 --url 指定。
  next: 请在浏览器中打开上面的地址。按 Ctrl-C 停止。
  stopped: 已停止，所有内容均已保存。
  cannot-listen: "无法在 <host> 的 <port> 端口监听（<cause>）。"
  cannot-listen@terminal: 请检查 --host，或用 --port 换一个端口；0 表示自动选择空闲端口。
  port-busy: "<port> 端口已被其他程序占用。"
  port-busy@terminal: "它可能是另一个 `tutor serve`。请关闭该程序，或用 --port 换一个端口；0 表示自动选择空闲端口。"
  no-network: 本机似乎没有连接网络，这些链接只能在本机打开。请联网后重新启动，或用 --url 指定本机的地址。
  bad-url: "“<url>”不能用作链接地址。请写成 https://tutor.example.edu 或 http://192.168.1.20:8000 的形式。"
  bad-url@terminal: 请更正 --url。
nav:
  main: 主菜单
  assignment: 本次作业
  home: 我的课程
  course: 课程
  language: 中文
  skip: 跳到正文
  practise: 练习
  problems: 题库
  print: 打印
  solve: 解我的题
  progress: 进度
  sheet: 我的作业
  class: 班级
  review: 复核
  report: 报告
  all-reviews: 待复核
  term-marks: 学期成绩
  term-report: 学期报告
  assistants: 助教
  site: 课程平台
  history: 改分记录
  set: 布置作业
  roster: 名单
  gradebook: 成绩册
  settings: 设置
  take-in: 导入作答
  files: 试卷
  amend: 修改
  sample: "**这是示例课程。**学生均为虚构，在这里的任何操作都不会影响真实课程。"
errors:
  title: 操作未完成
  400: 无法理解这个请求。请返回并刷新页面后重试。
  403: 这个请求来自其他网站，因此没有执行。请在本站打开页面后重试。
  404: 没有这个页面。如果这是你的专属链接，请检查是否复制完整，或请老师重新发给你。
  405: 这个地址不能直接打开，请从菜单中选择页面。
  413: 一次最多发送 2 MB，内容没有保存。请返回并删减内容。
  421: 服务器不接受通过这个名称访问。请使用启动时显示的地址，或请管理员添加此地址。
  429: 请求过于频繁，请过几秒再试。
  500: 服务器出错了，这不是你的问题。请返回重试；如果仍然出错，请告知管理员。
  503: 服务器正在处理其他耗时的任务，请过几秒再试。
home:
  title: 一步一步，学会分类
  lead: 每次换一组数据，亲手算一遍。每一步都即时批改，指出可能的错因，并为你安排接下来的练习。
  start: 开始练习
  resume: 继续练习
  resume-exam: 继续模拟考试
  exam: 模拟考试
  topics: 也可以选一个主题
  problems: 或者选一道题
  mixed: 全部主题
  tutor-chooses: 自动安排
  count: <count> 道题
  one: <count> 道题
  assignment: 要做作业，请打开老师发给你的专属链接。
practice:
  limited: "当前只练习：**<name>**。"
  unlimited: 正在从全部主题中自动选题。
  widen: 练习全部内容
  choose: 选择主题或题目
  lost: 针对失分点练习
  place: "**第 <question> 题，共 <questions> 题。**<parts> 个小题中已作答 <answered> 个。"
  at: 当前是 <part>。点击可跳到任意小题，有底色的表示已作答。
  answered: 已作答
  back: 上一小题
  finishing: 确定交卷吗？
  change: 点击小题可以修改答案。交卷后不能再修改。
  confirm: 确认交卷
  see-example: 看一道例题
  old-page: 刚才的页面已过期，因此没有接收你的答案。你输入的是：
  to-question: 跳过例题，直接做题
  title: 练习
  exam: 模拟考试，结束后统一评分
  exam-marks: 模拟考试成绩
  example: 再看一遍例题
  recap: 再看一遍题目数据
  answer: 检查
  save: 保存并继续
  hint: 提示
  skip: 跳过
  solution: 解析
  leave: 换一道题
  hand-in: 检查并交卷
  next: 下一题
  progress: 查看进度
  more: 继续练习
reading:
  as: 识别为 <reading>
  not-yet: 暂时还无法识别这个答案。
progress:
  title: 学习进度
  this: 去练习
  states: {new: 未开始, begun: 已开始, mastered: 已掌握, due: 待复习}
bank:
  title: 题库
  lead: 每道题都可以随时换一组数据，并附有分步解答。
  practise: 练习这道题
  solution: 显示解答
  question: 隐藏解答
  new-numbers: 换一组数据
  original: 原文例题
print:
  title: 打印练习卷
  lead: 请勾选题目。每份练习卷的标题中都有编号，以后凭编号即可找回这份练习卷或其解答。点击“换一组数据”之前，本页始终使用同一组数据。
  seed: 以前的练习卷编号
  bad-code: 这不是本题库中练习卷的编号。请照抄练习卷标题中的完整编号（如 48213-CORE）；留空则生成新的一份。
  solved: 附详细解答
  page: 生成练习卷
  pdf: 下载 PDF
  print: 打印
  sheet: 练习卷 <code>
  solutions: 练习卷 <code> 详细解答
  how-many: 请返回并勾选 1 至 <most> 道题。
sheet:
  no-paper: 没有你所答试卷的记录，因此无法显示解答。
  due: "**你的截止时间：**<due>"
  extended: 老师已为你延期。
  excused: 老师已准许你免交这次作业，它不计入你的平时成绩。
  late-now: "**已过你的截止时间，**迟交 <days> 天。现在提交将扣除得分的 <share>。如果你也按时提交过，取较高的成绩。"
  late-now-free: "**已过你的截止时间，**但现在提交仍不扣分。"
  saw-solution: 解答曾对你公布，因此现在提交的答案须经老师同意才计分。
  penalised: 迟交 <days> 天，扣除得分的 <share> 后计分；如果按时提交的答案得分更高，则取较高者。
  late-free: 晚于截止时间提交，不扣分。
  accepted: 老师已接受，正常计分，不扣分。
  other-route: 这些答案没有在本页检查，须经老师同意才计分。
  replaced: 已被之后的提交取代。
  in-time: 按时提交。
  history: 全部提交记录（<count>）
  save: 保存草稿
  hand-in: 提交作业
  hand-in-late: 补交作业
  saved: 草稿已保存，尚未提交。
  unsaved: 尚未保存，也未提交。请不要关闭本页，检查网络后重试。
  disputed: 有些答案在另一个页面上也改过，请选择保留哪一个。
  newer-answer: 本页打开之后，这道小题又保存了另一个答案：
  newer-answers: 以下答案是在另一个页面保存的。如需保留，请填入对应的小题，然后再点一次按钮。
  use-newer: 改用那个答案
  keep-mine: 保留本页的答案
  refused: 本次属于迟交，老师未予接受，因此不计分。此前按时提交的答案仍然有效。
  draft: "**草稿已保存，但尚未提交。**做完后请点击“提交作业”。"
  changed: "**最新的修改已保存，但尚未提交。**再次提交后才会计分。"
  closed: 作业已停止提交。现在提交的答案会保留，但须经老师同意才计分。
  received: 已于 <time>（UTC<zone>）提交
  may-change: 答案已妥善保存。停止提交之前，可以修改后再次提交，以最后一次为准。
  late: 本次属于迟交。答案已妥善保存，但须经老师同意才计分。
  not-taken: 没有提交成功
  too-late: 解答已经公布，不能再提交或保存答案。请自行保留以下答案，并与老师联系。
  your-answers: 你的答案
  blank: 未作答
  back: 返回我的作业
  absent: 成绩已公布。你没有提交这次作业。
  solution: 查看详细解答
  not-released: 老师还没有公布解答。
tries:
  check: 检查
  hand-in: 提交本小题
  left: 还剩 <left> 次机会（共 <allowed> 次）
  none-left: 机会已用完，以这个答案为准。
  unchecked: 这里填写的答案还没有检查，暂不计分。
  saved: 已保存。答案须经检查才计分。
  so-far: "**目前得分：<marks> 分（满分 <out_of> 分），**未计迟交扣分。"
  last: 最近一次检查：
  outcomes:
    repeated: 这个答案已经试过，不占用次数。
    blank: 请先作答。本次不占用次数。
    unreadable: 无法识别这个答案，不占用次数。
    ended: 本小题已结束，因此没有接收这个答案。
term:
  due: 待完成
  over: 等待成绩
  released: 我的成绩
  nothing-due: 目前没有待完成的作业。
  due-at: 截止时间 <due>
  no-due: 不限时间
  extended: 已为你延期
  until: 可补交至 <until>
  costs: 现在提交将扣除得分的 <share>
  total: 目前的平时成绩
  total-note: 只计入已公布的作业，按各自的权重计算。
  total-waits: 老师批改完成后即可显示。
  weight: 权重 <weight>
  resit: “<title>”的补考
  penalty: 因迟交扣 <marks> 分
  practice: 我的练习
  practise: 去练习
  practice-note: 每次换一组数据，每一步都即时批改。
  states:
    partly-shown: 部分成绩稍后公布
    new: 未开始
    draft: 已存草稿，尚未提交
    changed: 已提交，之后的修改尚未提交
    handed-in: 已提交
    checked: 已检查 <count> 道小题，共 <parts> 道
    penalised: 迟交，扣 <share>
    waits: 等待老师处理
    refused: 老师未予接受
    missed: 未提交
    excused: 免交
course:
  assignments: 作业
  no-assignments: 这门课程还没有作业。
  students: 学生及其链接（<count>）
  no-students: 这门课程还没有学生。
  links-note: 请只把本人的链接发给每位学生。任何人拿到链接，都能以该生的名义提交。
  opens-at: <time> 开放
  still-extended: <count> 人仍在延期中
  counts: 已提交 <done> 人，共 <count> 人
  to-review: 待复核 <count> 项
  states: {unopened: 尚未开放, open: 正在接收, overdue: 已过截止时间, closed: 已停止提交, released: 已公布}
link:
  lost: 链接丢失或泄露？
  withdraw: 作废并更换此链接
  effect: 作废后，此链接及该生以前的所有链接立即失效。该生的作业、成绩和练习记录都会保留，用新链接即可打开。
  replaced: 旧链接已失效，请把下面的新链接发给该生。
teacher:
  unopened: "**将于 <time> 开放。**在此之前，学生的链接中不会显示这次作业。"
  late-counts: "**已过截止时间。**迟交的答案扣分后仍然计分。学生还看不到成绩。"
  extended: 以下学生仍在延期中，可以继续作答：<students>。延期结束前，与他们相同的小题不向任何人显示答案。
  states:
    open: "**正在接收作业。**学生看不到成绩和解答。公布之前请先停止提交。"
    closed: "**已停止提交。**此后收到的答案按迟交处理，等您决定。学生还看不到成绩。"
    overdue: "**已过截止时间。**此后收到的答案按迟交处理，等您决定。学生还看不到成绩。"
    released: "**成绩和解答已公布。**每位学生只能看到自己的，且不能再在线提交。"
  close: 停止提交
  reopen: 重新开放提交
  release: 公布成绩和解答
  hide: 隐藏成绩和解答
  handed-in: 人已提交
  to-review: 个答案待复核
  write: 生成成绩表和反馈文件
  written: <folder> 中的成绩表和反馈已更新。
  link: 该生的专属链接
  draft: 尚未提交的草稿
  change: 修改分数
review:
  to-mark: 待评分的答案
  tab: <part>（<count>）
  key: "**参考答案：**<answer>"
  mark: 得分（满分 <out_of>）
  comment: 给学生的评语
  set: 保存分数
  remove: 撤销改分
  more: 还有 <count> 项，处理完这些后会继续显示。
