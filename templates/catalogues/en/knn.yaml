topic: Nearest neighbours
form:
  name: KNN
  how: Classifies a point by its nearest neighbours. Every column but the class holds numbers.
options:
  k: Neighbours (3 if empty)
  metric: Distance
  p: Minkowski order
  weights: Votes
  regress: Predict a number
choices:
  metric:
    default: Default (Euclidean)
    euclidean: Euclidean
    manhattan: Manhattan
    minkowski: Minkowski
    cosine: Cosine
  weights:
    uniform: One each
    distance: Weighted by 1/distance
sample:
  query: 3, 4
  k: 3
  data: |-
    x,y,class
    1,2,red
    2,4,red
    3,1,red
    4,6,blue
    6,5,blue
    5,3,blue
title: K-nearest neighbours
question:
  title: Predicting from the nearest neighbours
  text: The table lists the training points of a K-nearest-neighbours model.
  vote: The $K = <k>$ nearest neighbours vote on the class.
  regress: The prediction is a mean of the values of the $K = <k>$ nearest neighbours.
neighbour: Neighbour
distance: Distance
weight: Weight
value: <value>
before-scaling: Before scaling
after-scaling: After scaling
left-out: Left out
nearest-k: Neighbours, $K = <k>$
their-vote: Their vote
wrong: "**<cls> (wrong)**"
by:
  euclidean: by Euclidean distance
  manhattan: by Manhattan distance
  minkowski: by Minkowski distance with $p = <p>$
  cosine: by cosine distance
  raw: before scaling
  scaled: after scaling
kd:
  building: Building the tree
  searching: Searching the tree
  places:
    root: the root
    left: the root's left child
    right: the root's right child
    below: the next node down
  valued: <point> (<value>)
  sorted: "In rising order of <feature>, the points for <place> are: <points>."
  go-left: At <point>, the query's <feature> is <own>, which is less than <value>, so we go left.
  go-right: At <point>, the query's <feature> is <own>, which is more than <value>, so we go right.
  crossed: The line is nearer, so a closer point may lie beyond it. We search that side too, going down to <leaf>.
  skipped: The line is no nearer, so nothing beyond it can be closer. We skip <points:and>.
  in-turn: "We measured these in turn: <points>."
  closing: The descent ended at <leaf>, but the nearest point is <nearest>. That is why a search must climb back up. Even so, it measured only <count> of the <total> points, and with many points it skips nearly all of them.
  not-distinct: A kd-tree problem needs two features, and no two points may share a coordinate. Move the points.
  on-line: The query lies on a splitting line. Move it.
conventions:
  kd-build: The root splits on the first feature, and the levels below take the features in turn. A node holds the median point (the later, if there are two), and smaller values go left.
  kd-search: A search goes down to a leaf, and then measures the distance to each node on its way back up. After measuring a node, it searches that node's other side in the same way, but only if the splitting line is nearer than the nearest point so far.
  euclidean: Distance is Euclidean.
  manhattan: Manhattan distance is used.
  minkowski: Minkowski distance is used, with $p = <p>$.
  on-a-line: The distance between two points is the absolute difference of their values.
  exactly-k: Exactly K neighbours are taken; if points tie for the Kth place, any of them may fill it.
  weights: A neighbour at distance $d$ has weight $1/d$.
  distance-zero: If any neighbours are at distance 0, only they count, with equal weights.
  cosine: Cosine distance is 1 minus the cosine similarity.
  zero-vectors: A zero vector has no direction, and its cosine with anything counts as 0.
  test-ties: In the test table, a tie in distance goes to the earlier training row, and a tied vote to the class with the nearest member.
in-units: The table is long, so we make no scaled copy of it. Dividing each difference by its feature's range or standard deviation, $s_j$, gives the same distances.
p-unused: The order applies only to the Minkowski distance, and was not used.
p-unused@terminal: To use --p, give --metric minkowski.
looks-numeric: Nearly every row has a different number for <column>.
looks-numeric@terminal: If it is a quantity to predict and not a class, add --regress.
looks-numeric@page: If it is a quantity to predict and not a class, tick “Predict a number”.
test-values: Predictions for <file>
test-tied: "**A tie in distance affects the prediction** for <count> of these rows (lines <lines>)."
test-unscored: "Rows with an empty cell are left out of the errors: <count> of them (lines <lines>)."
errors:
  not-a-quantity: "<file>: a number is to be predicted, but the column <column> does not hold numbers."
  not-a-quantity@terminal: Leave out --regress, or name another column with --target.
  not-a-quantity@page: Untick “Predict a number”, or name another column under “Class column”.
  bad-k: K must be a whole number from 1 to <rows>, the number of complete rows in <file>.
  many-weights: A vote weighted by distance takes at most <most> neighbours, since their weights are added exactly.
  bad-p: "The order must be from 1 to <most>: 1 is Manhattan distance, and 2 is Euclidean."
tie-decides: "**The tie decides the prediction.** Depending on which tied points are taken, $K = <k>$ can give <classes:quoted_or>. Each is a right answer, and there is no single prediction."
tie-harmless: The tie does not matter here, since every way of breaking it gives the same prediction.
tie-moves-mean: "**The tie changes the prediction.** The tied points have different values, so this mean is only one of the right answers."
distance-zero: "**The query coincides with <count> of its neighbours, starting with <first>.** A weight of 1/0 is undefined, so the points at distance 0 decide alone, with equal weights."
zero-query: "**The query is the zero vector**, which has no direction, so every cosine is 0/0. We count each as 0, which puts every point at distance 1."
zero-vectors: "**The zero vector has no direction**, so the cosine is 0/0 for <count> of the points, starting with <first>. We count it as 0, which is a distance of 1."
bad-ks: The values of K must rise, from 1 to at most <rows>, and the point named must exist. Correct them.
tie-left-out: A point that is left out has a tie among its neighbours or their votes, so the error rate has no single value.
power-too-large: These numbers are too large to raise to that power.
power-too-large@terminal: Use a smaller --p, or add --scale.
power-too-large@page: Use a smaller order, or scale the features.
rank: Rank
voters: Its neighbours
votes: Votes
gap: <high> − <low> = <gap>
weighed: We add the weights from <points:and>.
rate-at: <rate> at $K = <k>$
rates: <rates:and>
tally:
  lone: The only voter is <first>
  unanimous: The neighbours all agree
  split: The leading class has <most> of the <k> votes
closing:
  same-class: Here the query is classed as <first:quoted> at both $K = <small>$ and $K = <large>$. The further neighbours do not overturn the vote of the nearest, so either K will do for this query.
  other-class: Here K decides the class. The vote gives <first:quoted> at $K = <small>$, but at $K = <large>$ the further neighbours turn it to <second:quoted>. The small K follows the closest detail, which may be noise, and the large K smooths it away.
  same-point: Here <first> is the nearest point both <how> and <other>, though the two need not agree.
  other-point: Here the nearest point is <first> <how>, but <second> <other>.
  weights-agree: A plain vote would also give <plain:quoted>, which has <votes> of the <k> neighbours. Here the other neighbours are not close enough for their weights to make up the difference.
  weights-overturn: A plain vote would give <plain:quoted>, which has <votes> of the <k> neighbours. The weights overturn that, because <weighted:quoted> makes up in closeness what it lacks in number.
  same-after-scaling: Here scaling changes the distances, but <first> stays the nearest.
  other-after-scaling: Here scaling changes the nearest neighbour from <first> to <second>.
rules:
  euclidean:
    label: Euclidean distance to <point>
    idea: This is the straight-line distance. In each feature $j$, subtract the query's value $q_j$ from the point's value $x_j$. Square these differences, add them, and take the root of the whole sum.
    ask: Find the Euclidean distance from the query to <point>.
  manhattan:
    label: Manhattan distance to <point>
    idea: This is the distance along the axes, as through city blocks. In each feature $j$, take the difference between the point's value $x_j$ and the query's $q_j$, without its sign, and add these up.
    ask: Find the Manhattan distance from the query to <point>.
  minkowski:
    label: Minkowski distance to <point>
    idea: Raise the size of each difference to the power $p$, add, and take the $p$th root. The larger $p$ is, the more the largest difference counts.
    ask: Find the Minkowski distance with $p = <p>$ from the query to <point>.
  length:
    label: Length of the query
    idea: The query is a vector $q$, with an entry $q_j$ for each feature $j$. Its length is the root of the sum of their squares.
    ask: Find the length of the query's vector.
  similarity:
    label: Cosine similarity with <point>
    idea: The cosine of the angle between the point $x$ and the query $q$ is their dot product divided by both lengths. It compares their directions and ignores their sizes.
    ask: Find the cosine similarity between the query and <point>.
  cosine:
    label: Cosine distance to <point>
    idea: Similar vectors should be close, so the distance is how far the similarity falls short of its greatest possible value.
    ask: Find the cosine distance from the query to <point>.
  nearest:
    label: The neighbours at K = <k>
    idea: Rank the points by distance and keep the first K.
    ask: Which <k> points are the query's nearest neighbours?
    result: We keep **<pick:and>**.
  one-nearest:
    label: The neighbour at K = 1
    idea: Rank the points by distance and keep the first.
    ask: Which point is the query's nearest neighbour?
    result: We keep **<pick:and>**.
  many-nearest:
    label: The neighbours at K = <k>
    idea: Rank the points by distance and keep the first K.
    ask: Which <k> points are the query's nearest neighbours?
    result: The table lists them.
    tie: "**There is a tie** for the Kth place, so any choice among the tied points is right. The table takes the earliest rows."
  next-nearest:
    label: Further neighbours for K = <k>
    idea: A larger K keeps the neighbours that we have, and reads further down the same ranking.
    ask: Which further points become neighbours when K rises to <k>?
    result: That adds **<pick:and>**.
  closest:
    label: The nearest point <how>
    idea: The nearest neighbour is the point with the smallest distance.
    ask: Which point is nearest to the query <how>?
    result: "**<pick>** is the nearest, at a distance of <least>."
  without-itself:
    label: The neighbours of <point> when it is left out
    idea: A point that is left out plays the query, so it cannot be its own neighbour. Rank the other points by their distance from it.
    ask: Leave out <point>. Which <k> points are its nearest neighbours?
    result: We keep **<pick:and>**.
  majority:
    label: The class at K = <k>
    idea: Each neighbour casts one vote for its own class, and the most votes win.
    ask: Which class does a majority vote predict with $K = <k>$?
    result: <tally>, so we predict **<pick:quoted>**.
    tie: "**The vote is tied** (<scores>), so any of the leading classes is right. We go on with <pick:quoted>, which has the nearest member."
  heaviest:
    label: The weighted vote
    idea: The class whose neighbours weigh most wins, however few they are.
    ask: Which class does the weighted vote predict?
    result: The totals are <scores>, so we predict **<pick:quoted>**.
    tie: "**The weighted vote is tied** (<scores>), so any of the leading classes is right. We go on with <pick:quoted>, which has the nearest member."
  on-query:
    label: The weighted vote
    idea: A neighbour at distance 0 outweighs any other, so only such neighbours vote.
    ask: Which class does the weighted vote predict?
    result: <tally>, so we predict **<pick:quoted>**.
    tie: "**The vote is tied** (<scores>), so any of the leading classes is right. We go on with <pick:quoted>."
  weight:
    label: Weight of <point>
    idea: A nearer neighbour should count for more, so its weight is the reciprocal of its distance.
    ask: Find the weight of <point>.
  total:
    label: Total weight for <cls:quoted>
    idea: Each neighbour $i$ gives its weight $w_i$ to its own class.
    ask: Find the total weight of the neighbours in the class “<cls>”.
  share:
    label: Share of the vote for <cls>
    idea: A class's votes $W$, as a share of all the votes, show how clear the result is.
    ask: What share of the vote does “<cls>” get?
  mean:
    label: Mean of the neighbours' values
    idea: To predict a number, KNN takes no vote. Its prediction $\hat{y}$ is the mean of the K neighbours' values $y_i$.
    ask: What does KNN predict, giving the neighbours equal weights?
  weighted-mean:
    label: Weighted mean of the neighbours' values
    idea: Multiply each value $y_i$ by its weight $w_i$, add, and divide by the total weight, so that nearer neighbours pull harder.
    ask: What does KNN predict, weighting the neighbours by distance?
  absolute-error:
    label: Mean absolute error
    idea: The average size of the gap between prediction and truth.
    ask: Find the mean absolute error.
  squared-error:
    label: Root mean squared error
    idea: Squaring the gaps before averaging makes the large ones count for more.
    ask: Find the root mean squared error.
  range:
    label: Range of “<feature>”
    idea: The range runs from the smallest value among the training points to the largest.
    ask: Find the range of <feature>.
  column-mean:
    label: Mean of “<feature>”
    idea: The mean of the training points becomes the new zero.
    ask: Find the mean of <feature>.
  deviation:
    label: Standard deviation of “<feature>”
    idea: The standard deviation becomes the new unit.
    ask: Find the standard deviation of <feature>.
  min-max:
    label: Scaled “<feature>” for <point>
    idea: Min-max scaling turns a value $x$ into the share of the range $r$ by which it exceeds the minimum. So the minimum becomes 0, and the maximum 1.
    ask: Find the min-max scaled value of “<feature>” for <point>.
  z-score:
    label: Z-score of “<feature>” for <point>
    idea: A z-score counts how many standard deviations a value lies above the mean.
    ask: Find the z-score of “<feature>” for <point>.
  error-rate:
    label: Leave-one-out error rate at K = <k>
    idea: Leave out each of the $n$ points in turn, classify it by the rest, and count the number $m$ that come out wrong.
    ask: Find the leave-one-out error rate with $K = <k>$.
  best-k:
    label: The better K
    idea: The error on points that were left out estimates the error on new ones, so we want it small.
    ask: Which K does leave-one-out choose?
    result: The error rate is <scores>, so we choose **<pick>**.
  median:
    label: The point at <place>
    idea: Sort the node's points by the feature that its level splits on, and take the middle one. Those before it go to its left, and those after it to its right.
    ask: Which point is <place>?
    result: The middle one is **<pick>**.
  kd-leaf:
    label: The first leaf
    idea: Start at the root. At each node, compare the query with the node in the feature that it splits on, and go left if the query's value is smaller.
    ask: At which leaf does the search first arrive?
    result: We arrive at the leaf **<pick>**.
  leaf-distance:
    label: Distance to the first leaf
    idea: The leaf is the nearest point so far. Subtract the query's coordinates from its own, square each difference, add them, and take the square root.
    ask: Find the distance from the query to that leaf.
  kd-beyond:
    label: The other side of <point>
    idea: Picture a circle round the query, through the nearest point so far. A closer point can lie on a node's other side only if that circle crosses the node's splitting line.
    ask: Which is nearest, the splitting line of <point> or a point that has been measured?
    result: The splitting line is $|<own> - <value>| = <gap>$ away, and the nearest point so far is <best>, at <radius>. <outcome>
  kd-measured:
    label: The points that are measured
    idea: Every node on the way down is measured on the way back. So are the nodes that are met on another side, wherever the splitting line is nearer than the nearest point so far.
    ask: To which points does the whole search measure a distance? Include that leaf.
    result: So the search measures **<pick:and>**.
  kd-best:
    label: The least distance
    idea: The search ends when the root has been dealt with. The nearest neighbour is the closest of the points that were measured.
    ask: How far is the query from its nearest neighbour?
mistakes:
  no-root: You seem to have stopped at the sum of the powers. Take the root of the whole sum.
  manhattan-for-euclidean: You seem to have added the differences themselves, which is the Manhattan distance. Square them, add, and take the root.
  euclidean-for-manhattan: You seem to have found the Euclidean distance. For the Manhattan distance, just add the sizes of the differences.
  signs-kept: You seem to have kept the signs, so that differences cancelled. Take the absolute value of each before adding.
  square-root-kept: You seem to have taken a square root. After powers of $p$, take the $p$th root.
  lengths-ignored: You seem to have stopped at the dot product. Divide it by the lengths of both vectors.
  lengths-squared: You seem to have divided by the sums of squares. A length is the root of that sum.
  lengths-added: You seem to have added the two lengths. Divide by their product.
  similarity-for-distance: You seem to have given the similarity. The cosine distance is 1 minus that.
  farthest-taken: You seem to have taken the largest distance. The nearest neighbours have the smallest.
  distance-as-weight: You seem to have used the distance itself as the weight, which favours far points. Use 1/distance.
  inverse-square: You seem to have divided by the squared distance. Take the root first, since the weight here is 1/distance.
  plain-majority: You seem to have counted the neighbours. Add up their weights instead.
  weights-averaged: You seem to have averaged the class's weights. Add them, so that every neighbour adds to its class.
  not-divided: You seem to have stopped at the sum. Divide by the total weight, which is K when each weight is 1.
  every-point-averaged: You seem to have averaged every point. Average the K nearest only.
  divided-by-k: You seem to have divided the weighted sum by K. Divide it by the sum of the weights.
  weights-ignored: You seem to have taken the plain mean. Multiply each value by its weight, and divide by the sum of the weights.
  minimum-kept: You seem to have divided by the range straight away. Subtract the minimum first.
  divided-by-maximum: You seem to have divided by the maximum. Divide by the range, the maximum less the minimum.
  accuracy-for-error: You seem to have given the share classified correctly. The error rate is the share classified wrongly.
  own-vote-counted: You seem to have let a point be its own neighbour. Leave it out, and take its neighbours from the rest.
  wrong-axis: You seem to have sorted by the other feature. The root splits on the first feature, and its children on the second.
  nearest-for-leaf: You seem to have given the nearest point. The descent compares one coordinate at each node, and may end at a leaf that is further off.
  sides-never-searched: You seem to have kept to the path down. On the way back, search a node's other side if its splitting line is nearer than the nearest point so far.
  sides-always-searched: You seem to have measured every point. Skip a node's other side if its splitting line is no nearer than the nearest point so far.
  stopped-at-leaf: You seem to have stopped at the first leaf. It is only the nearest point so far, so climb back up and check the others.
