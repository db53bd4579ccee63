notice: 提示：<notice>
between: 、
and-more: <items>，另有 <more> 项
titles:
  history: <title>：改分记录
  answer-page: <title> 答题卡
  sheet: <title>
  solution: <title>：详细解答
  feedback: <title>：批改反馈
  key: <title>：参考答案
  paper: <title>（<version> 卷）
  review: <title>：待复核
  report: <title>：班级报告
headings:
  id: 学号
  name: 姓名
  version: 卷别
  student: 学生
  question: 第<number>题
  part: 小题
  answer: 答案
  answers: 答案
  accepted: 可接受范围
  wrong: 常见错误值
  exact: 精确值
  typed: 学生作答
  key: 参考答案
  why: 复核原因
  mark: 得分
  marks: 成绩
  mark-now: 当前得分
  new-mark: 新得分
  comment: 评语
  total: 总分
  out-of: 满分
  pending: 待处理
  review: 待复核
  state: 请勿修改
  penalty: 迟交扣分
folder:
  none: <folder> 中没有作业。
  none@terminal: 请检查文件夹名，或用 `tutor generate` 生成一份。
  unfinished: <folder>：这份作业生成到一半就中断了。
  unfinished@terminal: 请再运行一次同样的 `tutor generate` 命令，把它做完。
  newer: <file>：它由更新版本的 Stepwise Tutor 生成。请升级程序后再打开。
  damaged: <file> 已损坏或被改动，无法读取。请从备份恢复。
  busy: <folder>：另一项操作仍在写入此文件夹。请等它结束后再试。
records:
  missing: 找不到 <file>，其中存有学生的作答和您的决定。请从备份恢复。
  missing@terminal: 若要从空记录重新开始，请先把 graded 和 links.csv 移出此文件夹，再对它运行 `tutor generate --out`。
  failed: <file>：<cause>。此前保存的内容没有改动。请确认磁盘有空间且文件夹可写；若文件已损坏，请从备份恢复。
  empty: <file> 是空的，而它本应存有学生的作答和您的决定。请从备份恢复。没有改动任何内容。
  another: <file> 属于另一份作业。请放回本作业自己的文件。没有改动任何内容。
  bad-row: 其中有一行已损坏
no-such:
  student: <folder> 中没有学生“<id>”。请填写名单中的学号，例如 <example>。
  name: <folder>：“<name>”是姓名。请改用学号：<ids>。
  sitter: <folder> 中没有“<id>”的作答。请先导入答案表中该生所在的行。
  paper: <folder> 中没有“<id>”卷。请填写试卷的字母，例如 <example>。
  part: <folder> 中没有小题“<part>”。现有的小题是 <parts>。
file:
  due: 请把时间写成 2027-03-15 23:59，或带上时区写成 2027-03-15 23:59 +08:00。
  no-folder: 找不到文件夹 <folder>。路径应从本文件所在的位置算起。
  marks: <id> 有 <parts> 个小题。请填一个数作为总分，或用列表逐一给出各小题的分值。
  zone: “<zone>”不是时区。请写 Asia/Shanghai 这样的名称，或 +08:00 这样的时差。
sheet:
  title: 分类算法练习
  due: '**截止时间：**<due>'
  late: 每迟交一天扣除所得分数的 <penalty>，不足一天按一天计。
  late-until: 最迟可在 <until> 前补交。每迟交一天扣除所得分数的 <penalty>，不足一天按一天计。
  grace: 迟交不扣分。
  grace-until: 最迟可在 <until> 前补交，不扣分。
  cap: 这是一次补考。两次成绩取较高的一次，本次最高计 <cap>。
  at-once: 请在你的专属链接中作答，每做完一小题按**检查**即可评分。数值题和决策树可作答 <tries> 次，选择题只能作答 1 次，以最后一次为准。
generate:
  working: 正在生成题目
  too-many: 一份作业最多有 <students> 名学生或 <versions> 种试卷。请分班生成。
  too-many-problems: 一份作业最多有 <limit> 道题。请拆成两份。
  not-a-folder: <folder> 是文件。请指定一个文件夹。
  another: <folder> 中已有另一份作业（<difference>），不会被替换。请另选文件夹。
  in-the-way: <folder> 中没有作业，但已有“<name>”，继续生成会覆盖它。请另选文件夹。
  differs:
    problems: 题目不同
    seed: 随机种子不同
    language: 语言不同
    papers: 它按 A、B 等卷别出题
    students: 它按学生逐人出题
    parts: 所选的小题不同
  left: 以下学生不在这份名单中，其题目仍然保留：<students>。
  renamed: 以下学生的姓名已更新：<students>。
  respelt: 以下学号已对应到已有题目的学生：<students>。
  damaged-pdf: <file> 已损坏，无法生成全班的打印文件。请删除它后再试，它会按原来的数字重新生成。
  ran-out: 第 <number> 题（<id>）的不同数字已用完，有 <sheets> 份题目与其他份的数字相同。
  responses-kept: <file> 已被编辑或正被打开，因此未作改动。全班的空白答案表在 <new>；两个文件都会被批改。
  made: 已生成 <folder>：共 <sheets> 份，每份 <questions> 道题，满分 <marks> 分。
  extended: 已在 <folder> 中新增 <added> 份，现共 <sheets> 份。其他人的题目没有变化。
  unchanged: <folder> 已齐全，共 <sheets> 份，每个人的题目都没有变化。
  files:
    sheets: '  <file>：发给学生的题目'
    solutions: '  <file>：详细解答，请先不要发出'
    class: '  <file>：可发布给全班的单个文件'
    print: '  <file>：全部题目，可双面打印'
    answer-pages: '  <file>：单独的答题卡'
    print-solutions: '  <file>：全部详细解答'
    key: '  <file>：参考答案，供手工批改'
    responses: '  <file>：空白答案表'
  next: 下一步：把题目发给学生。收齐答案后运行 `<command> FILE`，FILE 可以是表格、文件夹或 zip 压缩包。
  next-papers: 下一步：分发试卷。把每名学生的学号、卷别和答案录入答案表，再运行 `<command>`。
  next-alone: 下一步：打开 <sheet> 做题，再运行 `<command>` 输入答案。
  one-source: 题目、主题和作业文件只能指定其中一种，作业文件只能有一个。
  one-class: 份数不能与名单或试卷种数同时指定。
  nobody: 没有要出题的对象。请至少指定一名学生、一份题目或一种试卷。
  no-such-format: “<format>”不是 html、pdf、markdown 之一。
  no-such-language: “<language>”不是 en、zh 之一。
  edited-kept: 以下文件可能被编辑过，因此未作改动，其中仍是原来的姓名或设置：<files>。删除后再生成一次，即可按原来的数字重新写出。
  amended: 已修改 <folder>：共 <sheets> 份，<questions> 道题，满分 <marks>。所有人的题目数据都没有变。
intake:
  line: <file> 第 <line> 行
  no-files: <folder> 中没有文件。请检查名称。
  our-own: <file> 是本程序生成的文件，其中没有学生的作答。
  our-own@terminal: 若要导入改过的分数，请用 `tutor override --from`。
  not-answers: <file> 不是从题目页面保存的答案文件。如果它是您自己的答案表，请单独导入。
  too-long: <place>：<part> 的答案超过 <limit> 个字符，这份作答未导入。请缩短后再提交。
  no-rows: <file> 中没有任何答案。
  passed-over: <file> 已填写，但尚未导入。
  passed-over@terminal: 要导入它，请不带文件名再运行一次 `tutor grade`。
  all-blank: <file> 的答案全部空白，不算作提交。
  nothing: 答案全部空白，因此没有提交。
  none-usable: <first>其余 <others> 个文件也都无法使用。
  own-row-only: <file> 是 <id> 上传的，因此只读取了该生自己的那一行。
  newer-answers: 本页面打开之后，你在别处给 <parts> 填了不同的答案，因此没有提交。
notices:
  queries: 以下学生对分数提出了疑问，请在浏览器中回复：<students>。
  detail: <id>（<detail>）
  unfinished: 向 <folder> 添加内容时被中断，新增的学生尚未加入。
  unfinished@terminal: 请再运行一次 `tutor generate`。
  unused-matches: 没有哪份答案使用以下学号，因此未作对应：<students>。
  accepted: 以下作答已计分：<students>。
  refused: 以下作答不予计分：<students>。
  still-aside: 以下学生的作答与您先前搁置的相同，仍不计分：<students>。
  still-aside@terminal: 若要计分，请在运行 `tutor grade` 时加 --accept ID。
  still-aside@page: 若要计分，请在复核列表中撤销先前的决定。
  duplicates: 以下学生提交了不止一次，以最后一次为准：<students>。
  late: 以下学生迟交，等待您处理：<students>。
  late@terminal: 运行 `tutor grade` 时加 --accept-late 或 --refuse-late 可全部接受或拒绝；--accept ID 和 --refuse ID 只针对一人。
  changed: 以下答案在您改分之后有了变化，您给的分数未被采用：<students>。请重新改分，或撤销改分。
  flagged: 以下答案可能与原来输入的不同，等待您处理：<students>。
  written: 以下文字题等待您评分：<students>。
  unreadable: 以下答案无法识别，等待您处理：<students>。
  unreadable@terminal: 若全部记 0 分，请在运行 `tutor grade` 时加 --zero-unreadable。若显示为乱码，请加 --encoding gbk 重新导入。
  doubtful: 以下扫描答案识别存疑，或取决于存疑的答案，等待您确认：<students>。
  doubtful@terminal: 可运行 `tutor serve` 在浏览器中确认，或用 `tutor readings` 列出。
  twice: 以下页面扫描了两次，在您选择之前按第一次计分：<students>。
  twice@terminal: 运行 `tutor grade` 时加 --refuse no.N 保留第一次，或加 --accept no.N 改用第二次。
  missing: 以下学生缺少一页答题卡：<students>。
  missing@terminal: 请补扫；如果学生没有交这一页，运行 `tutor grade` 时加 --blank ID。
  no-page: 以下 <count> 名学生没有答题卡，因此没有成绩，请核对是否缺考：<students>。
  counted-blank: 以下学生缺少的页面已按未作答计：<students>。
  blank-pages: 已略过 <count> 个空白页：<students>。
  unused-pages: 已略过 <count> 张未使用的答题卡：<students>。
  replaced-pages: 以下页面无法定位，但已有同一页的清晰扫描：<students>。
  empty-pages: 以下学生有一页答题卡上什么也没写，按未作答计：<students>。
  left-pages: 以下学生已不在班级中，答题卡已保存，但不计分：<students>。
  absent: 有 <count> 人未提交，没有成绩：<students>。
  regraded: 成绩有变化：<students>。
  table-kept: <file> 已被编辑或正被打开，因此未作改动。在您删除它或给它改名之前，最新成绩都写入 <new>。
  unmatched: 以下作答已保存，等待您指明属于谁：<students>。
  unmatched@terminal: 运行 `tutor grade` 时可加 --match 填错的学号=正确的学号、--match no.N=学号，或 --accept-unmatched、--refuse-unmatched。
  unusable: 以下内容无法批改，等待您处理：<students>。
  unusable@terminal: 请导入完好的文件，或在运行 `tutor grade` 时加 --refuse no.N 或 --refuse-unmatched。
  paper: 以下学生的卷别有待您确认：<students>。
  paper@terminal: 请改正表格，或在运行 `tutor grade` 时加 --paper 学号=卷别。
  time: 以下作答的时间无法确定，等待您处理：<students>。
  time@terminal: 运行 `tutor grade` 时可加 --dates day-first（日在前）或 --dates month-first（月在前），也可加 --accept-late 或 --refuse-late。
  undone: 已撤销对以下作答的决定：<students>。
  nothing-waits: 以下学生没有需要决定的作答：<students>。
  nothing-waits@terminal: 如果导入了错误的文件，可用 --refuse FILE 将其搁置。
  no-owner: 以下内容没有答案，或无法确定唯一的提交者，仍在等待：<students>。
  settled-since: 以下作答在本页面打开之后已经处理过，因此保持不变：<students>。
  zeroed: 以下学生无法识别的答案已记 0 分：<students>。
  outdated: 以下学生的答案或分数在该表生成之后有了变化，已跳过这些行：<students>。请编辑最新的成绩表，并且不要改动最后几列。
  stale: 以下分数以前设置过，后来又被改动，因此跳过了这些行：<students>。
  stale@terminal: 若仍要采用表中的分数，请加 --replace。
  conflict: 以下各行与已手工设置的分数冲突，已跳过：<students>。
  conflict@terminal: 若仍要采用表中的分数，请加 --replace。
  penalised: 因迟交扣分：<students>。
  route: 本作业为即时评分，而这些作答是通过其他途径提交的，等待您处理：<students>。
  route@terminal: 请运行 `tutor grade`，加上 --accept 学号 或 --refuse 学号；用 --accept-late 或 --refuse-late 可全部处理。
  joined: 新加入（<count> 人）：<students>。
  returned: 重新加入，此前的作答仍然有效：<students>。
  left: 已退课（<count> 人），其作答仍然保留：<students>。
  renamed: 姓名已更正：<students>。
  moved: 班级已变更：<students>。
  new-email: 邮箱已变更：<students>。
  respelt: 这些学号已对应到班里原有的学生：<students>。
  not-on-roster: 其中这些学生不在名单上，其作答会保留，但不计入成绩：<students>。
  still-extended: 这些学生获准延期，到各自的截止时间后才能看到：<students>。在此之前，各人相同的小题不向任何人公布答案。
feedback:
  shared: 还有同学可以提交，而以下小题与他们的相同：<parts>。等所有人都结束后，这里会显示其解答。
  shared-part: 还有同学可以提交，而这道小题与他们的相同。等所有人都结束后，这里会显示得分和答案，并计入总分。
  shared-total: 在所有同学都结束之前，这个总分不含以下小题：<parts>。
  points: 你的答案包含了以下要点：
  total: 总分：<total>（满分 <out_of>）
  dropped: <part> 已对全班取消，不计分
  late: 以下答案迟交，须经老师同意才计分：<parts>。
  waiting: 以下小题还有待老师查看，总分可能变化：<parts>。
  refused: 以下小题迟交的答案未被接受：<parts>。
  refused-title: <part> 迟交，未被接受：0 / <out_of>
  refused-answer: 你的答案“<typed>”属于迟交，老师没有接受。
  doubt: 有一份可能属于你的作答暂时无法批改。老师会查看，总分可能变化。
  penalty: 迟交 <days> 天，从所得的 <earned> 分中扣除 <share>，即 <penalty> 分。
  late-better: 扣分之后，迟交的作答仍比按时提交的得分高，因此按迟交的作答计分。
  in-time-better: 你还迟交过一次。那次作答扣分之后并不比按时提交的得分高，因此按这份按时提交的作答计分。
review:
  empty: 没有需要您处理的答案。
  how: 要给分，请在 marks.xlsx 的“待复核”工作表中填写“新得分”，再用“tutor override DIR --from FILE”导入。只改一处可用“tutor override DIR ID PART MARK”。
  part: 小题 <part>
  model: 参考答案与评分要点
  why:
    late: 迟交，时间是 <time>。
    changed: 您改分时的答案是“<detail>”，此后答案有变化，因此未采用您给的分数。
    flagged: <detail>
    written: 文字题。
    unreadable: 无法识别出唯一的答案。
    at: <place>：<doubt>
    no-time: <place> 没有可信的提交时间，导入时（<time>）已停止提交。
    unread-time: <place>：无法识别时间“<stamp>”。
    two-dates: <place>：“<stamp>”既可读作日在前，也可读作月在前，成绩取决于读法。
    vague-time: <place>：“<stamp>”的钟点或时区无法确定，而成绩取决于此。
    no-paper: 没有填写卷别，或所填的卷别不存在。
    other-paper: 录入的是 <entered> 卷，但答案与 <fits> 卷相符。
    after-until: 提交于 <time>，已超过补交期限。
    saw-solution: 提交于 <time>，此时该生已经可以看到解答。
    other-route: 这份作答未经学生链接中的“检查”，而是于 <time> 来自 <place>。
  kinds:
    unmatched:
      title: 这些答案属于谁？
      how: 可运行“tutor grade DIR --match no.N=学号”指明属于谁，或改正表格后重新导入。“--accept-unmatched”把每份答案计给旁边列出的唯一一名学生，“--refuse no.N”则不予计分。
    unusable:
      title: 已提交但无法批改
      how: 请导入完好的文件，或用“tutor grade DIR --refuse no.N”搁置其中一份。“--refuse-unmatched”会搁置全部这些内容，以及所有归属存疑的答案。
    twice:
      title: 扫描了两次的页面
      how: “tutor grade DIR --refuse no.N”保留第一次扫描，“--accept no.N”改用这一次。
    missing:
      title: 缺少的答题卡
      how: 请补扫并导入。如果学生没有交这一页，运行“tutor grade DIR --blank ID”。
    paper:
      title: 卷别有待确认
      how: 请在表格中改正卷别后重新导入，或运行“tutor grade DIR --paper 学号=卷别”。
    time:
      title: 时间无法确定
      how: “tutor grade DIR --dates day-first”（日在前）或“--dates month-first”（月在前）可一次确定所有有两种读法的日期。其余的与迟交一样，用“--accept ID”或“--refuse ID”处理。
    late:
      title: 迟交的答案
      how: 运行“tutor grade DIR --accept-late”可全部接受，“--accept ID”只接受一人；“--refuse-late”和“--refuse ID”表示不予计分，“--undo ID”可撤销决定。
    route:
      title: 未经“检查”提交的作答
      how: 与迟交的作答一样，用“tutor grade DIR --accept 学号”或“--refuse 学号”决定是否计分。
  not-saved: 以下内容没有保存，其余均已保存。
  you-typed: 您给 <id> 的 <part> 填的分数是 <mark>，评语是：<comment>
  you-typed-unnamed: 您给 <part> 填的分数是 <mark>，评语是：<comment>
  paper: 实际卷别
  owner: 学号
  ruled: 撤销评分、决定或回复
  outcomes:
    decision: 已按 <letter> 卷计分。
    paper: 缺失的答题页已按空白计。
    accepted: 已接受：<time> 的作答。
    refused: 不予计分：<time> 的作答。
    matched: 已计给该生：<place>。
    dated: 已读作 <time>：<place>。
  buttons:
    save: 保存
    give: 计给这名学生
    count-for: 计给 <id>
    accept: 接受
    refuse: 不予计分
    set-aside: 搁置
    accept-all: 全部接受
    refuse-all: 全部不予计分
    count-all: 各自计给所列学生
    set-all-aside: 全部搁置
    day-first: 日在前
    month-first: 月在前
    zero: 无法识别的答案全部记 0 分（<count>）
    undo: 撤销
grade:
  working: 正在批改
  taken-in: 新导入 <count> 份作答。
  taken-in-and-known: 新导入 <count> 份作答，另有 <known> 份此前已导入。
  nothing: 还没有收到任何答案。请填写 <file> 后运行 `<command>`，或在该命令后加上表格、文件夹或 zip 压缩包。
  done: 共 <students> 人，已批改 <count> 人。每名学生的反馈页面以及 marks.xlsx、marks.csv 都在 <folder>。
  next-review: 有些答案需要您处理。请打开 <file>，并用 `<command> ID PART MARK` 给分。
  next: 下一步：运行 `<command>`，看看哪些内容需要再讲。
  unchanged: 成绩没有变化的学生：<count> 人。
  unchanged@terminal: 加上 --all 可全部列出。
key:
  legend: 方括号内是可接受的范围。略超出范围的值可能来自另一种合理的计算顺序，请查看演算过程。≠ 后面是常见错误得出的值。
  working: 正在求解
  written: （见详细解答）
  next: 解题过程在 <folder>。要批改答案，请运行 `<command> FILE`。
  next-no-solution: 要批改答案，请运行 `<command> 文件`。
answer:
  whose: <folder> 中有多份题目。请指明要回答哪一份，例如 `<command>`。
  how: 输入答案后按回车。直接按回车则该小题保持原样；按 Ctrl-C 可退出，已输入的内容会保留。
  stopped: 已退出，输入的内容已保留。运行 `<command>` 可继续。
  nothing: 没有输入任何答案。准备好后请运行 `<command>`。
  late: 你的作答已保存，但需要老师确认。老师运行 `<command>` 后即可计分。
  next: 以上反馈已保存为 <feedback>，完整的解题过程在 <solution>。要修改答案，请再运行一次 `<command>`。
  next-no-solution: 这份反馈已保存为 <feedback>。要修改答案，请再次运行 `<command>`。
override:
  shared: 整道题得 <total> 分（满分 <out_of> 分），这是本小题分摊到的分数。
  not-a-mark: <place>：“<mark>”不是分数。请填写数字，例如 1 或 0.5。
  range: <place>：<part> 的满分是 <out_of>，不能给 <mark> 分。请填写 0 到 <out_of> 之间的分数。
  dropped: <place>：<part> 已取消，不再计分。
  dropped@terminal: 请先用 `tutor drop --undo` 恢复。
  long-comment: <place>：<part> 的评语超过 <limit> 个字符，请缩短。
  none: <folder>：<id> 的 <part> 没有改过分，无需撤销。
  no-columns: <file> 中没有分数表。请把各列命名为“学号”“小题”“得分”“评语”，或“学号”“第1题”“第2题”等；也可以编辑 marks.xlsx 的副本。
  unknown-id: <place>：没有学生“<id>”。请改正或删去这一行；分数均未改动。
  unknown-part: <place>：没有小题“<part>”。请改正或删去这一行；分数均未改动。
  twice: <place>：<id> 的 <part> 有两个不同的分数。请只保留一个；分数均未改动。
  set: <id> 的 <part> 现为 <mark> 分（满分 <out_of>）。
  removed: <id> 的 <part> 已恢复为自动批改的分数。
  many: 已根据 <file> 改分 <count> 处。
  next-waiting: <folder> 已更新。还有 <count> 项等待您处理，见其中的 review.html。
  next: <folder> 已更新，没有待处理的答案了。下一步：`<command> --into FILE --out FILE`。
  changed: 本页面打开之后，<id> 的 <part> 的答案或分数有了变化。请重新查看。
  no-mark: <place>：需要填写分数，只写评语时也是如此。
drop:
  done: 已对全班取消 <parts>，反馈和成绩已更新。若要恢复，请运行 `<command>`。
  undone: <parts> 已恢复计分，反馈和成绩已更新。下一步：`<command>`。
close:
  done: 作业已关闭。此后的作答会保存下来，但须等待您处理；运行 `<command>` 即可计分。您录入 responses.xlsx 的答案仍直接计分。
  reopened: 作业已重新开放。关闭期间收到的答案仍在等待您处理；运行 `<command>` 即可计分。
  hidden: 这份作业已经公布过。成绩和解答现已重新隐藏；此前能看到解答的学生再交的作答，将等待您处理。
  overdue: 截止时间已过，新的答案仍算迟交。请修改作业文件中的截止时间，再运行一次 `tutor generate`。
as-written: <text>
doubts:
  broken-line: 这里没有完整的答案码：它不完整或被改动过。请让该生重新保存或复制。
  newer: 它由更新版本的 Stepwise Tutor 生成。请升级程序后重新导入。
  another-assignment: 这些答案来自另一份作业。请让该生提交本次作业的答案。
  unknown-id: 名单中没有学号“<id>”。
  no-id: 这些答案没有学号。
  lost-digits: 学号被电子表格改成了 <id>。表单导出的原始文件中有完整的学号。
  ambiguous-id: 学号“<id>”对应不止一名学生。
  other-name: 学号“<id>”和姓名“<name>”分属两名学生。
  other-uploader: 这是 <name> 提交的，却保存自 <id> 的题目。
  unknown-uploader: 它保存自 <id> 的题目，但平台显示提交者是“<name>”，名单中没有这个名字。
  two-uploaders: “<name>”以 <id> 的身份提交了它，但与平台的其他文件对不上。
  others-rows: <name> 上传的表格中没有该生自己的那一行。
  set-aside: 您搁置了这些答案。
  summary: “<id>”这一行被视为合计或平均。
  moved: 这些答案原来记在 <id> 名下，现在表格把它们记给了 <other>。
  two-papers: 学号 <id> 有两种不同卷别的答案，可能分属两名学生。
rulings:
  both: 同一份作答不能既接受又拒绝。
  no-id: 请同时给出填错的学号和正确的学号。
  no-id@terminal: 例如 --match 2O417=20417。
  not-lettered: <folder> 按学生逐人出题，没有卷别。
  no-such-label: 没有编号为 <label> 的作答。编号见复核列表。
  shared-id: 有多行的学号都是 <id>，可能属于不同的学生。请逐一指明：<labels>。
