topic: Metrics
form:
  name: Metrics
  how: Finds accuracy, precision, recall and F1, from a table of predictions or from the four counts.
options:
  predicted: Predicted column
  tp: True positives
  fp: False positives
  fn: False negatives
  tn: True negatives
sample:
  predicted: predicted
  positive: ill
  data: |-
    predicted,actual
    ill,ill
    ill,ill
    well,ill
    ill,well
    ill,well
    well,well
    well,well
    well,well
title: Metrics of a classifier
title-of: Metrics of the predictions in <file>
question:
  title: Measuring a classifier
  text: The table gives a classifier's results on a test set.
  is-positive: Actually positive
  is-negative: Actually negative
  called-positive: Predicted positive
  called-negative: Predicted negative
  order: "The classes of the rows, and of the columns, are in this order: <classes:quoted>."
  many-classes: There are more than <most> classes, which is too many to measure by hand.
case: Case
class: Class
model: Model
actual: Actual
predicted: Predicted
positive: positive
negative: negative
others: not <cls>
right: correct
of: " (<name>)"
names: {precision: Precision, recall: Recall, f1: F1, specificity: Specificity}
averaged: {precision: precision, recall: recall, f1: F1}
positive-class: The positive class is “<cls>”.
macro-f1: Macro F1 is the mean of the classes' F1 scores.
undefined-as-zero: A metric that is 0/0 is undefined, and counts as 0 in an average.
one-against-rest: The confusion matrix holds $n = <n>$ cases. Each class in turn is taken as positive, and all the others as negative. Its TP is on the diagonal, FP is the rest of its column, and FN is the rest of its row.
f1-by-counts: With no true positive, the harmonic mean of precision and recall cannot be worked out. F1 is then found from the counts, as $2\mathrm{TP} / (2\mathrm{TP} + \mathrm{FP} + \mathrm{FN})$, which is 0.
too-many-to-draw: The confusion matrix of <classes> classes is too large to draw. Each class's counts are in the table below.
left-out: "**Rows that lack an actual or a predicted class are left out:** <count> in all (line <lines>)."
columns: The actual classes are in the column “<actual>”, and the predictions in “<predicted>”.
no-class-shared: "**No predicted class is also an actual class.** Check that the two columns name the classes in the same way."
undefined:
  cases: "**Accuracy is undefined (0/0):** there are no cases."
  flagged: "**Precision is undefined (0/0):** no case is predicted positive."
  positives: "**Recall is undefined (0/0):** no case is actually positive."
  negatives: "**Specificity and the false positive rate are undefined (0/0):** no case is actually negative."
  f1: "**F1 is undefined (0/0):** no case is positive, or predicted to be."
  class-precision: "**Precision is undefined (0/0) for a class that is never predicted:** <classes>. It counts as 0 in the averages."
  class-recall: "**Recall is undefined (0/0) for a class that never occurs:** <classes>. It counts as 0 in the averages."
  class-specificity: "**Specificity is undefined (0/0) for a class that holds every case:** <classes>."
counts-or-table: Give either all four counts, or a table and its column of predictions.
counts-or-table@terminal: The counts are --tp, --fp, --fn and --tn, and the column is --predicted.
counts-or-table@page: Leave the other of the two empty.
bad-count: "<name> is <value>. Give a whole number of cases, from 0 to <most>."
no-cases: All four counts are 0, so there is nothing to measure. Give at least one case.
stray-label: The label “<label>” is not one of the two classes. Correct the problem's labels or classes.
no-rows: "<file>: no row has both an actual and a predicted class. Fill in the columns “<actual>” and “<column>”."
wrong-column: "<file>: no predicted class appears in the column “<column>”, which was taken as the actual class."
wrong-column@terminal: Name the class column with --target.
wrong-column@page: Name the right one under “Class column”.
scores-for-classes: "<file>: the column of predictions holds scores, not classes."
scores-for-classes@terminal: Name the column of predicted classes with --predicted, or use tutor solve roc with --score.
scores-for-classes@page: Name the column of predicted classes, or choose “ROC and PR”.
cases: Going down the table, these are cases <numbers:and>.
one-case: The only one in the table is case <numbers>.
likewise: The same three steps for each class
accuracy-agrees: <model> also makes fewer errors (<FN> + <FP>), so this time accuracy would have led to the same choice.
accuracy-misleads: <model> makes fewer errors (<FN> + <FP>), so it is more accurate. But too many of them are of the costly kind, so accuracy would have led to the wrong choice.
rules:
  true-positives:
    label: True positives
    idea: Count the cases that are “<positive>” and are predicted to be so.
    ask: How many true positives (TP) are there?
  false-positives:
    label: False positives
    idea: Count the false alarms, which are predicted “<positive>” but are really “<negative>”.
    ask: How many false positives (FP) are there?
  false-negatives:
    label: False negatives
    idea: Count the misses, which are really “<positive>” but are predicted “<negative>”.
    ask: How many false negatives (FN) are there?
  true-negatives:
    label: True negatives
    idea: Count the cases that are “<negative>” and are predicted to be so.
    ask: How many true negatives (TN) are there?
  rest:
    label: True negatives<of>
    idea: Every case outside this class's row and column is a true negative for it, even one that is confused between two other classes.
    ask: Taking “<name>” as the positive class, how many true negatives are there?
  accuracy:
    label: Accuracy<of>
    idea: Accuracy is the share of all cases that are classified correctly.
    ask: Find the accuracy<of>.
  overall-accuracy:
    label: Accuracy
    idea: Accuracy is the share of all cases that are classified correctly, which are those on the diagonal.
    ask: Find the accuracy.
  precision:
    label: Precision<of>
    idea: Of the cases that are predicted positive, precision is the share that really are.
    ask: Find the precision<of>.
  recall:
    label: Recall<of>
    idea: Of the cases that really are positive, recall (or sensitivity) is the share that are found.
    ask: Find the recall<of>.
  specificity:
    label: Specificity<of>
    idea: Of the cases that really are negative, specificity is the share that are correctly cleared.
    ask: Find the specificity<of>.
  fpr:
    label: FPR<of>
    idea: Of the cases that really are negative, the false positive rate is the share that raise a false alarm.
    ask: Find the false positive rate<of>.
  f1:
    label: F1<of>
    idea: F1 is the harmonic mean of the precision $P$ and the recall $R$, so it is high only when both are.
    ask: Find the F1 score<of>.
  always-negative:
    label: All-negative accuracy
    idea: A model that always answers negative is right on every case that really is negative, and on no other. Those are the true negatives and the false positives of the matrix.
    ask: What accuracy would a model get by always answering negative?
  macro:
    label: Macro <metric>
    idea: A macro average is the plain mean of the values of the $C$ classes, so a rare class counts as much as a common one.
    ask: Find the macro-averaged <metric>.
  weighted:
    label: Weighted <metric>
    idea: A weighted average counts each class $c$ by the $n_c$ cases that really belong to it.
    ask: Find the average <metric>, weighted by the classes' actual sizes.
  micro:
    label: Micro average
    idea: A micro average adds up the counts of every class $c$ first, and divides once.
    ask: Find the micro-averaged precision.
    meaning: Each error is one class's FP and another's FN, so micro precision, recall and F1 all equal the accuracy.
  cost:
    label: Cost<of>
    idea: Each miss is a false negative, at the price $c_{\mathrm{FN}}$. Each false alarm is a false positive, at the price $c_{\mathrm{FP}}$. Right predictions cost nothing.
    ask: Find the total cost of <name>'s errors.
  cheapest:
    label: Model to use
    idea: When errors have different prices, the better model is the one whose errors cost less in all.
    ask: Which model should be used?
    result: The costs are <scores>, so we use **<pick:quoted>**.
mistakes:
  swapped-fp-fn: You seem to have swapped false positives and false negatives. A false positive is predicted positive but is really negative; a false negative is a positive that was missed.
  swapped-error-counts: You seem to have counted the other kind of error. The second word of “false positive” or “false negative” is what was predicted.
  all-correct-as-tp: You seem to have counted every correct prediction. Count only those that are correct and positive.
  tp-subtracted-twice: You seem to have taken away the class's whole row and whole column, which removes the diagonal cell twice. Add it back once.
  diagonal-as-tn: You seem to have added only the other diagonal cells. A case confused between two other classes is also a true negative for this one.
  error-rate: You seem to have given the share of errors. Accuracy is the share of correct predictions, which is 1 minus that.
  true-negatives-left-out: You seem to have counted only the true positives as correct. Add the true negatives.
  sensitivity-specificity-swapped: You seem to have swapped recall and specificity. Recall is about the actual positives, and specificity about the actual negatives.
  flagged-over-actual: You seem to have divided all the predicted positives by the actual positives. Only the true positives go on top.
  fpr-for-specificity: You seem to have given the false positive rate. Specificity is the share of negatives that are cleared, which is 1 minus that.
  fpr-over-flagged: You seem to have divided the false positives by the predicted positives. Divide by all the actual negatives.
  arithmetic-mean: You seem to have taken the ordinary mean of precision and recall. F1 is their harmonic mean, $2PR/(P+R)$.
  geometric-mean: You seem to have taken the geometric mean of precision and recall. F1 is their harmonic mean, $2PR/(P+R)$.
  product-for-f1: You seem to have only multiplied precision by recall. Double the product, and divide by their sum.
  factor-two-lost: You seem to have left out the factor 2. F1 is $2PR/(P+R)$.
  false-positives-left-out: You seem to have counted only the present true negatives. Always answering negative also gets the present false positives right.
  always-positive: You seem to have given the share of positives. Always answering negative is right on the negatives.
  weighted-for-macro: You seem to have weighted the classes by their sizes. A macro average gives each class the same weight.
  macro-for-weighted: You seem to have given each class the same weight. Weight each by its number of actual cases.
  macro-for-micro: You seem to have averaged the classes' precisions. For a micro average, add up their counts first and divide once.
  f1-of-averages: You seem to have found the F1 of macro precision and macro recall, as some books do. This question asks for the mean of the classes' F1 scores.
  swapped-costs: You seem to have swapped the two prices. A miss is a false negative, and a false alarm is a false positive.
  errors-counted: You seem to have only counted the errors. Multiply each kind by its price first.
  chosen-by-accuracy: You seem to have chosen the more accurate model. Accuracy prices all errors alike, so compare the total costs.
