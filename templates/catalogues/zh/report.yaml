written: 已写入 <file>。下一步：运行 `<command> --into FILE --out FILE`，把成绩填入成绩册。
suffix: <file>：报告可以保存为 .html、.pdf 或 .md。请使用其中一种扩展名。
handed-in: 已提交：**<count> 人，共 <students> 人**。
nothing: 还没有可供统计的成绩。
headings:
  part: 小题
  parts: 小题
  asks: 问法（以一份题目为例）
  earned: 得分率
  discrimination: 区分度
  blank: 未答
  remark: 备注
  students: 人数
  reteach: 需要再讲的内容（即给学生的反馈）
  student: 学生
  whose: 与谁的参考答案相同
  chance: 全班出现这种巧合的概率
  missed: 判断错误
  statement: 说法
  assignment: 作业
  weight: 权重
  handed-in: 已提交
  mean: 平均
  waiting: 待处理
  section: 班级
  behind: 掉队
  practised: 做过练习
  total: 平时成绩
  why: 迹象
  weakest: 最薄弱的技能
  problems: 题数
  answers: 练习作答数
  mastered: 已掌握技能
  last: 最近练习
spread:
  title: 成绩分布
  summary: 满分 <out_of>，平均分 **<mean>**，中位数 <median>，最低 <lowest>，最高 <highest>。
parts:
  title: 难度与区分度
  how: '**得分率**是全班在该小题上得到的分数占其满分的比例，越低越难。**区分度**是该小题得分与其余各小题总分的相关系数；低于 0.2 左右，说明该小题难以区分学生的水平。人数少时区分度受偶然因素影响很大，因此只在明显偏低时才加备注。'
  remarks:
    hard: 偏难
    easy: 偏易
    weak: 区分度低
    dropped: 已取消
    waiting: 尚未评分
mistakes:
  title: 常见错误
  how: 某种错误恰好能得出学生所填的答案时，才计入该错误，因此这是推测而非定论。两种错误都能得出的答案，两边都计。
  none: 没有哪个错误答案与已知的错误相符。
matches:
  title: 与他人参考答案相同的错误答案
  none: 没有学生的错误答案与他人参考答案的吻合程度超出巧合的范围。
  found: 有 **<count>** 名学生的错误数值是另一份题目的参考答案。下表最多列出 <most> 条，概率最小的在前。
  how: 这里只比较已知错误无法解释的错误数值。只有当同样规模、无人抄袭的班级里出现这种吻合的概率低于百分之一时，才会列出学生。数值相同只是一个事实，不能说明原因：学生可能打开了别人的题目，对方也可能并不知情。
  one-in: 低于 1/<count>
made: 生成于 <time>，不含此后的变化。
left-out:
  absent: 未提交，不计入任何统计（<count> 人）：<students>。
  waiting: 作答全部等待您处理，不计入任何统计（<count> 人）：<students>。
  not-counted: 没有计分的作答，不计入任何统计（<count> 人）：<students>。
  in-part: 已计入统计，但不含仍待您处理的答案（<count> 人）：<students>。
count-of: <count>/<among>
no-such-section: 名单中没有“<section>”这个班级。现有的班级是：<sections>。
no-sections: 名单没有分班，无法为“<section>”生成报告。
section-of-assignment: <folder> 是一次作业，只有学期报告可以按班级生成。请指定课程文件夹。
statements:
  title: 判断错的说法
  how: 正确的说法没有选，或错误的说法选了，都算判断错误。每份题目中的说法不尽相同，因此只统计见到该说法并作答的学生。措辞以一份题目为例。
term:
  title: 学期报告
  section-title: 学期报告：<section>
  size: 学生 **<students>** 人，作业 **<assignments>** 次。
  totals: 平时成绩
  no-totals: 还没有平时成绩。作业截止或关闭后才计入。
  waiting: 有 <count> 人的平时成绩尚未确定。本报告暂不计入其待定的作业，并标有星号。
skills:
  title: 学生与技能
  how: 每行是一项技能，每列是一名学生，按平时成绩从高到低排列。颜色越深，得分率越低；整行偏深的技能需要再讲。行末是全班的平均得分率。
  pooled: 每行是一项技能，每列是 <count> 名学生的平均，按平时成绩从高到低排列。颜色越深，得分率越低；整行偏深的技能需要再讲。行末是全班的平均得分率。
  strongest: 成绩最高
  weakest: 成绩最低
  everyone: 每名学生的技能
  each: 每行是一名学生，行末是平时成绩。各列对应以下技能，空白表示没有已评分的作答。
persistent:
  title: 反复出现的错误
  how: 先列出在多次作业中重犯人数最多的错误，再列出其他常见错误，措辞即给学生的反馈。某种错误恰好能得出学生所填的答案时才计入，因此这是推测而非定论。
  counts: <made> 人犯过，<repeated> 人重犯
  where: 各次作业的人数：<places>。
  who: 重犯的学生：<students>。
  who-most: 重犯次数最多的学生：<students>。
behind:
  title: 掉队的学生
  count: 有 **<count>** 名学生出现掉队的迹象。
  how: 迹象有三种：平时成绩低于 <low>%；最近 <among> 次作业中有 <recent> 次未交；扣除全班的整体变化后，最近 <recent> 次作业都比自己以往低 <fall> 个百分点以上。
  low: 成绩偏低
  falling: 成绩下滑
  missing: 未交：<names>
practice:
  title: 练习情况
  count: 通过个人链接做过练习：**<count> 人，共 <students> 人**。
