id: bayes-rare-disease
topic: bayes
title: {en: A rare condition and a good test, zh: 罕见的事件与准确的检测}
solver: bayes.screening
question: <story>
given: {cases: 100000}
stories:
  - words:
      story:
        en: A cancer affects <prior:percent> of the people invited for screening. The test is positive for <hit:percent> of those who have it, and negative for <specificity:percent> of those who are healthy. One person's test is positive.
        zh: 在参加某项癌症筛查的人群中，患癌者占 <prior:percent>。患癌者中 <hit:percent> 的检测结果为阳性，健康者中 <specificity:percent> 的结果为阴性。现有一人的结果为阳性。
      count: {en: "Of 100,000 people screened, how many do you expect to be healthy and yet test positive?", zh: 每筛查 10 万人，预计有多少人健康却被检出阳性？}
      again: {en: "A second test is also positive. If the two tests err independently, what is the probability of cancer now?", zh: 此人复查仍为阳性。若两次检测是否出错相互独立，此时患癌的概率是多少？}
      target: {en: cancer, zh: 患癌}
      other: {en: healthy, zh: 健康}
      seen: {en: positive, zh: 阳性}
  - words:
      story:
        en: At an online shop, <prior:percent> of card payments are fraud. A detector flags <hit:percent> of the fraud, and passes <specificity:percent> of the genuine payments. It has just flagged a payment.
        zh: 某网店的信用卡交易中，欺诈交易占 <prior:percent>。检测系统对 <hit:percent> 的欺诈交易报警，对 <specificity:percent> 的正常交易放行。现有一笔交易触发了报警。
      count: {en: "Of 100,000 payments, how many do you expect to be genuine and yet flagged?", zh: 每 10 万笔交易中，预计有多少笔正常交易触发报警？}
      again: {en: "A second detector with the same rates flags it too. If the two err independently, what is the probability of fraud now?", zh: 另一套性能相同的系统也对它报警。若两套系统是否出错相互独立，此时它是欺诈交易的概率是多少？}
      target: {en: fraud, zh: 欺诈}
      other: {en: genuine, zh: 正常}
      seen: {en: flagged, zh: 报警}
  - words:
      story:
        en: At a stadium gate, <prior:percent> of the people who arrive are banned. A face recognition camera reports a match for <hit:percent> of them, and no match for <specificity:percent> of ordinary fans. It has just reported a match.
        zh: 来到某体育场入口的人中，被禁止入场者占 <prior:percent>。人脸识别系统对其中 <hit:percent> 的人报告匹配，对 <specificity:percent> 的普通观众报告不匹配。现在系统报告了一次匹配。
      count: {en: "Of 100,000 arrivals, how many do you expect to be ordinary fans and yet matched?", zh: 每 10 万名到场者中，预计有多少名普通观众被报告为匹配？}
      again: {en: "A second camera with the same rates also reports a match. If the two err independently, what is the probability now that the person is banned?", zh: 另一套性能相同的系统也报告匹配。若两套系统是否出错相互独立，此时此人被禁止入场的概率是多少？}
      target: {en: banned, zh: 禁止入场}
      other: {en: ordinary, zh: 普通观众}
      seen: {en: match, zh: 匹配}
draw:
  prior: {from: 0.001, to: 0.02, step: 0.001}
  hit: {from: 0.8, to: 0.99, step: 0.01}
  specificity: {from: 0.88, to: 0.98, step: 0.01}
require: [posterior.target < 0.4]
hide: [posterior.other, prediction]
parts:
  - {ask: false-alarms, marks: 1, prompt: <count>}
  - {ask: evidence, marks: 2}
  - {ask: posterior.target, marks: 2}
  - {ask: second-posterior, marks: 2, prompt: <again>}
  - {statements: base-rates, marks: 2}
closing:
  en: The test is good, yet one result raises the probability of “<target>” only to <posterior.target:percent>, because the few real cases are outnumbered by the <false-alarms> false alarms in every 100,000 tests. A second, independent result takes it to <second-posterior:percent>, which is why a first alarm calls for another test.
  zh: 检测本身不差，但一次结果只能把“<target>”的概率提高到 <posterior.target:percent>，因为真正的正例很少，而每检测 10 万次就有 <false-alarms> 次误报。再得到一次独立的相同结果，概率才升到 <second-posterior:percent>；这就是初筛之后需要复查的原因。
