written: 已写入 <file>，请用浏览器打开。下一步：运行 `<command> --into FILE --out FILE`，把成绩填入成绩册。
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
  chance: 纯属巧合的概率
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
  summary: 已知错误无法解释的错误数值共 <wrong> 个，其中 <matching> 个恰好是另一份题目的参考答案。假如这些数值的分布与参考答案相同，纯属巧合也会有约 <expected> 个。
  how: 数值相同只是一个事实，不能说明原因：学生可能打开了别人的题目，可能一起讨论过方法，也可能碰巧算错成同一个数。“纯属巧合的概率”估计的是：错了这么多个数值的学生，碰巧与班上某一份题目吻合到这种程度的机会。班级较大时，小概率的巧合也总会落到某个人身上。下表最多列出 <most> 条，概率最小的在前。
  rare: 低于千分之一
  one-in: 约 1/<count>
  usual: 超过一半
made: 生成于 <time>，不含此后的变化。
left-out:
  absent: 未提交，不计入任何统计（<count> 人）：<students>。
  waiting: 作答全部等待您处理，不计入任何统计（<count> 人）：<students>。
  not-counted: 没有计分的作答，不计入任何统计（<count> 人）：<students>。
  in-part: 已计入统计，但不含仍待您处理的答案（<count> 人）：<students>。
