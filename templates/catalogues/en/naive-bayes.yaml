form:
  name: Naive Bayes
  how: Classifies a row. Categories are counted, and numbers are Gaussian.
options:
  variance: Variance
choices:
  variance:
    sample: Divide by n − 1
    population: Divide by n
sample:
  query: sunny, strong
  smoothing: 1
  data: |-
    sky,wind,walk
    sunny,light,yes
    sunny,strong,yes
    cloudy,light,yes
    cloudy,strong,no
    rainy,light,no
    rainy,strong,no
    sunny,light,yes
title: Naive Bayes
query: "The case to classify is $x$: <values>."
question:
  title: Classifying with naive Bayes
  text: The table lists the training examples of a naive Bayes classifier.
  all-zero: Every class has a score of 0, so there is no prediction. Use smoothing, or classify something else.
  no-spread: An attribute has no spread, or no value, within a class, so its likelihood cannot be found there. Give each class more rows, or treat that column as categories.
  in-logs: The scores are too small or too long to multiply out by hand. Classify something shorter.
pair: <feature> = <seen>
columns:
  class: Class
  values: <feature:cap>
  size: Rows $n$
  mean: Mean $\mu$
  variance: Variance $\sigma^2$
  deviation: Standard deviation $\sigma$
gaussian: The Gaussian curves of <feature>
deciding: Comparing the classes
without-smoothing: Without smoothing
with-smoothing: With smoothing
conventions:
  unsmoothed: Likelihoods are plain frequencies within each class, with no smoothing.
  smoothed: Smoothing adds <alpha> to the count of each value that an attribute takes in the table.
  sample: A numeric attribute is Gaussian within each class, and its variance divides by $n - 1$.
  population: A numeric attribute is Gaussian within each class, and its variance divides by $n$.
  plain-prior: Priors are the classes' shares of the rows, not smoothed.
  smoothed-prior: The priors are smoothed too, by adding <alpha> to the count of each class.
  figures: In your working, keep three significant figures of any value below 0.1.
  missing: A missing cell is left out of the counts and means of its own attribute only.
  no-spread: Where an attribute does not vary within a class, its variance there is a billionth of that of the whole column, which divides by $n$.
  left-out: An attribute whose likelihood cannot be found, since it has no variance at all or no value in some class, is left out.
  test-ties: In the test, a tie goes to the tied class that comes first in the training table, and a row whose scores are all 0 gets no class.
zero-score: "**Zero score for <classes:quoted_and>.** One likelihood of 0 rules a class out, whatever the other evidence says. Smoothing prevents this."
all-zero: "**Every class has a score of 0,** so each posterior is 0/0 and there is no prediction."
all-zero@terminal: Smoothing (--smoothing 1) prevents this.
all-zero@page: A smoothing of 1 prevents this.
unseen: "**Unseen value: no row has <feature> = <seen>,** so its likelihood is 0 in every class. Check its spelling, or leave that place in the query empty to do without the attribute."
unseen-smoothed: "**Unseen value: no row has <feature> = <seen>.** Its count is 0 in every class, and it is not counted among the attribute's $V$ values. Check its spelling."
no-spread: "**Zero or undefined variance: <places>.** No Gaussian fits a class with one row or only one value. We use a billionth of the whole column's variance there, which all but rules out any other value."
no-spread@terminal: If a column holds codes, name it in --categorical.
no-spread@page: If a column holds codes, name it under “Columns of codes”.
feature-in: <feature> in <cls>
more: <count> more
left-out:
  unknown: "**Left out: <features>.** Where a class has no value at all in a column, its likelihood would be 0/0."
  constant: "**Left out: <features>.** A column that is the same in every row has variance 0, and cannot tell the classes apart."
  missing: "**The query has no value for <features:and>,** so we do without that evidence."
codes: The few whole numbers in <features:and> are taken as Gaussian measurements.
codes@terminal: If they are codes, name the columns in --categorical.
codes@page: If they are codes, name them under “Columns of codes”.
test-unseen: "**Test rows with a value that the training table lacks:** <count> (line <lines>). Such a value has a count of 0 in every class."
in-logs: "**These products are too small or too long to write out,** so we add natural logarithms instead. The order of the classes stays the same."
negligible: Beside the largest score, that of <classes:and> is less than $10^{-282}$, and is taken as 0.
uneven-examples: Each class needs at least one row, and every row and the query need one value for each feature. Correct the problem's examples.
errors:
  too-many-steps: "The working would need <count> likelihoods (classes × attributes or words), and the limit is <most>. Use fewer columns or a shorter query."
  bad-smoothing: The smoothing is “<value>”, and must be 0 or a number from 0.000000000001 to 1000000, such as 1.
  prior-needs-smoothing: The priors cannot be smoothed while the smoothing is 0.
  prior-needs-smoothing@terminal: Add --smoothing 1, or leave out --smooth-prior.
  prior-needs-smoothing@page: Set “Smoothing” to 1.
  extreme-numbers: "<file>: <feature> has a number that takes more than 40 digits to write out. Rescale or round the column."
  extreme-query: The query's number for <feature> takes more than 40 digits to write out. Rescale or round it.
compared:
  posteriors: posteriors
  scores: scores
rules:
  prior:
    label: Prior for “<cls>”
    idea: A class's prior is its share of the training examples. It has $N_c$ of the $N$ in all.
    ask: Find the prior $P(<cls>)$.
  smoothed-prior:
    label: Smoothed prior for “<cls>”
    idea: A class has $N_c$ of the $N$ training examples. Each of the $K$ classes is given the same extra count before we take its share.
    ask: Find the smoothed prior $P(<cls>)$.
  likelihood:
    label: Likelihood of <feature> = <seen> in the class “<cls>”
    idea: Look only at the $N_c$ rows of this class, and count the $N_{c,v}$ of them that have this value.
    ask: Find the likelihood $P(<feature> = <seen> \mid <cls>)$.
  smoothed-likelihood:
    label: Smoothed likelihood of <feature> = <seen> in the class “<cls>”
    idea: Of the class's $N_c$ rows, $N_{c,v}$ have this value. The attribute takes $V$ different values in the whole table, and each is given the same extra count, so none is impossible.
    ask: With smoothing, find $P(<feature> = <seen> \mid <cls>)$.
  mean:
    label: Mean <feature> in the class “<cls>”
    idea: A class's curve is centred on the mean $\mu$ of its own $n$ values $x_i$.
    ask: Find the mean <feature> in the class “<cls>”.
  variance:
    label: Variance of <feature> in the class “<cls>”
    idea: The variance $\sigma^2$ sets the curve's width. Subtract the mean from each of the class's values, square the differences and add them up. Then divide as the conventions say.
    ask: Find the variance of <feature> in the class “<cls>”.
  least-variance:
    label: Stand-in variance of <feature> in the class “<cls>”
    idea: This class has no spread, so it is given a tiny part of the whole column's variance.
  deviation:
    label: Standard deviation of <feature> in the class “<cls>”
    idea: It is the square root of the variance, and has the attribute's own units.
    ask: Find the standard deviation of <feature> in the class “<cls>”.
  density:
    label: Density at <feature> = <seen> in the class “<cls>”
    idea: A measurement is seldom repeated exactly, so we cannot count matches. The likelihood is instead the height of the class's Gaussian curve at the new value $x$.
    ask: Find the density $p(<feature> = <seen> \mid <cls>)$.
  log-density:
    label: Log density of <feature> = <seen> in the class “<cls>”
    idea: The value is so far from this class's mean that we keep the logarithm of its density.
  score:
    label: Score for “<cls>”
    idea: Multiply the prior by the likelihood of each piece of evidence $x_j$. Naive Bayes may multiply them because it takes them to be independent within a class.
    ask: Find the score $S(<cls>) = P(<cls>)\,P(x \mid <cls>)$.
  evidence:
    label: Sum of the scores
    idea: The case must come from one of the classes $c$, so its probability $P(x)$ is the sum of their scores.
    ask: Find $P(x)$.
  posterior:
    label: Posterior for “<cls>”
    idea: A class's posterior is its share of the total score, so the posteriors add up to 1.
    ask: Find the posterior $P(<cls> \mid x)$.
  prediction:
    label: Prediction
    idea: We choose the most probable class. Each posterior is a score divided by the same $P(x)$, so that class also has the largest score.
    ask: Which class is predicted?
    result: The <compared> are <scores>, so we predict **<pick:quoted>**.
  unsmoothed-prediction:
    label: Prediction without smoothing
    idea: We choose the class with the largest score.
    ask: Without smoothing, which class is predicted?
    result: The scores are <scores>, so we would predict **<pick:quoted>**.
  log-term:
    label: Log term of “<of>” in the class “<cls>”
    idea: The logarithm turns a product into a sum. A likelihood that is multiplied in $n$ times adds $n$ times its logarithm, and we call this term $\ell$.
    ask: How much does “<of>” add to the log score of “<cls>”, counting every time that it occurs?
  log-score:
    label: Log score for “<cls>”
    idea: Add the log terms of all the pieces of evidence $x_j$, and then the logarithm of the prior.
    ask: Find the log score $L(<cls>)$.
  log-prediction:
    label: Prediction
    idea: The logarithm keeps the order of the scores, so the largest log score wins. Among negative numbers, that is the one nearest 0.
    ask: Which class is predicted?
    result: The log scores are <scores>, so we predict **<pick:quoted>**.
  relative-score:
    label: Relative score for “<cls>”
    idea: To get posteriors without underflow, we measure each score against the largest by subtracting their logarithms.
  posterior-from-logs:
    label: Posterior for “<cls>”
    idea: A class's posterior is its share of the relative scores.
    ask: Find the posterior $P(<cls> \mid x)$.
  score-from-log:
    label: Score for “<cls>”
    idea: Undoing the logarithm shows how small the score itself is.
mistakes:
  condition-reversed: You seem to have divided by the number of rows with this value. A likelihood looks within the class, so divide by the number of rows in the class.
  divided-by-all-rows: You seem to have divided by the number of rows in the whole table. Divide by the number in this class.
  classes-in-denominator: You seem to have added the number of classes to the denominator. Add the number of values that this attribute takes.
  denominator-unsmoothed: You seem to have smoothed the numerator only. Every value of the attribute gains a count, so the denominator must grow by all of them.
  one-in-denominator: You seem to have added the same amount above and below. The denominator gains one extra count for each value that the attribute takes.
  other-divisor: You seem to have mixed up the divisors $n$ and $n - 1$. Use the one that the question states.
  deviation-for-variance: You seem to have given the standard deviation. The variance is its square, so take no root.
  variance-as-deviation: You seem to have put the variance in place of $\sigma$. The variance is already $\sigma^2$, so do not square it again.
  deviation-under-root: You seem to have divided by $\sqrt{2\pi\sigma}$. The divisor is $\sqrt{2\pi\sigma^2}$, with the variance under the root.
  prior-dropped: You seem to have used the likelihoods alone. The class's prior belongs in its score too.
  repeats-ignored: You seem to have counted a repeated word once. The multinomial model uses its likelihood every time that it occurs.
  absent-words-ignored: You seem to have used only the words that are present. In the Bernoulli model each absent word of the vocabulary also gives a factor, 1 minus its likelihood.
  not-normalised: You seem to have stopped at the score. Divide it by the sum of all the classes' scores.
  marginals-multiplied: You seem to have divided by the product of each value's overall frequency. The attributes are independent only within a class, so divide by the sum of the scores.
  posteriors-multiplied: You seem to have multiplied the class's probability given each value. Multiply the prior by each value's likelihood given the class, and then divide by the sum of the scores.
  prior-not-logged: You seem to have added the prior itself. Add its logarithm, like those of the likelihoods.
  log-base-10: You seem to have used logarithms to base 10. This question uses natural logarithms, ln.
  log-base-2: You seem to have used logarithms to base 2. This question uses natural logarithms, ln.
