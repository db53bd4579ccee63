id: metrics-costs
topic: metrics
title: {en: Choosing a model by the cost of its errors, zh: 按错误的代价选择模型}
solver: metrics.costs
question:
  en: <story> The positive class is “<positive>”. <stakes> Two candidate models are tested on the same <total> <cases>.
  zh: <story>以“<positive>”为正类。<stakes>用同样的 <total> <cases>测试两个候选模型，结果如下。
words:
  A: {en: Model A, zh: 模型 A, also: [A]}
  B: {en: Model B, zh: 模型 B, also: [B]}
stories:
  - use: screening
    words:
      unit: {en: points, zh: 分}
      stakes:
        en: Sending an ill person home is reckoned to cost <miss_cost> points, and calling a healthy person back for more tests <alarm_cost> points.
        zh: 漏诊一名患者的代价记 <miss_cost> 分，让一名健康者多做一次检查的代价记 <alarm_cost> 分。
  - use: fraud
    words:
      unit: {en: yuan, zh: 元}
      stakes:
        en: Letting a fraud through costs the bank <miss_cost> yuan on average, and blocking a genuine payment costs it <alarm_cost> yuan.
        zh: 放过一笔欺诈交易，银行平均损失 <miss_cost> 元；误拦一笔正常交易，损失 <alarm_cost> 元。
    draw: {cheap: {one_of: [20, 30, 40, 50]}}
  - use: weather
    words:
      unit: {en: hours, zh: 个工时}
      stakes:
        en: For a building site, a storm with no warning costs <miss_cost> hours of work, and a needless warning costs <alarm_cost> hours.
        zh: 对某工地而言，一场没有预警的暴雨会损失 <miss_cost> 个工时，一次空报会损失 <alarm_cost> 个工时。
  - use: spam
    words:
      unit: {en: seconds, zh: 秒}
      stakes:
        en: Spam that reaches the inbox wastes <miss_cost> seconds, and a normal message sent to the junk folder wastes <alarm_cost> seconds.
        zh: 一封垃圾邮件进入收件箱会浪费 <miss_cost> 秒，一封正常邮件被放进垃圾箱会浪费 <alarm_cost> 秒。
    draw:
      cheap: {one_of: [5, 10, 15]}
      miss_cost: cheap
      alarm_cost: cheap * ratio
      errors: [[{from: 38, to: 70}, {from: 3, to: 9}], [{from: 6, to: 16}, {from: 12, to: 21}]]
draw:
  total: {one_of: [500, 1000]}
  positives: {from: 100, to: 160, step: 10}
  negatives: total - positives
  cheap: {one_of: [2, 4, 5, 10]}
  ratio: {one_of: [2, 3, 4, 5, 6, 8, 10, 12]}
  miss_cost: cheap * ratio
  alarm_cost: cheap
  models: {shuffle: [A, B]}
  # The first model makes more errors in all, but fewer of the costly kind.
  errors: [[{from: 3, to: 9}, {from: 38, to: 70}], [{from: 12, to: 21}, {from: 6, to: 16}]]
parts:
  - {ask: cost.A, marks: 2, prompt: {en: "Find the total cost of <A>'s errors, in <unit>.", zh: <A> 所犯错误的总代价是多少<unit>？}}
  - {ask: cost.B, marks: 2, prompt: {en: "Find the total cost of <B>'s errors, in <unit>.", zh: <B> 所犯错误的总代价是多少<unit>？}}
  - {ask: cheapest}
  - {statements: which-metric, marks: 2}
closing:
  en: What makes <cheapest> the better choice is the prices, <miss_cost> <unit> for a miss and <alarm_cost> for a false alarm. Where prices are unknown, watch recall if misses are the worse error, and precision if false alarms are.
  zh: 决定结果的是两种错误的代价：一次漏报 <miss_cost> <unit>，一次误报 <alarm_cost> <unit>。若代价无法量化，则漏报更严重时重点看召回率，误报更严重时重点看精确率。
