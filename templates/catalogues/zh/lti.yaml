back: 返回“课程平台”页
titles:
  site: Moodle 与 Canvas
  accounts: 学生账号
  roster: 平台上的名单
  marks: 成绩回传
  register: 连接课程平台
  registered: 已连接
  refused: 无法打开
  new-window: 在新窗口中打开
  unconfirmed: 这门课程尚未确认
  choose: 选择要添加的内容
  staff: 您的身份是教学人员
site:
  lead: 学生可以在 Moodle 或 Canvas 中直接打开自己的作业，无需分发链接。名单可以从平台获取，公布的成绩会回传到平台的成绩册。
  needs-https: "平台和学生都必须能访问本服务器，多数平台还要求使用 HTTPS。当前地址是 <url>，请先确定地址再连接。"
  give: 请把这个地址交给平台管理员，不要给其他人。它只能使用一次。
  registration: 动态注册地址
  in-moodle: Moodle：网站管理 → 插件 → 活动模块 → 外部工具 → 管理工具。把它粘贴到“工具 URL”，点击“添加 LTI Advantage”，再点击“激活”。
  in-canvas: Canvas：管理员 → 开发者密钥 → + 开发者密钥 → LTI 注册。粘贴地址并启用密钥，再用客户端 ID 把应用添加到您的课程。
  then: 然后在平台的课程中把本工具添加为活动。Moodle 中须先在“更多 → LTI 外部工具”里打开“在活动选择器中显示”。再回到本页确认该课程。
  renew: 作废此地址并生成新地址
  by-hand: 手动注册
  ours: 请在平台上添加支持深度链接（Deep Linking）的 LTI 1.3 工具，填入以下地址，并允许它获取姓名和邮箱、读取成员名单、管理成绩列和成绩。
  launch-url: 工具 URL、重定向 URI 和深度链接 URL
  login-url: 发起登录的 URL
  keys-url: 公钥集 URL
  theirs: 再把平台显示的信息填在这里。Moodle 只需填前三项。
  fields:
    issuer: 平台 ID（issuer）
    client_id: 客户端 ID
    deployment: 部署 ID（Canvas 请留空）
    login_url: 认证请求 URL
    token_url: 访问令牌 URL
    keys_url: 平台的公钥集 URL
    addresses: 师生访问平台所用的地址，例如 https://school.instructure.com
  connect: 连接
  another: 连接另一个平台
  no-course: 平台已连接。请在平台的课程中把本工具添加为活动，点击“选择内容”或直接打开它，然后刷新本页确认该课程。
  asks: 这门课程请求接入。
  about-course: 平台上的课程 ID：<id> · 部署：<deployment> · 首次打开者：<name>
  confirm-note: 只有当平台向您显示的确认码与此相同时才确认。确认后，该课程的学生可以打开作业，教学人员可以添加活动，所有已公布的成绩都会传到它的成绩册。
  confirm: 确认这门课程
  dismiss: 不是我的课程
  fetch: 获取名单
  remove-course: 断开这门课程
  remove-course-note: 该课程的学生将不能再从平台进入，成绩也不再回传。他们在这里的作答和成绩都会保留。
  settings: 地址与移除
  about: 平台 ID：<issuer> · 客户端 ID：<client>
  addresses: 平台的地址，每行一个。本服务器只访问这些地址，也只有它们可以嵌入本站页面。
  save: 保存地址
  remove: 移除此连接
  remove-note: 任何人都不能再从该平台进入，也不再向它发送任何内容。作答和成绩都会保留。
register:
  how: 此地址供 Moodle 或 Canvas 的管理员使用，请把它粘贴到平台的动态注册表单中。
  used: 此地址已使用或已作废。请向任课教师索取其页面上的新地址。
  failed: 未能连接平台。<cause>此地址已失效，教师页面上有新的地址。
  other-issuer: 位于 <address> 的平台自称是 <issuer>，但那是另一个网站。
  incomplete: 请填写平台 ID 和客户端 ID。Canvas 还需要填写三个 URL 和师生访问它所用的地址。
  known: 已经连接了平台 ID 和客户端 ID 都相同、但设置不同的平台。请先移除那个连接。
  done: 工具已注册。请在平台上激活它，任课教师随后即可把它添加到课程中。
  finish: 完成
launch:
  unknown-site: 该平台没有连接到这门课程。任课教师可以在自己的页面上连接它。
  state: 页面已被刷新，或等待时间过长。请从课程平台重新打开此活动。
  nonce: 这次启动请求已经用过，或属于另一次登录。请从课程平台重新打开此活动。
  signature: 启动请求没有用平台的密钥签名。请重新打开此活动；如果仍然如此，请告诉老师。
  expired: 启动请求已过期，或平台与本服务器的时钟相差数分钟。请重新打开此活动；如果仍然如此，请告诉老师。
  issuer: 启动请求不是来自已连接的平台。
  audience: 启动请求是发给另一个工具的。
  deployment: 启动请求来自本工具的另一个部署，而不是已连接的那个。
  kind: 这不是 LTI 1.3 的活动启动请求。
  incomplete: 平台没有说明你的身份，或所在的课程和活动。请先登录平台，再从课程中打开此活动。
  site-refused: 平台拒绝了这次登录（<reason>）。请刷新平台页面，重新打开此活动。
  keys-slow: 平台提供密钥的速度较慢。请稍等片刻，再重新打开此活动。
  no-keys: 无法获取平台的密钥。<cause>
  not-staff: 只有这门课程的教学人员可以添加活动。
  no-role: 你在平台的这门课程中既不是学生，也不是教学人员。
  refused: 老师没有允许此账号进入课程。如有误会，请联系老师。
  left: 你已不在这门课程的名单中。如有误会，请联系老师。
  not-open: 该作业目前未向你开放。
  no-cookie: 浏览器没有保存所需的 Cookie，因此无法在这里打开你的作业。
  new-window: 在新窗口中打开
  else-reload: 如果仍然打不开，请允许本服务器使用 Cookie，然后刷新平台页面再试。
unconfirmed:
  student: 老师还没有确认这门课程。请告诉老师，稍后再试。
  staff: 如果您是这门课在 Stepwise Tutor 中的任课教师，请在另一个标签页打开教师链接，进入“课程平台”，确认带有此确认码的课程。
  code: 确认码：
  go-on: 我已确认
choose:
  none: 还没有布置作业。
  practice: 练习
  practice-note: 带提示的练习，根据每名学生已公布的作业成绩选题，不计分。
  send: 添加到课程
staff:
  assignment: 学生打开此活动时会看到自己的作业。成绩公布后会回传到这里。
  practice: 学生打开此活动时会进入自己的练习。
  home: 学生打开此活动时会看到自己的主页，其中列有全部作业。若要链接到某一次作业，请编辑此活动并选择内容。
  missing: 课程中现在没有名为“<name>”的作业，学生会看到自己的主页。请编辑此活动，重新选择内容。
  own-link: 布置作业、复核和公布成绩请使用您的教师链接或助教链接。从平台进入不能进行这些操作。
waiting:
  note: 老师还需要确认你的身份。你可以照常作答和提交；确认之后才能看到成绩、反馈和解答。
  closed: 该作业目前不接收作答。
  practice: 将在新窗口中打开，进度只保存在这个浏览器中。
  settled: 老师刚刚处理了你的账号。请先复制一份答案，再重新打开此活动。
  other-numbers: 老师已确认你的身份，而你自己的作业与此页面的数据不同。请保留这些答案的副本，然后继续完成自己的作业。
doubts:
  on-sheet: 这个平台账号尚待确认，它作答的是 <id> 的作业。任课教师确认账号归属后，作答会随之处理。
  on-own: 这个平台账号与名单上的任何人都不匹配，它作答的是单独生成的作业。任课教师确认账号归属后，作答会随之处理。
  kept-out: 这份作答来自一个被拒绝进入课程的平台账号。
  other-sheet: 这是 <id> 在账号确认之前提交的，所用作业的数据与其本人的不同。若计入，需要您手动给分，届时会显示每个答案在那份作业上的得分。
  other-numbers: 这是按另一组数据作答的。那份作业的答案是 <key>，此作答可得 <mark> 分。
accounts:
  waiting: 这些账号是谁的？
  count: 等待您确认归属的账号：<count> 个
  how: 平台可能允许用户自行修改学号和邮箱。在您决定之前，这些账号可以作答，但看不到成绩，也不会为其回传成绩。
  details: 学号：<number> · 邮箱：<email>
  doubts:
    unknown: 名单上没有人使用这个学号或邮箱。
    disagree: 学号和邮箱没有指向名单上的同一名学生。
    taken: 已有另一个账号与这名学生匹配。
    rivals: 不止一个账号声称是这名学生。
    undone: 您撤销了对此账号的决定。
  on-roster: 名单上：<id> <name> · 邮箱：<email>
  held-by: 这名学生目前的账号是 <name>（<email>）。若替换，原账号会在这里等待处理，它已提交的作答仍属于这名学生。不论来自哪个账号，都以最后一次提交为准，所以替换后请核对该生的作答。
  is: 这是 <id>
  is-instead: 这是 <id>，替换原账号
  typed: 学生的学号
  bind: 匹配
  add: 添加为新学生
  refuse: 拒绝进入
  bind-plain: 匹配所有只指向一名学生、且该生尚无账号的（<count> 个）
  more: 查看其余 <count> 个
  settled: 已匹配或已拒绝
  undo-note: 匹配之后，无论平台上的资料如何修改都不会变。撤销后，该账号会重新等待您处理；它已提交的作答仍属于原学生，已回传给它的成绩也仍留在平台上。
  undo: 撤销
  left: （已退课）
  refused: 已拒绝
  is-staff: 在平台上是教学人员，不回传成绩。
  settled-since: 打开本页之后，<name> 的账号已匹配给 <id>。请先撤销该匹配。
  has-account: <id> 已经匹配了 <name> 的账号。请先撤销该匹配。
  not-new: 不能把 <name> 的账号添加为新学生：它与名单上的某人相符，或者既没有学号也没有邮箱。
roster:
  summary: <title>：已与名单匹配的学生 <matched> 人；未计入的教学人员及其他人员 <staff> 人。
  new: 新学生
  new-note: 勾选的人将以学号（没有学号则用邮箱）加入名单，并在每次作业中得到自己的题目。
  maybe-staff: 是学生还是教学人员？
  maybe-staff-note: Moodle 会把无编辑权教师列为学生。这些人没有学号，或此前被视为教学人员。请勾选其中的学生。
  unusable: 无法添加
  unusable-note: 这些人既没有学号也没有邮箱，或与他人重复。请在平台上更正，并检查平台是否向本工具提供邮箱。
  unlisted: 在您的名单上，但不是平台上的学生
  unlisted-note: 不勾选则保留。勾选的人视为已退课，其作答仍会保留。平台不会列出已暂停的学生。
  use: 更新名单
marks:
  how: 只要本服务器在运行，成绩就会在公布时回传到平台，之后每有改动都会再次回传。有人在平台上给出的成绩不会被改动。
  summary: 已送达：<arrived> / <count>
  unreleased: 未公布
  is-paused: 已暂停
  paused: 您已暂停回传。
  on-release: 公布这次作业的成绩之前，不会发送任何内容。
  check: 立即全部重新核对
  pause: 暂停回传
  resume: 恢复回传
  replace: 改用这里的成绩
  headings: {student: 学生, ours: 这里的成绩, theirs: 平台上最近的成绩}
  states:
    failed: 未送达
    kept: 平台上另有成绩
    no-account: 没有账号
    queued: 待发送
    arrived: 已送达
    waits: 等待您处理
    extended: 仍在延期中
    withheld: 暂缓发送
    absent: 未提交
    excused: 已免交
  why:
    failed: 系统会自动重试，间隔逐渐加长。
    kept: 有人在平台上改过这些成绩，因此保持不动。如果在 Moodle 成绩册中已被覆盖或锁定，请先在那里解除，再重新核对。
    no-account: 平台上还没有账号与这些学生匹配。请获取名单，并查看是否有账号等待您确认。
    queued: 这些成绩正在发送。
    arrived: 平台已显示这些成绩，并按其成绩列的满分换算。
    waits: 这些总分尚未确定，因此不发送。请查看复核列表。
    extended: 各人的延期结束后即发送。
    withheld: 还有同学可以提交，而这些总分会泄露各份作业共有的答案。最后一个延期结束后即发送。
    absent: 不发送成绩，也不清除已有成绩。若希望平台显示 0 分，请在这里给分。
    excused: 不发送成绩，也不清除已有成绩。
errors:
  needs-course: 只有真实的课程才能连接课程平台，示例课程和不属于任何课程的作业都不能。
  no-members-yet: 平台还没有告知成员名单的地址。请在平台中打开一次本工具的活动。如果仍然不行，需要平台管理员开启“名称和角色配置”（Names and Role Provisioning）。
  gone: 打开本页之后，该项已被移除。
  bad-address: “<address>”不是可用的网址。请写成 https://moodle.example.edu 的形式。
  other-address: <address> 不是已连接平台的地址。如果它确实属于该平台，任课教师可以在“课程平台”页添加它。
  slow: <address> 在 <seconds> 秒内没有响应。
  unreachable: 无法连接 <address>（<cause>）。
  too-large: <address> 返回的内容超过 <limit> MB。
  refused: 平台返回 <status>：<reason>。
  unreadable: 平台的响应不符合 LTI 规范。
  endless: 平台返回的列表过长，或没有尽头。
  no-token: 平台不允许本工具访问。<cause>请检查工具是否已在平台上激活，以及平台的服务器能否获取我们的公钥。Moodle 默认不访问内网地址，且只访问 80 和 443 端口。
  not-shown: 平台接收了成绩，但没有显示。该成绩可能在成绩册中被锁定或覆盖。
  column-gone: 平台的成绩册中已没有这次作业的成绩列。请重新添加活动，或点击“立即全部重新核对”新建一列。
  not-allowed:
    columns: 平台不允许本工具查看成绩册。管理员可以在 Assignment and Grade Services 中允许，之后请打开一次活动。
    new-columns: 平台上没有这次作业的成绩列，也不允许本工具新建。请在平台上把这次作业添加为活动。
    results: 平台不允许本工具读取成绩，因此可能覆盖教师给的成绩。管理员可以在 Assignment and Grade Services 中允许。
    scores: 平台不允许本工具发送成绩。管理员可以在 Assignment and Grade Services 中允许。
    members: 平台不允许本工具读取课程成员。管理员可以在 Names and Role Provisioning 中允许，之后请打开一次活动。
