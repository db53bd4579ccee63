start:
  welcome: 欢迎使用
  lead: 全班做同样的题，但每人的数字不同；学生通过自己的链接作答，也可以写在纸上。计算题自动批改，前一步算错不重复扣分；凡有疑问的都留给您决定。完成下面四步即可开课。
  steps:
    settings: 填写课程名称
    roster: 导入学生名单
    work: 布置第一次作业
    address: 向学生开放
  notes:
    settings: 并核对课程的语言，以及截止时间所用的时区。
    roster: 上传教务系统或课程平台导出的文件，也可以直接粘贴。
    work: 从题库中选题，设定分值和日期。
    address: 允许其他设备访问，再把每名学生的链接发给本人。
  keep-link: 本页的网址就是您进入课程的钥匙。请收藏它，不要给任何人。
  look-first: 也可以先看看示例
  damaged: "**<name> 无法读取，已暂时移出课程。**学生打不开这次作业，平时成绩也暂不计算；其他作业不受影响。文件修复后它会自动恢复。"
sample:
  title: 示例课程
  lead: 示例课程有一个虚构的班级和四次作业，其中三次已批改。它与您的课程完全分开，可以放心尝试。
  make: 生成示例课程
  open: 在新标签页中打开示例课程
  remove: 删除示例课程
settings:
  title: 设置
  course: 课程
  name: 课程名称
  language: 新作业和学生页面的语言
  zone: 时区
  note: 时区可以写成 Asia/Shanghai，也可以写成 +08:00。更改时区后，截止时间的钟点不变，按新时区计。
  save: 保存课程设置
address:
  title: 学生访问地址
  now: "学生的链接以 **<url>** 开头。"
  private-links: 目前这些链接只能在本机打开。
  open-it: 向学生开放
  unencrypted: 服务器已向网络开放，且传输未加密，请只在可信的网络中使用。本机须保持开机，防火墙也须放行。
  fixed: 部分设置已在启动服务器时指定，不能在这里修改。
  who: 谁可以访问服务器
  closed: 仅限本机，或本机上的 HTTPS 代理
  open: 网络中的任何电脑和手机
  url: 学生使用的地址（如与本机地址不同）
  url-note: 留空则使用本机的地址。如果学校为服务器分配了域名，请写成 https://tutor.example.edu 的形式。已经发出的链接不会随之改变，所以请先定好地址再发链接。
  save: 保存地址
  saved: 地址已保存并立即生效，服务器重启后仍然有效。
  locks-out: 这样修改后，您现在所用的地址将无法访问，因此没有改动。请在服务器本机的浏览器中，通过它启动时打开的链接来修改。
backup:
  title: 备份
  lead: 备份是一个文件，包含名单、各次作业、全部作答和成绩。备份时学生可以照常作答。其中有全部参考答案和链接，请勿外传，并另存到别的电脑上。
  button: 生成备份
upload:
  drop: 把文件拖到这里，或点击选择
  nothing: 还没有选择文件。请选好后再试。
  too-large: 这里一次最多上传 <limit> MB。请分几次上传。
  no-room: 服务器的磁盘放不下 <file>。请腾出空间后重新上传。
  sending: 正在上传。传完之前请不要关闭本页。
  broken: 文件没有传到。请检查网络后重新上传。如果服务器前面有代理，也可能是代理不允许这么大的文件。
  if-misread: 表格读错了怎么办
  id-heading: 学号列的列名
  encoding: 文件编码
  automatic: 自动识别
  encodings: {utf-8: Unicode（UTF-8）, gb18030: 简体中文（GBK）, big5: 繁体中文（Big5）, utf-16: Unicode（UTF-16）, cp1252: 西欧, cp1250: 中欧, cp1251: 西里尔文, shift_jis: 日文, euc-kr: 韩文}
roster:
  title: 名单与链接
  lead: 教务系统或课程平台导出的名单（Excel 或 CSV）无需修改即可使用。各班分开的名单请一起上传。您会先看到读取结果，确认后才会生效。
  change: 更新名单
  paste: 或从表格中复制后粘贴，每行包含学号和姓名
  pasted-name: 粘贴的名单.txt
  adds: 只添加这些学生，其他学生保留
  nothing: 请先选择文件或粘贴名单。
  read: 读取名单
  check-title: 核对名单
  correct: 更正读取方式
  top-rows: 文件的前几行
  id_column: 学号所在的列
  name_column: 姓名所在的列
  section_column: 班级所在的列
  email_column: 邮箱所在的列
  bare: 没有表头，第一行就是学生
  column: 第 <number> 列
  again: 重新读取
  other: 换一份名单
  as-read: 读到的学生（<count> 名）
  only-first: 这里只显示前 <count> 名。
  headings: {id: 学号, name: 姓名, section: 班级, email: 邮箱}
  confirm: 是的，这些学生已退课。他们的作答会保留，链接将停用。
  unconfirmed: 没有改动任何内容。如果这些学生确已退课，请勾选确认。
  changed: 本页打开之后名单有了变化，因此没有改动。请再核对一次。
  use: 使用这份名单
  done: 全班现有 <count> 名学生。
  table: 下载链接表（用于邮件合并）
slips:
  title: 二维码纸条
  lead: 打印本页，沿虚线剪开，把每张纸条发给本人。
  all: 全部
  note: 这是你本学期专用的链接，请勿转给他人。
work:
  title: 布置作业
  lead: 从题库中选题，每名学生得到的数字各不相同。正式布置之前，学生看不到任何内容。
  no-roster: 课程还没有学生。可以先准备作业，导入名单后再布置。
  choose: 新建作业
  drafts: 尚未布置
  draft: 草稿
  copy: 副本
  untitled: 未命名
  count: 共 <count> 题
  too-many-drafts: 草稿已有 <limit> 份。请先布置或删除一些。
  new-title: 新建作业
  amend-title: 修改作业
  amend-lead: 每个人题目中的数字不变，已提交的作答会按新规则重新计分。若要更换题目或小题，请在“布置作业”中复制这次作业。
  changed: 这些内容已在别的页面被修改，您刚才的改动没有保存。下面是最新的内容。
  questions: 题目
  bank: 从题库中勾选题目
  add-more: 添加更多题目
  add: 添加勾选的题目
  look: 预览
  parts: 小题
  parts-to-ask: 要考的小题
  parts-note: 勾选的小题在试卷上会重新编号。题目的情境和数字因人而异。
  marks: 分值
  marks-of: <part> 的分值
  size: <marks> 分 · 约 <minutes> 分钟
  total: "**总分 <marks> 分** · 手算约需 <minutes> 分钟"
  up: 上移
  remove: 移除
  about: 标题与规则
  dates: 日期
  dates-note: 时间按 <zone> 时区计。不填日期则立即开放，直到您手动关闭。
  late: 迟交
  late-note: 这几项都不填时，迟交的作答会保存下来，等待您处理。
  on-release: 在我公布成绩之后
  at-once: 逐小题点“检查”，当场得知
  on-paper: 纸笔考试
  on-paper-note: 使用答题卡或 A、B 卷即为课堂考试。公布成绩之前，学生的链接中不会显示它。
  more: 补考与部分得分
  no-resit: 不是补考
  shares-note: 答案与参考答案不完全一致时，可得该小题分值的以下比例。
  update: 更新总分
  preview: 以学生视角预览
  set: 正式布置
  apply: 保存修改
  discard: 删除这份草稿
  overdue: 截止时间 <time> 已经过去，学生现在提交都会算作迟交。如果填错了，请在“修改”页更正。
  invalid:
    time: “<field>”须填写日期，时刻可以不填。
    share: “<field>”须是 0 到 100 之间的数。
    title: “<field>”最多 200 个字。
    instructions: “<field>”最多 10,000 个字。
    weight: “<field>”须是 0 到 1,000,000 之间的数。
    tries: “<field>”须是 1 到 100 之间的整数。
    other: “<field>”的取值无效，请重新选择。
    versions: 卷别可以有 1 到 <limit> 种。留空则每名学生的数字各不相同。
    how-many: 请添加 1 到 <limit> 道题。
    no-parts: 第 <number> 题至少要勾选一个小题，否则请移除该题。
    mark: <part> 的分值须大于 0，且不超过 1,000。
    late-without-due: 有截止日期才谈得上迟交。请填写截止日期，或清空迟交的设置。
    until-before-due: 补交期限早于截止时间。请改正其中之一。
    opens-after-due: 开放时间晚于截止时间。请改正其中之一。
    cap-without-resit: 只有补考才设成绩上限。请选择它是哪次作业的补考，或清空这一项。
fields:
  title: 标题
  instructions: 给学生的说明
  language: 试卷语言
  weight: 在平时成绩中的权重
  opens: 开放日期
  opens_time: 开放时刻（默认 00:00）
  due: 截止日期
  due_time: 截止时刻（默认 23:59）
  penalty: 每迟一天扣除（%）
  until: 最后补交日期
  until_time: 补交时刻（默认 23:59）
  feedback: 学生何时得知对错
  tries: 当场检查时每小题可试次数
  answer_page: 打印答题卡，扫描后自动批改
  versions: 卷别数（A、B 卷等，可不填）
  paper: 纸张大小
  replaces: 是哪次作业的补考
  cap: 补考成绩上限（%）
  follow_through: 沿用自己前面的错误结果（%）
  imprecise: 精度不足（%）
  method: 方法正确、结果有误（%）
table:
  title: 用自己的数据出题
  lead: 给出一张数据表（例如教材中的数据集），再选择要考的步骤。它会成为本课程的一道题，带有参考答案和详细解答，前一步算错不重复扣分。
  name: 题目标题
  sample: 每名学生的行数
  sample-note: 填写行数后，每名学生各自抽取不同的行；留空则全班使用整张表。
  find: 查看可以考哪些步骤
  steps: 要考的步骤
  none-ticked: 请至少勾选一个步骤。
  again: 预览所选步骤
  set: 用这道题布置作业
  later: 这道题也会保存在题库中，布置其他作业时可以选用。
own:
  title: 自己出的题（<count>）
  note: 删除后，这道题不再出现在题库中。已经布置的作业不受影响。
  remove: 删除
  in-draft: 有一份草稿用到了这道题。请先把它从草稿中移除，或删除那份草稿。
copy:
  title: 复制以前的作业
  lead: 副本的题目、分值和规则不变，数字会重新抽取。布置之前可以任意修改。
  of: 本课程的作业
  button: 复制
  drop: 或把上学期的备份或作业设置文件拖到这里
  from-file: 从文件复制
  not-one: <file> 不是可以读取的作业设置文件或备份。请上传“生成备份”得到的 zip 文件，或作业的设置文件。
  no-dates: 这是一份副本，原来的日期没有带过来，请重新填写。
preview:
  student: 示例学生
  drawn: "**这是预览，**其中的数字是临时抽取的，在这里输入的内容不会保存。关闭本标签页即可回到表单。"
  own: "**这是一份真实试卷的预览。**在这里输入的内容不会保存，学生也不会知道。"
  whose: 学号
  paper: 卷别
  sheet: 显示题目
remove:
  title: 撤回这次作业
  lead: 布置错了的作业，在还没有人提交、也没有给过分时可以撤回。
  confirm: 是的，从学生那里撤回，连同他们尚未提交的草稿
  button: 撤回
  unconfirmed: 没有撤回。请先勾选确认。
  busy: 这次作业还有任务在进行。请等它结束后再试。
  has-work: 这次作业已有作答或成绩，不能撤回。若不想计入平时成绩，可把权重设为 0。
  has-resit: <name> 是这次作业的补考。请先撤回或修改它。
files:
  title: 试卷、解答与题库导出
  make: 生成
  names:
    preview: 某名学生的题目
    papers: 打印用试卷
    answer-pages: 单独的答题卡
    class-page: 发到课程平台的单个文件
    sheets: 每名学生一个文件
    solutions: 详细解答
    key: 参考答案
    responses: 纸质答卷录入表
    settings: 作业设置文件
  notes:
    preview: 在屏幕上查看学生看到的题目，或它的解答。
    papers: 全部试卷合成一个 PDF，请双面打印。
    answer-pages: 试卷中已含答题卡；有污损时可用它补印。
    class-page: 学生下载后输入学号作答，再保存答案文件。
    sheets: 供逐人发送的 zip 压缩包，可离线作答。
    solutions: 全部试卷的解题过程合成一个 PDF，请勿外传。
    key: 简明答案合成一个 PDF，供手工批改。
    responses: 把答案录入其中，再到“导入作答”上传。
    settings: 留着它，可把这次作业复制到别的课程。
  pool: 导出到 Moodle 或 Canvas
  pool-note: 平台会从导出的题库中为每名学生抽题并自行批改，成绩不会传回这里。
  copies: 每道题的变式数
  by-part: 在 Canvas 中，每人每个小题各做一次，分别计分
  for: 生成 <site> 题库
take-in:
  title: 导入作答
  lead: 学生通过链接提交的作答已经在这里了。其他形式的作答，照原样上传即可：
  scans: "**答题卡的扫描件或照片：**PDF、图片或 zip 均可，顺序不限。"
  form: "**问卷导出的表格：**Excel 或 CSV 文件。"
  zip: "**课程平台下载的 zip 压缩包，**或其中的答案文件。"
  table: "**您录入的纸质答卷。**录入表见"
  note: 一次最多可上传 <limit> GB。同一个文件重复上传不会改变任何结果。
  button: 导入并批改
  earlier: 最近的导入
  done: 新增作答或答题卡 <new> 份，此前已导入 <known> 份，等待您复核 <waiting> 项。
gradebook:
  title: 成绩册
  lead: 上传教务系统的成绩表，或 Canvas、Moodle、Blackboard 导出的成绩册，即可得到填好成绩的副本。不上传文件则生成一份新的 Excel 表。
  drop: 把成绩表拖到这里，或点击选择
  which: 填入哪项成绩
  term: 整个学期
  column: 总分填入的列
  out-of: 该列的满分
  column-note: 这两项不填时，会在文件中查找相应的列及其满分；找不到则自动添加一列。
  total-only: 只填平时成绩，不填各次作业
  include-pending: 即使还有作答等待我处理，也填入该次作业的成绩
  each: 指定各次作业的列
  column-of: <title> 填入的列
  out-of-of: <title> 该列的满分
  button: 填入成绩
  suffix: 成绩
jobs:
  title: 后台任务
  progress: 进度
  too-many: 已有 <limit> 个任务在排队。请等一些任务完成后再试。
  may-leave: 可以关闭本页，任务会继续进行；从课程首页可以回到这里。
  look-again: 查看进度
  resumed: 任务曾因服务器停止而中断，现已继续。
  failed: 没能完成。
  stopped: 任务没做完就中断了。已保存的内容都还在，重试时只处理剩下的部分。
  states: {waiting: 等待开始, running: 正在处理, done: 已完成, failed: 未完成, stopped: 已中断}
  kinds:
    course: 更新课程
    set: 布置作业
    amend: 修改作业
    handout: 生成文件
    pool: 导出题库
    take-in: 导入作答
    gradebook: 填写成绩册
    backup: 生成备份
    sample: 生成示例课程
  done:
    course: 课程已更新。
    set: 作业已布置。
    amend: 修改已保存。
    handout: 文件已生成。
    pool: 题库已生成，可以导入平台了。
    take-in: 文件已导入并批改。
    gradebook: 成绩册已填好，其中是上述时刻的成绩。请核对后再导入平台。
    backup: 备份已生成。请下载并另存到别的电脑上。
    sample: 示例课程已生成。
  next:
    download: 下载
    again: 重试
    dismiss: 从列表中清除
    set: 布置作业
    links: 查看学生的链接
    review: 去复核
    assignment: 打开这次作业
    form: 返回表单
    take-in: 继续导入
    files: 试卷与解答
