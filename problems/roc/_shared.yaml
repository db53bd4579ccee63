statements:
  meaning:
    - text: {en: "With no tied scores, AUC is the chance that a random positive outscores a random negative.", zh: 没有同分样本时，AUC 是随机取一个正例和一个负例，正例得分更高的概率。}
      why: {en: The area under the curve and the share of pairs in the right order are the same number., zh: 曲线下的面积与排序正确的正负例对所占的比例是同一个数。}
      true: true
      group: meaning
    - text: {en: An AUC of 0.8 means that 80% of the cases are classified correctly., zh: AUC 为 0.8 表示 80% 的样本被正确分类。}
      why: {en: "That would be accuracy, which needs a threshold. AUC measures the ranking, over all thresholds.", zh: 那是准确率，要先选定阈值才有。AUC 衡量的是排序，综合了所有阈值。}
      true: false
      group: meaning
    - text: {en: "Whatever the model, its AUC is never less than 0.5.", zh: 无论什么模型，AUC 都不可能小于 0.5。}
      why: {en: "Chance gives 0.5, and a model that ranks backwards gets less, down to 0. The source text differs here: it gives the range as 0.5 to 1.", zh: 随机猜测为 0.5，排序颠倒的模型会更低，最低为 0。原文的说法与此不同：它称 AUC 的范围是 0.5 到 1。}
      true: false
      group: range
    - text: {en: Reversing the order of the scores always turns the AUC into 1 − AUC., zh: 把得分的高低顺序完全颠倒，AUC 总是变成 1 − AUC。}
      why: {en: "Every pair in the right order becomes wrong, and every wrong one right.", zh: 原来排对的正负例对都变成排错，排错的都变成排对。}
      true: true
      group: range
    - text: {en: Lowering the threshold never lowers the FPR., zh: 降低阈值绝不会使 FPR 下降。}
      why: {en: Every case that was predicted positive still is., zh: 原先预测为正类的样本，仍然预测为正类。}
      true: true
      group: threshold
    - text: {en: Moving the threshold to a better place can raise the AUC., zh: 把阈值调到更合适的位置，可以提高 AUC。}
      why: {en: "A threshold picks one point on the curve. The curve, and its area, stay the same.", zh: 阈值只是在曲线上选定一个点，曲线及其面积都不变。}
      true: false
      group: threshold
    - text: {en: Halving every score leaves the AUC unchanged., zh: 把每个得分都减半，AUC 不变。}
      why: {en: "Only the order of the scores matters, and that stays the same.", zh: AUC 只取决于得分的顺序，而顺序没有变。}
      true: true
      group: scores
    - text: {en: Swapping the scores of a positive and a negative always leaves the AUC unchanged., zh: 把一个正例和一个负例的得分对调，AUC 总是不变。}
      why: {en: "If the two scores differ, the swap changes how many pairs are in the right order.", zh: 只要两个得分不同，对调之后排序正确的样本对数就会改变。}
      true: false
      group: scores
    - text: {en: "At any threshold, the TPR and the FPR must add up to 1.", zh: 在任何阈值下，TPR 与 FPR 之和一定是 1。}
      why: {en: "They are shares of different classes. At the lowest threshold, both are 1.", zh: 两者是不同类别内部的比例。阈值最低时，两者都是 1。}
      true: false
      group: rates
    - text: {en: The TPR and the FPR can both be 1 at the same threshold., zh: 在同一个阈值下，TPR 和 FPR 可能同时为 1。}
      why: {en: At the lowest threshold every case is predicted positive., zh: 阈值最低时，所有样本都被预测为正类。}
      true: true
      group: rates
    - text: {en: "At any threshold, the FPR and the specificity must add up to 1.", zh: 在任何阈值下，FPR 与特异度之和一定是 1。}
      why: {en: Each negative is either a false alarm or correctly cleared., zh: 每个负例要么被误报，要么被正确排除。}
      true: true
      group: fpr
    - text: {en: The FPR is the share of positive predictions that are not right., zh: FPR 是预测为正类的样本中判错的比例。}
      why: {en: That is 1 minus the precision. The FPR is a share of the actual negatives., zh: 那是 1 减精确率。FPR 是全部负例中被误报的比例。}
      true: false
      group: fpr
  comparing:
    - text: {en: "If every negative is counted ten times, a model's ROC curve stays the same.", zh: 把每个负例都复制成十份，模型的 ROC 曲线不变。}
      why: {en: "FP and the number of negatives both grow tenfold, so each FPR stays the same. It is precision that falls. The source text differs here: it says that many negatives flatten the curve.", zh: FP 与负例总数都变成十倍，各处的 FPR 不变；下降的是精确率。原文的说法与此不同：它称大量负例会把曲线“拉平”。}
      true: true
      group: balance
    - text: {en: Having many more negatives of the same kind flattens the ROC curve., zh: 同类负例大量增加，会把 ROC 曲线“拉平”。}
      why: {en: "TPR and FPR are rates within a class, so the curve stays as it is. It only hides how many false alarms a small FPR stands for. The source text differs here: it says that the curve is flattened.", zh: TPR 和 FPR 都是类内的比例，所以曲线不变，只是从中看不出很小的 FPR 背后有多少误报。原文的说法与此不同：它称曲线会被“拉平”。}
      true: false
      group: balance
    - text: {en: A model whose AUC is 0.5 must have the diagonal as its ROC curve., zh: AUC 为 0.5 的模型，ROC 曲线一定就是对角线。}
      why: {en: The curve may run above the diagonal in one place and below it in another., zh: 曲线可以一段在对角线上方，另一段在对角线下方。}
      true: false
      group: everywhere
    - text: {en: A model whose ROC curve lies above another's throughout must have the larger AUC., zh: 若一个模型的 ROC 曲线处处高于另一个，它的 AUC 一定较大。}
      why: {en: The area under the higher curve contains all the area under the lower one., zh: 较高曲线下方的区域，完全包含了较低曲线下方的区域。}
      true: true
      group: everywhere
    - text: {en: Two models with the same AUC on one test set must have the same ROC curve., zh: 在同一测试集上 AUC 相等的两个模型，ROC 曲线一定相同。}
      why: {en: Two curves can cross and still enclose the same area., zh: 两条曲线可以交叉，而面积仍然相等。}
      true: false
      group: crossing
    - text: {en: "On one test set, a model's ROC curve can lie wholly above another's while its precision is lower at some recall.", zh: 在同一测试集上，一个模型的 ROC 曲线可以完全位于另一个之上，却在某个召回率下精确率更低。}
      why: {en: "At equal recall, lower precision means a higher FPR, so there its ROC curve is the worse one.", zh: 召回率相同时，精确率更低就意味着 FPR 更高，所以它的 ROC 曲线在该处更差。}
      true: false
      group: crossing
    - text: {en: "On one test set and at the same recall, the model with the higher precision always has the higher accuracy.", zh: 在同一测试集上、召回率相同时，精确率较高的模型，准确率总是也较高。}
      why: {en: "Both have the same TP and FN, so higher precision means fewer false positives, and fewer errors in all.", zh: 两者的 TP 和 FN 都相同，精确率较高就意味着假正例较少，错误总数也就较少。}
      true: true
      group: crossing
    - text: {en: "With an FPR of 0.01, most of a model's alarms can still be false.", zh: 即使 FPR 仅为 0.01，模型的大多数报警仍可能是误报。}
      why: {en: A hundredth of very many negatives can outnumber all the positives., zh: 负例极多时，其中的百分之一就可能超过全部正例。}
      true: true
      group: rare
    - text: {en: An AUC of 0.95 guarantees a precision of at least 0.5., zh: AUC 达到 0.95，就能保证精确率至少为 0.5。}
      why: {en: Precision also depends on the threshold and on how rare the positives are. AUC depends on neither., zh: 精确率还取决于阈值以及正例有多稀少，而 AUC 与这两者都无关。}
      true: false
      group: rare
    - text: {en: An AUC of 1 guarantees that some threshold makes no errors on the test set., zh: AUC 为 1，就能保证存在一个阈值，使测试集上没有任何错误。}
      why: {en: "Every positive then scores above every negative, so a threshold between them separates the classes.", zh: 此时每个正例的得分都高于每个负例，把阈值放在两者之间就能完全分开。}
      true: true
      group: perfect
    - text: {en: "If every negative is counted ten times, a model's PR curve always stays the same.", zh: 把每个负例都复制成十份，模型的 PR 曲线总是不变。}
      why: {en: "Each false alarm now counts ten times, so precision falls wherever there is one.", zh: 每个误报都变成了十个，所以凡有误报之处，精确率都会下降。}
      true: false
      group: prevalence
    - text: {en: "With random scores, precision is about the share of positives among the cases.", zh: 若得分是随机给的，精确率大约等于正例在样本中所占的比例。}
      why: {en: The cases flagged are then just a random sample of them all., zh: 此时判为正类的样本只是全体样本的一个随机抽样。}
      true: true
      group: prevalence
  precision-recall:
    - text: {en: "Random scores give an average precision of about 0.5, however rare the positives are.", zh: 无论正例多么稀少，随机打分的平均精确率都约为 0.5。}
      why: {en: That holds for AUC. Average precision is then near the share of positives., zh: 这对 AUC 成立。平均精确率此时接近正例所占的比例。}
      true: false
    - text: {en: "At any threshold, the recall always equals the TPR.", zh: 在任何阈值下，召回率总是等于 TPR。}
      why: {en: Both are the share of the actual positives that are found., zh: 两者都是正例中被找出的比例。}
      true: true
    - text: {en: Lowering the threshold always lowers the precision., zh: 降低阈值一定会使精确率下降。}
      why: {en: "If the next case is a positive, precision rises or stays at 1. That is why the curve is jagged.", zh: 若下一个样本是正例，精确率会上升或保持为 1，所以曲线呈锯齿状。}
      true: false
      group: direction
    - text: {en: Lowering the threshold can raise precision and recall together., zh: 降低阈值有可能使精确率和召回率同时上升。}
      why: {en: Taking in a positive after a false alarm raises both., zh: 在已有误报的情况下再纳入一个正例，两者都会上升。}
      true: true
      group: direction
    - text: {en: "At the lowest threshold, precision must equal the share of positives among all the cases.", zh: 阈值最低时，精确率一定等于正例在全部样本中所占的比例。}
      why: {en: Every case is then predicted positive., zh: 此时所有样本都被预测为正类。}
      true: true
      group: end
    - text: {en: "When recall reaches 1, precision can fall all the way to 0.", zh: 召回率达到 1 时，精确率可能一直降到 0。}
      why: {en: "All the positives are then true positives, so precision is at least their share of the cases.", zh: 此时全部正例都是真正例，精确率至少等于正例所占的比例。}
      true: false
      group: end
    - text: {en: Average precision is 1 only if no negative scores above a positive., zh: 只有任何负例的得分都不高于正例，平均精确率才会是 1。}
      why: {en: Otherwise precision is below 1 when that positive is found., zh: 否则找出那个正例时，精确率已经小于 1。}
      true: true
      group: areas
    - text: {en: Average precision must equal the area under the ROC curve of the same scores., zh: 平均精确率一定等于同一组得分的 ROC 曲线下面积。}
      why: {en: They are areas under different curves. Average precision is hurt most by negatives near the top of the ranking., zh: 两者是不同曲线下的面积。排在最前面的负例对平均精确率的影响最大。}
      true: false
      group: areas
    - text: {en: Adding negatives that score below every positive leaves average precision unchanged., zh: 加入一些得分低于所有正例的负例，平均精确率不变。}
      why: {en: "They are reached only after recall is 1, so they change no term of the sum.", zh: 它们在召回率达到 1 之后才出现，不影响求和中的任何一项。}
      true: true
      group: negatives
    - text: {en: Adding a negative that scores above every positive leaves average precision unchanged., zh: 加入一个得分高于所有正例的负例，平均精确率不变。}
      why: {en: "It is a false alarm at every threshold that finds a positive, so every term of the sum falls.", zh: 在找出任何一个正例时它都已是误报，所以求和中的每一项都会变小。}
      true: false
      group: negatives
    - text: {en: A PR curve cannot be plotted without the number of true negatives., zh: 不知道真反例的个数，就一定画不出 PR 曲线。}
      why: {en: "Precision and recall use only TP, FP and FN.", zh: 精确率和召回率只用到 TP、FP 和 FN。}
      true: false
      group: counts
    - text: {en: Two thresholds can give the same recall but different precisions., zh: 两个阈值可能给出相同的召回率、不同的精确率。}
      why: {en: Taking in a negative lowers the precision and leaves the recall as it was., zh: 多纳入一个负例，精确率下降，召回率却不变。}
      true: true
      group: counts
