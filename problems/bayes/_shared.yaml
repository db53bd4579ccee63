# In a table, the values a1, b1 and c1 lean towards `target`. In a text, w1 and w2 do, and w5 and w6 lean away.
stories:
  weather:
    words:
      records: {en: A tennis club has noted the weather on some recent days and whether its match went ahead., zh: 某网球俱乐部记录了最近若干天的天气，以及当天比赛是否举行。}
      case: {en: Today's weather is, zh: 今天的天气是}
      target: {en: play, zh: 举行, also: [played, 打球, 比赛]}
      other: {en: cancel, zh: 取消, also: [cancelled, canceled, no play, 不举行]}
      a: {en: Outlook, zh: 天气}
      a1: {en: sunny, zh: 晴}
      a2: {en: overcast, zh: 阴}
      a3: {en: rain, zh: 雨}
      b: {en: Wind, zh: 风力}
      b1: {en: weak, zh: 弱}
      b2: {en: strong, zh: 强}
      c: {en: Humidity, zh: 湿度}
      c1: {en: normal, zh: 正常}
      c2: {en: high, zh: 高}
  loans:
    words:
      records: {en: A lender has records of some past borrowers and how their loans ended., zh: 某贷款机构记录了若干位借款人的情况及其还款结果。}
      case: {en: A new applicant is described by, zh: 现有一位新的申请人}
      target: {en: default, zh: 违约, also: [defaults, defaulted]}
      other: {en: repay, zh: 还清, also: [repaid, repays, 还款, 不违约]}
      a: {en: Income, zh: 收入}
      a1: {en: low, zh: 低}
      a2: {en: medium, zh: 中}
      a3: {en: high, zh: 高}
      b: {en: Home, zh: 住房}
      b1: {en: rented, zh: 租住}
      b2: {en: owned, zh: 自有}
      c: {en: Job, zh: 工作}
      c1: {en: temporary, zh: 临时}
      c2: {en: permanent, zh: 固定}
  fraud:
    words:
      records: {en: A bank has investigated some card payments that it held for review., zh: 某银行对若干笔拦截待审的信用卡交易作了核查。}
      case: {en: A new payment is described by, zh: 现有一笔新的交易}
      target: {en: fraud, zh: 欺诈, also: [fraudulent, 欺诈交易]}
      other: {en: genuine, zh: 正常, also: [not fraud, 正常交易]}
      a: {en: Amount, zh: 金额}
      a1: {en: large, zh: 大}
      a2: {en: medium, zh: 中}
      a3: {en: small, zh: 小}
      b: {en: Place, zh: 地点}
      b1: {en: abroad, zh: 境外}
      b2: {en: home, zh: 境内}
      c: {en: Time, zh: 时段}
      c1: {en: night, zh: 夜间}
      c2: {en: day, zh: 白天}
  mail:
    words:
      records: {en: "A mail filter learns from these messages, each cut down to its key words.", zh: 某邮件过滤器用下列邮件训练，每封邮件只保留了关键词。}
      document: {en: message, zh: 邮件}
      target: {en: spam, zh: 垃圾邮件, also: [junk, 垃圾]}
      other: {en: normal, zh: 正常邮件, also: [ham, not spam, 正常, 非垃圾邮件]}
      w1: {en: free, zh: 免费}
      w2: {en: prize, zh: 中奖}
      w3: {en: today, zh: 今天}
      w4: {en: link, zh: 链接}
      w5: {en: report, zh: 报告}
      w6: {en: meeting, zh: 会议}
  reviews:
    words:
      records: {en: "A film site learns sentiment from these reviews, each cut down to its key words.", zh: 某电影网站用下列影评训练褒贬情绪分类器，每篇影评只保留了关键词。}
      document: {en: review, zh: 影评}
      target: {en: positive, zh: 好评, also: [正面, 褒义]}
      other: {en: negative, zh: 差评, also: [负面, 贬义]}
      w1: {en: great, zh: 精彩}
      w2: {en: moving, zh: 感人}
      w3: {en: plot, zh: 剧情}
      w4: {en: cast, zh: 演员}
      w5: {en: slow, zh: 拖沓}
      w6: {en: dull, zh: 无聊}
  news:
    words:
      records: {en: "A news site learns topics from these articles, each cut down to its key words.", zh: 某新闻网站用下列报道训练主题分类器，每篇报道只保留了关键词。}
      document: {en: article, zh: 报道}
      target: {en: sport, zh: 体育, also: [sports, 体育新闻]}
      other: {en: finance, zh: 财经, also: [business, 财经新闻]}
      w1: {en: coach, zh: 教练}
      w2: {en: match, zh: 比赛}
      w3: {en: season, zh: 本季}
      w4: {en: record, zh: 纪录}
      w5: {en: profit, zh: 利润}
      w6: {en: shares, zh: 股价}
statements:
  base-rates:
    - text: {en: "With this test, the rarer “<target>” is, the lower $P(<target> \\mid <seen>)$ must be.", zh: "对同一项检测，“<target>”越罕见，$P(<target> \\mid <seen>)$ 就一定越低。"}
      why: {en: "There would be fewer true alarms, and more false ones.", zh: 正确的报警变少了，误报却变多了。}
      true: true
      group: prevalence
    - text: {en: "$P(<target> \\mid <seen>)$ depends only on the test, however rare “<target>” is.", zh: "$P(<target> \\mid <seen>)$ 只取决于检测本身，与“<target>”是否罕见无关。"}
      why: {en: "The prior is a factor of the joint probability, so the same result means less for a rarer class.", zh: 先验概率是联合概率的因子；类别越罕见，同样的检测结果越不可靠。}
      true: false
      group: prevalence
    - text: {en: "For any test, $P(<target> \\mid <seen>)$ and $P(<other> \\mid <seen>)$ must add up to 1.", zh: "对任何检测，$P(<target> \\mid <seen>)$ 与 $P(<other> \\mid <seen>)$ 之和一定是 1。"}
      why: {en: A case that shows the evidence is in one class or the other., zh: 出现该证据的样本，不属于这一类，就属于那一类。}
      true: true
      group: sum
    - text: {en: "For any test, $P(<seen> \\mid <target>)$ and $P(<seen> \\mid <other>)$ must add up to 1.", zh: "对任何检测，$P(<seen> \\mid <target>)$ 与 $P(<seen> \\mid <other>)$ 之和一定是 1。"}
      why: {en: They are shares of two different classes. A test that flagged every case would make both of them 1., zh: 它们是两个不同类别内部的比例。若检测对所有样本都报警，两者就都是 1。}
      true: false
      group: sum
    - text: {en: "Dividing both joint probabilities by $P(<seen>)$ never changes which is the larger.", zh: "把两个联合概率同除以 $P(<seen>)$，绝不会改变两者的大小顺序。"}
      why: {en: Dividing by the same positive number keeps the order., zh: 同除以一个正数，大小顺序不变。}
      true: true
      group: evidence
    - text: {en: "Dividing both joint probabilities by $P(<seen>)$ can change which class is predicted.", zh: "把两个联合概率同除以 $P(<seen>)$，可能改变预测的类别。"}
      why: {en: Dividing by the same positive number keeps the order., zh: 同除以一个正数，大小顺序不变。}
      true: false
      group: evidence
    - text: {en: "Halving the false alarm rate would raise $P(<target> \\mid <seen>)$ more than catching every real case would.", zh: "把误报率减半，比做到毫无漏报更能提高 $P(<target> \\mid <seen>)$。"}
      why: {en: "Halving it doubles the ratio of true alarms to false ones. Catching every case multiplies that ratio by only $1/<hit>$.", zh: "误报率减半，正确报警与误报的个数之比就加倍；而毫无漏报只能使这个比乘以 $1/<hit>$。"}
      true: true
      group: improve
    - text: {en: "If the test caught every real case, a flagged case would certainly be real.", zh: 若检测完全没有漏报，被检出的样本就一定属于“<target>”。}
      why: {en: The false alarms would remain., zh: 误报依然存在。}
      true: false
      group: improve
    - text: {en: "$P(<target> \\mid <seen>)$ is what a confusion matrix calls precision.", zh: "$P(<target> \\mid <seen>)$ 就是混淆矩阵中的精确率。"}
      why: {en: Both are the share of flagged cases that are real., zh: 两者都是被检出的样本中真正为正类的比例。}
      true: true
      group: metric
    - text: {en: "$P(<target> \\mid <seen>)$ is what a confusion matrix calls recall.", zh: "$P(<target> \\mid <seen>)$ 就是混淆矩阵中的召回率。"}
      why: {en: "It is precision. Recall is $P(<seen> \\mid <target>)$.", zh: "它是精确率；召回率是 $P(<seen> \\mid <target>)$。"}
      true: false
      group: metric
    - text: {en: The class with the smaller prior can end up with the larger posterior., zh: 先验概率较小的类别，后验概率可能反而较大。}
      why: {en: Strong enough evidence outweighs a small prior., zh: 证据足够强时，可以抵消先验上的劣势。}
      true: true
      group: prior
    - text: {en: Strong enough evidence can give a class whose prior is 0 a posterior above 0., zh: 只要证据足够强，先验概率为 0 的类别，后验概率也可以大于 0。}
      why: {en: "The prior is a factor of the posterior, so a prior of 0 keeps it at 0.", zh: 先验概率是后验概率的因子，它为 0，后验概率也就是 0。}
      true: false
      group: prior
    - text: {en: Evidence that is equally likely in both classes leaves their probabilities unchanged., zh: 若某证据在两类中出现的概率相同，看到它之后两类的概率都不变。}
      why: {en: "The likelihood then cancels from Bayes' theorem, leaving the prior.", zh: 此时贝叶斯公式中的似然上下约去，只剩下先验概率。}
      true: true
      group: weak-evidence
    - text: {en: "If this test raises no alarm, the probability of “<target>” stays the same as before the test.", zh: 若这项检测没有报警，“<target>”的概率就与检测之前一样，保持不变。}
      why: {en: "It falls. Silence is evidence too, since it is far more likely for “<other>”.", zh: 概率会下降。没有报警也是证据，因为这种结果在“<other>”类中常见得多。}
      true: false
      group: weak-evidence
  naive-bayes:
    - text: {en: Naive Bayes assumes that the features are independent once the class is known., zh: 朴素贝叶斯假设各特征在给定类别下条件独立。}
      why: {en: That is what lets it multiply a class's likelihoods., zh: 正因如此，同一类别的各似然才可以连乘。}
      true: true
      group: independence
    - text: {en: Naive Bayes assumes that the features are independent overall., zh: 朴素贝叶斯假设各特征在全部数据上相互独立。}
      why: {en: "It assumes independence only within a class. Two features that point to the same class are related overall. The source text differs here: it drops the words “given the class”.", zh: 它只假设类条件独立。指向同一类别的两个特征，在总体上是相关的。原文的说法与此不同：它漏掉了“给定类别”这一条件。}
      true: false
      group: independence
    - text: {en: "In naive Bayes, $P(x)$ is the product of each feature value's overall frequency.", zh: "在朴素贝叶斯中，$P(x)$ 等于各特征取值总体频率的乘积。"}
      why: {en: "It is the sum of the classes' scores. The source text differs here: it divides by that product, and its posteriors then do not add up to 1.", zh: 它等于各类别得分之和。原文的做法与此不同：它用这个乘积作分母，结果各后验概率之和不是 1。}
      true: false
      group: evidence
    - text: {en: "The scores of the classes, prior times likelihoods, always add up to $P(x)$.", zh: "各类别的得分（先验概率与各似然之积）之和总是等于 $P(x)$。"}
      why: {en: This is the law of total probability. Dividing the scores by their sum gives the posteriors., zh: 这就是全概率公式。各得分除以这个和，就是后验概率。}
      true: true
      group: evidence
    - text: {en: "Without smoothing, a class that never shows one of a case's values must score 0.", zh: 不作平滑时，若样本的某个取值在某类中从未出现，该类的得分就一定是 0。}
      why: {en: "The score is a product, and one of its factors is then 0.", zh: 得分是连乘的结果，此时其中一个因子为 0。}
      true: true
      group: zero
    - text: {en: "Without smoothing, logarithms can cure a zero count.", zh: 不作平滑时，取对数也可以解决计数为 0 的问题。}
      why: {en: Zero has no logarithm. Only smoothing removes the zero., zh: 0 没有对数，要靠平滑才能消除这个 0。}
      true: false
      group: zero
    - text: {en: "Changing every logarithm from base $e$ to base 2 leaves the prediction unchanged.", zh: "把所有对数的底由 $e$ 换成 2，预测结果不变。"}
      why: {en: It multiplies every log score by the same positive number., zh: 这只是把每个对数得分乘以同一个正数。}
      true: true
      group: logs
    - text: {en: Using base 2 in every logarithm can change the prediction., zh: "把所有对数的底由 $e$ 换成 2，可能改变预测的类别。"}
      why: {en: It multiplies every log score by the same positive number., zh: 这只是把每个对数得分乘以同一个正数。}
      true: false
      group: logs
    - text: {en: Naive Bayes can classify well even where its assumption is false., zh: 即使其假设不成立，朴素贝叶斯也可能分得很好。}
      why: {en: "Only the order of the scores matters, and biased estimates often keep it.", zh: 分类只看得分的相对大小，估计有偏时顺序往往不变。}
      true: true
      group: assumption
    - text: {en: Including the same feature twice always leaves the posteriors unchanged., zh: 把同一个特征重复使用两次，后验概率总是不变。}
      why: {en: "Its likelihood is multiplied in twice, so its evidence counts double.", zh: 它的似然被乘了两次，这条证据就被重复计算了。}
      true: false
      group: assumption
    - text: {en: Naive Bayes must predict the class whose likelihoods have the largest product., zh: 朴素贝叶斯一定会预测为各似然之积最大的类别。}
      why: {en: "The prior is a factor too, and can reverse the order.", zh: 先验概率也是一个因子，它可能使顺序颠倒。}
      true: false
      group: prior
    - text: {en: The class with the smallest prior can still be the one that is predicted., zh: 先验概率最小的类别也可能成为预测结果。}
      why: {en: Its likelihoods can outweigh the prior., zh: 它的似然可以抵消先验上的劣势。}
      true: true
      group: prior
    - text: {en: Shuffling the words of a text never changes its multinomial scores., zh: 打乱一篇文本的词序，它在多项式模型中的得分绝不会改变。}
      why: {en: The score uses only how often each word occurs., zh: 得分只用到每个词出现的次数。}
      true: true
      group: order
    - text: {en: Adding a common word to a text can raise its multinomial score for a class., zh: 给文本添上一个常见词，可能提高它在多项式模型中某一类的得分。}
      why: {en: "The score gains one more factor, and a probability is at most 1.", zh: 得分只是多乘一个因子，而概率不会超过 1。}
      true: false
      group: order
