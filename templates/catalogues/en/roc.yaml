topic: ROC and PR curves
form:
  name: ROC and PR
  how: Traces both curves from a table of scores and actual classes, and finds their areas.
options:
  score: Column of scores
sample:
  score: score
  positive: ill
  data: |-
    score,actual
    0.9,ill
    0.8,ill
    0.7,well
    0.6,ill
    0.4,well
    0.2,well
title: ROC and PR curves of <file>
scores: Scores
threshold: Threshold
point: Point
columns: {tpr: TPR, fpr: FPR, recall: Recall, precision: Precision}
prevalence: prevalence <share:percent>
fpr-at-recall: FPR at recall <recall>
read-off: Read from the curve
at-least: A case is predicted positive when its score is at least the threshold.
diagonal-step: Cases with the same score cross the threshold together, in one diagonal step of the ROC curve, and a tied pair counts as half.
step-sum: Average precision weights each precision by the recall gained at that threshold, with no interpolation.
class-sizes: There are $n_+ = <positives>$ actual positives and $n_- = <negatives>$ actual negatives.
flagged: Counting the scores of at least <threshold> gives $\mathrm{TP} = <TP>$ and $\mathrm{FP} = <FP>$.
every-threshold: Take each score in turn as the threshold, from the highest down, and count the positives (TP) and negatives (FP) that reach it.
roc-curve: The ROC curve starts at (0, 0), where nothing is predicted positive, and joins the points (FPR, TPR) in order.
pr-curve: The PR curve plots precision against recall, which is the TPR. Each precision is held over the recall gained in reaching it.
tied-scores: "**Some scores are tied** between the classes. The curve takes one diagonal step at each shared score, first at <score>."
below-chance: "**The AUC is below 0.5,** so the scores rank the cases worse than chance would. Reversing them would give 1 − AUC; check which class is meant to be positive."
precisions-rounded: There are too many precisions to add as exact fractions, so each is first rounded to <places> decimal places.
at-prevalence: At a prevalence of <share:percent>, the <total> cases hold $n_+ = <positives>$ positives and $n_- = <negatives>$ negatives.
as-pr-curves: The same models on the same cases give these PR curves, which cross at the same recall as the ROC curves do.
illustration: The question gives no curves, but here is one pair that fits it. Any pair that fits must cross.
left-out: "**Rows that lack a score or a class are left out:** <count> in all (line <lines>)."
columns-used: The actual classes are in the column “<actual>”, and the scores in “<score>”.
one-class: "<file>: every row with a score is of the class “<cls>”, so the false positive rate is 0/0 and there is no curve. Add rows of another class."
no-rows: "<file>: no row has both a score and a class. Fill in the columns “<score>” and “<actual>”."
too-many-scores: "<file>: there are more than <most> different scores. Round them to fewer places, or use a sample of the rows."
no-corner: A curve has no corner at recall <recall>. Give each curve one.
rules:
  tpr:
    label: TPR at threshold <threshold>
    idea: The true positive rate is the share of the actual positives whose scores reach the threshold.
    ask: Find the true positive rate (TPR) at the threshold <threshold>.
  fpr:
    label: FPR at threshold <threshold>
    idea: The false positive rate is the share of the actual negatives whose scores reach the threshold.
    ask: Find the false positive rate (FPR) at the threshold <threshold>.
  recall:
    label: Recall at threshold <threshold>
    idea: Recall is the share of the actual positives whose scores reach the threshold.
    ask: Find the recall at the threshold <threshold>.
  precision:
    label: Precision at threshold <threshold>
    idea: Of all the cases whose scores reach the threshold, precision is the share that really are positive.
    ask: Find the precision at the threshold <threshold>.
  ordered-pairs:
    label: Pairs in the right order
    idea: For each positive case $i$, count the $w_i$ negatives that score strictly less, and add these up.
    ask: Pair each positive with each negative. In how many pairs does the positive score strictly more?
  tied-pairs:
    label: Tied pairs
    idea: At a score $s$ that both classes share, each positive ties with each negative.
    ask: In how many pairs of a positive and a negative are the two scores equal?
  auc-by-pairs:
    label: AUC by counting pairs
    idea: AUC is the share of positive–negative pairs that are in the right order, with a tied pair counting as half.
    ask: Find the AUC by counting pairs.
  auc:
    label: AUC<of>
    idea: AUC is the area under the ROC curve. Cut it into strips, and multiply each width in FPR ($x$) by the mean height in TPR ($y$).
    ask: Find the area under the ROC curve (AUC).
    meaning: So a positive case picked at random outscores a negative one about <value:percent> of the time, counting a tie as half.
  average-precision:
    label: Average precision
    idea: Average precision is the area under the stepped PR curve. Wherever recall rises, multiply the rise by the precision at that threshold.
    ask: Find the average precision (AP).
  found:
    label: True positives<of>
    idea: The TPR, which is the recall, is a share of the actual positives.
    ask: How many true positives are there<of>?
  alarms:
    label: False positives<of>
    idea: The FPR is a share of the actual negatives.
    ask: How many false positives are there<of>?
  joint:
    label: Share of all cases<of>
    idea: A rate within a class, times the class's share of the cases, is a share of all the cases.
    ask: What share of all the cases is that<of>?
  point-precision:
    label: Precision<of>
    idea: Precision compares numbers of cases, not rates, so turn the TPR and the FPR into counts first.
    ask: Find the precision<of>.
  point-specificity:
    label: Specificity<of>
    idea: The horizontal axis is the share of negatives that raise a false alarm. The other negatives are correctly cleared.
    ask: Find the specificity at point <name>.
  point-accuracy:
    label: Accuracy<of>
    idea: The correct predictions are the positives that are found and the negatives that are cleared.
    ask: Find the accuracy at point <name>.
  needed-fpr:
    label: FPR needed
    idea: For a precision of $p$, there can be only $(1 - p)/p$ false positives to each true positive. The FPR is their share of the negatives.
    ask: What FPR would give a precision of <goal:percent> at the lower prevalence, with the TPR unchanged?
  most-accurate:
    label: Most accurate point
    idea: The point that makes the fewest errors depends on the sizes of the classes, which the curve does not show.
    ask: Which of the marked points has the highest accuracy on these cases?
    result: The accuracies are <scores>, so the most accurate point is **<pick>**.
  most-precise:
    label: Model to use
    idea: A model is used at one threshold, so compare the models there, not by an area that averages over every threshold.
    ask: Which model should be used?
    result: At the recall required the precisions are <scores>, so we use **<pick>**.
mistakes:
  strictly-above: You seem to have left out the cases whose score equals the threshold. A score of at least the threshold is predicted positive.
  precision-for-recall: You seem to have divided by the predicted positives, which gives the precision. Divide by all the actual positives.
  recall-for-precision: You seem to have divided by the actual positives, which gives the recall. Divide by all the cases predicted positive.
  fpr-over-flagged: You seem to have divided the false positives by the predicted positives. Divide by all the actual negatives.
  specificity-for-fpr: You seem to have given the share of negatives below the threshold, which is the specificity. The FPR is 1 minus that.
  fpr-for-specificity: You seem to have given the FPR as it is read from the axis. Specificity is 1 minus that.
  axes-swapped: You seem to have read the vertical axis, which is about the positives. The FPR is on the horizontal axis.
  area-above: You seem to have found 1 − AUC, as if the classes or the axes were swapped. Put FPR across and TPR up, and take the area below the curve.
  auc-from-one-threshold: You seem to have drawn the curve through one threshold's point only. AUC needs the points of every threshold.
  ties-as-wins: You seem to have put tied positives ahead of tied negatives. Tied cases move together, so a tied pair is not in order, and adds only a half to the AUC's count.
  ties-as-losses: You seem to have put tied negatives ahead of tied positives, or left the tied pairs out. Tied cases move together, so each tied pair counts as half.
  rectangles-for-trapezoids: You seem to have used each strip's right-hand height. Under a sloping line, use the mean of the two heights.
  trapezoids-for-steps: You seem to have joined the PR points by straight lines and added trapezoids. Average precision multiplies each rise in recall by the precision at its end.
  mean-over-thresholds: You seem to have averaged the precision over every threshold. Use only the thresholds at which recall rises.
  rates-for-counts: You seem to have put the two rates into the formula, as if the classes were the same size. Multiply each by its class's size first.
  specificity-for-precision: You seem to have given 1 − FPR, the specificity. Precision is the share of the predicted positives that are right, and depends on the classes' sizes.
  fpr-from-precision: You seem to have given 1 minus the precision, which is a share of the predicted positives. The FPR is a share of all the negatives.
  class-sizes-ignored: You seem to have chosen the point farthest above the diagonal. That is the most accurate only if the classes are the same size, so weight each rate by its class.
  chosen-by-auc: You seem to have chosen the larger AUC. The curves cross, so compare the models at the recall that is required.
