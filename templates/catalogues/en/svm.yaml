topic: Support vector machines
form:
  name: SVM
  how: Finds the maximum-margin boundary, and classifies a point if you give one.
options:
  kernel: Kernel
  C: Soft-margin penalty
  gamma: Kernel's γ
  degree: Polynomial's degree
  coef0: Polynomial's constant
choices:
  kernel:
    linear: Linear
    poly: Polynomial
    rbf: RBF
sample:
  query: 4, 2
  data: |-
    x,y,class
    1,1,red
    2,0,red
    3,3,blue
    5,4,blue
title: Support vector machine
question:
  title: Working a support vector machine
  text: The table lists the training points of an SVM.
  by-hand: Find the hard-margin boundary $w_1 x_1 + w_2 x_2 + b = 0$, where $x_1$ and $x_2$ are <features:quoted_and>.
  trained: Training gave the multipliers and the bias below. Use them as they are printed. Every other point has $\alpha = 0$.
  bias: "<pair>: $b = <b>$"
  many-classes: There are more than <most> classes, which is too many pairs to work by hand.
  many-figures: The multipliers would need over <most> figures to give the trained boundary. Scale the features, or move the points nearer to the origin.
y: $y$
alpha: $\alpha$
pair: <positive> (+1) against <negative> (−1)
vote: The vote of the pairs
conventions:
  labels: The label is $y = +1$ for “<positive>” and $y = -1$ for “<negative>”.
  canonical: The nearest training points have $y(w \cdot x + b) = 1$. The margin's width is measured from one edge to the other.
  on-margin: The support vectors are all the points that lie on an edge of the margin.
  objective: With $f(x) = w \cdot x + b$, training minimises $\frac{1}{2}\|w\|^2 + C \sum_i \xi_i$, subject to $y_i f(x_i) \ge 1 - \xi_i$ and $\xi_i \ge 0$. Support vectors are the points whose multiplier $\alpha$ is above 0, which here includes every point on an edge of the margin.
  hard: The margin is hard, so every point has $y(w \cdot x + b) \ge 1$.
  soft: The margin is soft, with penalty $C = <C>$.
  margin: The margin $m$ runs from the boundary to one edge, and its width is $2m$. Support vectors are the points with $\alpha > 0$.
  linear: The kernel is $K(x, q) = x \cdot q$.
  poly: The kernel is $K(x, q) = (x \cdot q + <c>)^{<d>}$.
  scaled-poly: The kernel is $K(x, q) = (\gamma x \cdot q + c)^d$, with $\gamma$ = <gamma>, $c = <c>$ and $d = <d>$.
  rbf: The kernel is $K(x, q) = \exp(-\gamma \|x - q\|^2)$, with $\gamma$ = <gamma>.
  one-against-one: Each pair of classes has its own SVM, and the class that wins most pairs is predicted.
  test-ties: In the test table, a point on a boundary goes to its +1 side, and equal wins go to the class that sorts first.
why:
  asked: A soft margin or a kernel was asked for.
  large: The table is past the size that is solved exactly (<features> features and <numbers> numbers), so the margin is soft.
  inseparable: No hyperplane separates the classes, so the margin must be soft.
numerical: <why> **The multipliers and $b$ are numerical**, found by scikit-learn, and so is everything worked from them. A support vector may lie on the margin, inside it, or on the wrong side. Points not listed have $\alpha = 0$.
support: The support vectors are <points:and>. Only they have $\alpha > 0$, so only they enter the sums.
many-support: There are <count> support vectors. Only they have $\alpha > 0$, so only they enter the sums.
optimal: Every point has $y f \ge 1$, with equality at every support vector, so no wider margin exists.
idle-on-margin: '**On the margin, yet with $\alpha = 0$:** <count> of the points, starting with <first>. Books that define support vectors by their position count these too. Removing them changes nothing.'
not-unique: More points lie on the margin than are needed to fix it, so other multipliers may give the same result. $w$ and $b$ are unique.
kernel-unused: γ applies only to a polynomial or RBF kernel, and was not used.
kernel-unused@terminal: To use --gamma, give --kernel poly or rbf.
no-weights: With this kernel the boundary is flat only in another space, so we use the support vectors in place of $w$.
no-boundary: "**$w$ is zero, so there is no boundary and no margin.** No line helps with these points, and every query gets the score $b$."
no-boundary@terminal: Try --kernel rbf.
no-boundary@page: Try the RBF kernel.
out-of-reach: The kernel is below $10^{-200}$ for <count> of the support vectors, which are left out of the sum.
too-close: "**The score is too near 0 for numerical multipliers to give its sign.** The query is on the boundary, and either class is right."
open-contest: "**The query is on a boundary, and that could change the vote**, so there is no single prediction."
foot: In the figure, F is the point of the boundary that is nearest to the query.
two-classes: An SVM problem needs points of exactly two classes, both named in `classes`. Correct the labels.
not-a-pair: The closest pair of opposite points are not the only points on the margin. Move the other points further out.
nothing-to-hide: The classes must be separable, with the first point a support vector. Move the points.
not-in-plane: The points must have two features, and a line must separate their classes. Move the points.
not-best: w and b must be the best for this C, with three points on the margin's edges. Move the points.
within-wider: Only <points:and> have $y f < 2$, so only they have slack now.
columns:
  check: $y f$
  slack: Slack $\xi$
  place: Where it lies
places:
  wrong: on the wrong side
  inside: inside the margin
  edge: on its edge
  clear: beyond its edge
errors:
  because: <why> <error>
  no-scikit-learn: That needs scikit-learn, which is not installed.
  no-scikit-learn@terminal: "Add it with: pip install scikit-learn"
  no-scikit-learn@page: Ask whoever runs this server to install it.
  unsettled: The numerical solver did not settle.
  unsettled@terminal: Add --scale min-max, or use a smaller --C.
  unsettled@page: Scale the features, or use a smaller penalty.
  all-constant: "<file>: every row has the same features, so there is nothing to scale or separate."
  all-constant@terminal: Check --target and --ignore.
  all-constant@page: Check “Class column” and “Columns to leave out”.
  many-rows: That is solved for at most <most> rows. Use a sample of the table.
  one-class: "<file>: every row has the same class, so there is nothing to separate."
  one-class@terminal: Check --target.
  one-class@page: Check “Class column”.
  many-classes: "<file>: the class column has <classes> different values, and at most <most> are worked pair by pair."
  many-classes@terminal: Check --target.
  many-classes@page: Check “Class column”.
  not-positive: The number must be greater than 0, and “<value>” is not.
  bad-degree: The degree must be a whole number from 1 to <most>.
squared-distance: Squared distance
pairs: We compare squared distances, which need no roots. From <first> to <second>, for example, the squared differences add up to <terms> = <square>.
pair-named: Here $x^+$ is <first>, at <plus:point>, and $x^-$ is <second>, at <minus:point>.
gap:
  closest: The closest points of opposite classes are <pair:and>, whose squared distance is <square>.
  pair: No side of either outline comes closer to the other class than that, so the shortest gap joins <pair:and>.
  side: But the side that joins <ends:and> passes closer still to <point>. Its squared distance from <point>, taken at right angles, is only about <length>. So that is the shortest gap, and the closest pair alone will not do.
  vector: So $g = x^+ - x^-$ = <gap:point>.
edge: <ends:and> share an edge of the margin, which therefore runs along <along:point>. Exchanging these two numbers and changing one sign gives a direction at right angles. We take $u$ = <normal:point>, and any multiple would do.
bias-from: We take <point>, which has $x$ = <at:point> and $y$ = <y>.
sides: A positive value means <positive:quoted>, and a negative one <negative:quoted>.
closing:
  outside: The query is <distance> from the boundary, which is more than half of the margin's width of <width>. So it lies clear of the margin, as a decision value beyond ±1 also shows.
  inside: The query is <distance> from the boundary, which is less than half of the margin's width of <width>. So it lies inside the margin, and its class is a close call.
  on-edge: The query is <distance> from the boundary, which is half of the margin's width of <width>. So it lies exactly on an edge of the margin, where the decision value is ±1.
  prevails: Of the support vectors, <point> pulls hardest here. Its term points to <towards:quoted>, and the other terms and the bias do not overturn it.
  outweighed: Of the support vectors, <point> pulls hardest here, towards <towards:quoted>. But the other terms and the bias together outweigh it, and turn the prediction to <predicted:quoted>.
  level: Here the two largest terms are equal in size, so no one support vector takes the lead. It is the whole sum, <score>, that gives the class <predicted:quoted>.
rules:
  multiplier:
    label: Multiplier of <point>
    idea: The multipliers solve the dual problem. They maximise $\sum_i \alpha_i - \frac{1}{2} \sum_{i,k} \alpha_i \alpha_k y_i y_k K(x_i, x_k)$, with $\sum_i \alpha_i y_i = 0$ and each at least 0 (and at most $C$, for a soft margin).
    ask: Find the multiplier of <point>.
  missing-multiplier:
    label: The multiplier of <point>
    idea: At the optimum the multipliers $\alpha_i$ and labels $y_i$ satisfy $\sum_i \alpha_i y_i = 0$, so the two classes' multipliers have equal sums. Add up $\alpha_i y_i$ over the other points; the missing term must cancel that.
    ask: Find the missing multiplier of <point>.
  closest-pair:
    label: The support vectors
    idea: The margin cannot be wider than the gap between any two points of opposite classes, so two lone support vectors must be the closest such pair.
    ask: Which two points are the support vectors?
    result: The smallest squared distance between the classes is <square>, so the support vectors are **<pick:and>**.
  on-margin:
    label: The support vectors
    idea: On the plot, draw the tightest outline round each class, as a rubber band would lie. The widest margin fills the shortest gap between the two outlines. That gap joins two points, or else a point and a side, and the margin rests on those points.
    ask: Which points are the support vectors?
    result: The edges of that margin pass through **<pick:and>**, so these are the support vectors. The checks below confirm it.
  weight-from-edge:
    label: Weight $w_{<j>}$
    idea: $w$ is at right angles to the edges of the margin, so $w = cu$ for any such direction $u$ and some number $c$. Over the step $g$ from a negative support vector $x^-$ to a positive one $x^+$, $w \cdot x + b$ rises by 2. So $c\,(u \cdot g) = 2$. Solving $w \cdot x + b = y$ at three support vectors gives the same result.
    ask: Find $w_{<j>}$.
  weight:
    label: Weight $w_{<j>}$
    idea: The weight vector is the sum of the support vectors, each times its multiplier $\alpha_i$ and its label $y_i$. We work one feature at a time, writing $x_{i,j}$ for feature $j$ of support vector $i$.
    ask: Find $w_{<j>}$.
  weight-from-pair:
    label: Weight $w_{<j>}$
    idea: $w$ points from the negative support vector $x^-$ to the positive one $x^+$, so $w = c(x^+ - x^-)$ for some number $c$. Between them $w \cdot x + b$ rises by 2, from −1 to +1. So $c\|x^+ - x^-\|^2 = 2$, and $c$ is 2 divided by their squared distance.
    ask: Find $w_{<j>}$.
  bias:
    label: The bias $b$
    idea: A support vector $x$ lies on an edge of the margin, where $w \cdot x + b$ equals its label $y$. So $b = y - w \cdot x$, and any support vector will do.
    ask: Find the bias $b$.
  numerical-bias:
    label: The bias $b$
    idea: It is found with the multipliers, so that a support vector with $\alpha < C$ lies on the edge of the margin.
    ask: Find the bias $b$.
  check:
    label: Check of <point>
    idea: A point is on its own side, and not inside the margin, when its label times its decision value $f$ is at least 1.
    ask: Find the label times the score for <point>.
  norm:
    label: Length of $w$
    idea: The length of $w$ says how fast the decision value changes as we move away from the boundary. The bias is no part of it.
    ask: Find $\|w\|$.
  margin:
    label: Margin
    idea: From the boundary to one edge of the margin, the decision value changes by 1.
    ask: Find the distance from the boundary to one edge of the margin.
  width:
    label: Width of the margin
    idea: From one edge of the margin to the other, the decision value rises by 2, from −1 to +1. It rises by $\|w\|$ for each unit of distance.
    ask: Find the full width of the margin.
  score:
    label: Decision value
    idea: Put the query $q$ into the left-hand side of the boundary's equation. Multiply each of its features $q_j$ by the weight $w_j$, add, and then add the bias.
    ask: Find the query's decision value, $f(q) = w \cdot q + b$.
  distance:
    label: Distance from the boundary
    idea: The size of the decision value grows with $w$, so divide by the length of $w$ to get a true distance.
    ask: How far is the query from the boundary?
  side:
    label: The class
    idea: The sign of the decision value says which side of the boundary the query is on.
    ask: Which class is predicted for the query?
    result: Here $f(q)$ <score:is>, so we predict **<pick:quoted>**.
    tie: "**The query is exactly on the boundary**, where the sign is undefined, so either class is right."
  slack:
    label: Slack of <point>
    idea: A point should have $y f \ge 1$. Its slack $\xi$ is how far it falls short of that, or 0 if it does not. This is also called its hinge loss. A slack above 1 means that the point is misclassified.
    ask: Find the slack $\xi$ of <point>.
  hinge-loss:
    label: Total hinge loss
    idea: Find $y f$ for every point. Only those with $y f < 1$ have slack, so add up theirs.
    ask: Find the total hinge loss $L = \sum_i \xi_i$.
  objective:
    label: The objective
    idea: The objective adds two costs. The first, $\frac{1}{2}\|w\|^2$, is small when the margin is wide. The second is the total slack $L$, at a price of $C$ for each unit.
    ask: Find the value of the objective.
  soft-support:
    label: The support vectors
    idea: A point holds the boundary in place unless it lies beyond its own edge. So the support vectors are the points with $y f \le 1$, which lie on an edge, inside the margin or on the wrong side.
    ask: Which points are the support vectors?
    result: The points with $y f \le 1$ are **<pick:and>**.
  wider-loss:
    label: Hinge loss of the wider margin
    idea: Halving $w$ and $b$ halves every $y f$. So a point's slack becomes $1 - y f / 2$ wherever that is above 0, with $y f$ as it was before.
    ask: Halving both $w$ and $b$ keeps the boundary, and doubles the margin's width. Find the total hinge loss $L'$ after this change.
  turning-point:
    label: Where the two cost the same
    idea: Halving $w$ turns $\frac{1}{2}\|w\|^2$ into $\frac{1}{8}\|w\|^2$. The two objectives are equal when $\frac{1}{2}\|w\|^2 + C L = \frac{1}{8}\|w\|^2 + C L'$. Solve this for $C$.
    ask: Keep these two margins fixed, and let $C$ vary. Below what value of $C$ does the wider one have the smaller objective?
  linear:
    label: Linear kernel with <point>
    idea: The linear kernel is the plain dot product of a support vector $x$ and the query $q$. Multiply their values in each feature $j$, and add.
    ask: Find the kernel value for <point> and the query.
  poly:
    label: Polynomial kernel with <point>
    idea: Take the dot product of a support vector $x$ and the query $q$, add the constant $c$, and only then raise to the power $d$.
    ask: Find the kernel value for <point> and the query.
  rbf:
    label: RBF kernel with <point>
    idea: The RBF kernel measures closeness. Find the squared distance from a support vector $x$ to the query $q$, multiply it by $-\gamma$, and raise $e$ to that power.
    ask: Find the kernel value for <point> and the query.
  kernel-score:
    label: Decision value
    idea: Each support vector $x_i$ adds one term, its multiplier $\alpha_i$ times its label $y_i$ times its kernel value. Add these terms and the bias.
    ask: Find the query's decision value $f(q)$, before its sign is taken.
  pair-score:
    label: Decision value for <pair>
    idea: Each pair has its own multipliers and bias. Its decision value is $\sum_i \alpha_i y_i K(x_i, q) + b$, which for a linear kernel is $w \cdot q + b$.
    ask: Find the query's decision value for <pair>.
  most-wins:
    label: Prediction
    idea: Each pair gives one vote to its winner.
    ask: Which class wins most pairs?
    result: The wins are <scores>, so we predict **<pick:quoted>**.
    tie: "**The wins are tied** (<scores>), so any of the leading classes is right."
mistakes:
  labels-dropped: You seem to have left out the labels. Multiply each term by its $y$, so that the negative class subtracts.
  multipliers-dropped: You seem to have left out the multipliers. Multiply each term by its $\alpha$.
  multipliers-sum-to-one: You seem to have made the multipliers add up to 1. Instead, those of the two classes have equal sums.
  bias-reversed: You seem to have subtracted the wrong way round. From $w \cdot x + b = y$, the bias is $y - w \cdot x$.
  point-on-boundary: You seem to have put the support vector on the boundary itself. Its decision value is its label, +1 or −1, not 0.
  norm-squared: You seem to have used the sum of squares. The length of $w$ is its square root.
  bias-in-norm: You seem to have counted $b$ in the length. Use the components of $w$ alone.
  half-and-whole: You seem to have exchanged the margin and its full width. One side is $1/\|w\|$, and both together are $2/\|w\|$.
  distances-from-origin: You seem to have added the two edges' distances from the origin. The width is the distance between the edges, $2/\|w\|$.
  bias-dropped: You seem to have left out the bias. Add $b$ at the end.
  bias-subtracted: You seem to have subtracted the bias. Add $b$, with its own sign.
  score-for-distance: You seem to have given the size of the decision value. Divide it by the length of $w$.
  closest-pair-only: You seem to have used only the closest pair of opposite points. A margin built on them alone has another point inside it, so check that every point has $y f \ge 1$.
  not-rescaled: You seem to have the right direction but the wrong scale. Rescale $w$ so that the support vectors score +1 and −1.
  unit-length: You seem to have made $w$ a unit vector. Its length is set by the support vectors, which must score +1 and −1.
  classes-reversed: You seem to have $w$ pointing the wrong way. It points towards the class labelled +1.
  gap-of-one: You seem to have made the scores of the two support vectors differ by 1. From −1 to +1 they differ by 2.
  distance-for-dot: You seem to have found a squared distance. The linear kernel multiplies matching coordinates and adds them.
  constant-dropped: You seem to have left out the constant. Add it to the dot product before taking the power.
  power-before-constant: You seem to have added the constant after taking the power. Add it first.
  power-dropped: You seem to have stopped before the power. Raise the whole bracket to it.
  distance-not-squared: You seem to have used the distance itself. The exponent has the squared distance, so take no root.
  minus-dropped: You seem to have lost the minus sign in the exponent. An RBF kernel is never above 1.
  gamma-dropped: You seem to have left out $\gamma$. Multiply the squared distance by it.
  slack-from-boundary: You seem to have measured from the boundary. Slack is measured from the point's own edge of the margin, where $y f = 1$.
  slack-as-distance: You seem to have divided by the length of $w$. Slack is a shortfall in $y f$, and not a distance.
  label-ignored: You seem to have used $f$ without the label. Multiply it by $y$ first, which is −1 for this point.
  loss-averaged: You seem to have divided by the number of points. The total is a plain sum.
  slacks-squared: You seem to have squared the slacks. Add them as they are.
  half-dropped: You seem to have left out the factor of one half before $\|w\|^2$.
  length-not-squared: You seem to have used the length of $w$. The objective has its square, so take no root.
  penalty-dropped: You seem to have left out $C$. Multiply the total slack by it.
  edge-points-only: You seem to have taken only the points on the edges, as for a hard margin. Points with slack are support vectors too.
  slack-points-only: You seem to have taken only the points with slack. Those exactly on an edge are support vectors too.
  errors-left-out: You seem to have left out what is misclassified. Such a point pulls on the boundary too, with the largest multiplier allowed.
  loss-halved: You seem to have halved the loss. It is $y f$ that halves, so a wider margin has more slack, not less.
  new-slacks-missed: You seem to have used only the points that had slack before. The wider margin takes in more points.
  square-halved: You seem to have halved $\|w\|^2$. Halving $w$ divides its squared length by 4.
