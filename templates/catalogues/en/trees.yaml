topic: Decision trees
form:
  name: Decision tree
  how: Grows a tree by ID3, C4.5 or CART, and classifies a row if you give one.
options:
  criterion: Criterion
  depth: Greatest depth
  binary: Two-way splits only
choices:
  criterion:
    gain: Information gain (ID3)
    gain-ratio: Gain ratio
    c4.5: C4.5
    gini: Gini index (CART)
sample:
  query: cloudy, light
  data: |-
    sky,wind,walk
    sunny,light,yes
    sunny,strong,yes
    cloudy,light,yes
    cloudy,strong,no
    rainy,light,no
    rainy,strong,no
    sunny,light,yes
titles:
  gain: A decision tree by information gain (ID3)
  gain-ratio: A decision tree by gain ratio
  c45: A decision tree by the C4.5 rule
  gini: A decision tree by the Gini index
question:
  title: Growing a decision tree
  text: The table lists a training set $D$. Grow a decision tree from it.
  gain: Use ID3, which splits each node on the attribute with the largest information gain.
  gain-ratio: Split each node by the gain ratio.
  c45: Split each node as C4.5 does.
  gini: Split each node by the Gini index.
  all-different: “<column>” is different in every row, so one split on it would only memorise the table.
  all-different@terminal: Leave it out with --ignore.
  all-different@page: Name it under “Columns to leave out”.
  unseen: A row to classify has a value for which the tree has no branch. Classify another row.
  no-split: No attribute divides the rows, so the tree would be a single leaf.
at: " at node <number> (<test>)"
of: " of <name>"
bound: <sign> <threshold>
values: "{<values>}"
condition: <attribute> <sign> <value:exact>
cut-at: <attribute> cut at <threshold>
whether: whether <test>
two-ways: puts “<split>” in one branch and the rest in the other
each-value: has a branch for each value of “<split>”
missing: (missing)
columns:
  attribute: Attribute
  value: Value
  rows: Rows
  row: Row
  set: Set
  case: Case
  class: Class
  branch: Branch
  outcome: What follows
  path: Path
  weight: Weight
  entropy:
    branch: Entropy
    known-share: $\rho$
    known: $\mathrm{Ent}(\tilde{D})$
    after: Conditional entropy
    known-gain: Gain on $\tilde{D}$
    gain: Gain
    iv: IV
    ratio: Gain ratio
  gini:
    branch: Gini
    known-share: $\rho$
    known: $\mathrm{Gini}(\tilde{D})$
    after: Gini index
    known-gain: Fall on $\tilde{D}$
    gain: Fall in Gini
  inside: This side
  outside: The rest
  below: Below
  above: Above
  test: Attribute tested
  own-value: <case>'s value
  taken: Branch taken
pruning:
  training: Training rows that reach each node
  validation: The validation set
  all: all
  as-class: <count> (<cls>)
  counted: The cases that it gets right are <cases:and>, so $m = <count>$.
  no-branch: A validation case has a value for which the tree has no branch. Correct the case or the tree.
  columns:
    node: Node
    cases: Cases there
    leaf: Right as a leaf
    pre: Right if split once
    post: Right with its subtree
    decision: Decision
  whole:
    tree: the unpruned tree
  pre:
    title: Pre-pruning
    tree: the pre-pruned tree
    split: split
    leaf: stop
  post:
    title: Post-pruning
    tree: the post-pruned tree
    split: keep
    leaf: prune
conventions:
  bits: Logarithms are to base 2, so $\log_2 x = \frac{\ln x}{\ln 2}$. We take $0 \log_2 0 = 0$.
  c45: C4.5 keeps the attributes whose gain is at least the average, and of those takes the largest gain ratio.
  ratio: The largest gain ratio is taken, whatever the gain.
  gini: A split's Gini index is the mean of its branches' Gini values, weighted by their sizes; the smallest is best.
  candidates: At each node, compare only the attributes that take two or more values in its rows.
  stopping: A node is a leaf if its rows share a class or no attribute divides them; it takes their majority class. There is no pruning.
  by-value: A categorical attribute has a branch for each of its values, and an empty branch takes its parent's majority class.
  pruned-leaf: A node that is made a leaf takes the majority class of its training rows.
  pruned-tie: If the classes tie, it takes <cls:quoted>.
  pruned-tie-in-order: "If classes tie, it takes whichever of those comes first in this order: <classes:quoted>."
  pre-pruning: Pre-pruning works down from the root, and makes a split only if that strictly raises the validation accuracy.
  post-pruning: Post-pruning works up from the deepest nodes, and turns a node into a leaf only if that strictly raises the validation accuracy.
  any-tie: Where attributes or classes tie, any of them is right.
  no-gain: A split with no gain is still made.
  first-tie: A tie goes to the leftmost attribute, the first cut, or the class that comes first in the table. A split with no gain is still made.
  thresholds: A threshold lies midway between two neighbouring values, and is chosen by the gain, never by the gain ratio.
  gini-thresholds: A threshold lies midway between two neighbouring values.
  reused: An attribute that was cut in two may be used again lower down.
  subsets: A categorical attribute is split into the best subset of its values and the rest. The subset is never chosen by the gain ratio, but by how pure it leaves the branches.
  best-cuts: Where there are very many cuts to try, only the best is worked out.
  depth: The root is at depth 0, and nodes at depth <depth> are leaves.
  missing: "Missing values are treated as in C4.5: a gain is found on the known rows and scaled by their share, IV counts the missing rows as one more branch, and an incomplete row goes down every branch with a part of its weight."
  gini-missing: Where values are missing, a Gini index is found on the known rows. The best attribute is then the one with the largest fall in Gini on those rows, scaled by their share.
  missing-in-query: A row to classify that lacks a tested value goes down every branch, weighted by the branches' shares of the training rows. Each leaf divides its weight among the classes as its own rows are divided, and the largest total wins.
  light: A node that weighs one row or less is a leaf.
  nearly-pure: A node is also a leaf if its other classes together weigh less than one row.
  rounded-weights: Weights that would need a denominator above a million are rounded to six decimal places.
chapters:
  root: The root
  node: "Node <number>: <path>"
  tree: The tree
  query: The query
outcomes:
  node: split again (node <number>)
  pure: "leaf: <cls>"
  empty: "leaf: <cls> (no rows, so the parent's majority)"
  alike: "no attribute divides it, so the majority: <cls>"
  depth: "at the depth limit, so the majority: <cls>"
  light: "too little weight to split, so the majority: <cls>"
  tied: <outcome>. The classes <tied:quoted_and> tie, so any of them is right
notes:
  query: "Query: <values>."
  all-different: "**“<column>” is different in every row,** so a split on it only memorises the table."
  all-different@terminal: If it names or numbers the rows, leave it out with --ignore. If it is a quantity, write it as bare numbers, with no unit.
  all-different@page: If it names or numbers the rows, name it under “Columns to leave out”. If it is a quantity, write it as bare numbers, with no unit.
  lone-leaf: The root is not split (<outcome>).
  size: "Splits: <splits>. Leaves: <leaves>."
  ties: "**There are ties, so other trees are equally right.** Tied attributes or cuts: <choices>. Leaves with tied classes: <leaves>."
  deepest: "**The tree was stopped at <depth> levels,** the most that are grown. Nodes still mixed there take their majority class."
  path: The query follows <path>, so the class is **<cls:quoted>**.
  no-path: The query ends at the root, so the class is **<cls:quoted>**.
  unseen: "**No training row at this node has <attribute> = <value>,** so the query stops there and takes that node's majority class."
  tied-leaf: "**There is a tie** between <tied:quoted_and> where the query ends, so any of them is right."
  query-missing: The query has no value for <attributes:quoted_and>, so it goes down every branch there, in proportion to the training rows.
  empty-leaf: No training row reaches the query's leaf, so it has its parent's majority class.
  sorted: To find the thresholds, put the rows in order.
  test-unseen: "Test rows with a value that their node never saw: <count> (lines <lines>). Each stops at that node and takes its majority class."
  changes: The best threshold lies midway between two neighbouring values whose classes differ, so we need try only <thresholds:and>.
  counts: Counting by class gives <counts:and>, so $n = <n>$.
  node-rows: The rows that reach this node are <rows:and>. Call them <D>.
  known: The value is missing in <missing> of the <n> rows, and known in the rest.
  known-branch: The branch <branch:quoted> takes <size> of the <known> known rows.
  one-passes: Just one gain reaches the average of <average>, so there are no ratios to compare.
  several-pass: Among the attributes whose gains reach the average of <average>, the ratios are <ratios:and>.
  branch-gains: In the branch <branch:quoted>, the gains are <gains:and>.
  branch-attribute: In the branch <branch:quoted>, only <attribute:quoted> can divide the rows.
  tested: Its path tests <attributes:quoted_and>.
  all-pure: Splitting on <attribute:quoted> makes every branch pure, so no entropy is left.
  also-asked: The question also asks about <threshold>, so we work that one too.
errors:
  many-values: "<file>: “<column>” has <count> values, and a two-way split tries the subsets of at most <limit>."
  many-values@terminal: Leave out --binary, group the values, or --ignore the column.
  many-values@page: Untick “Two-way splits only”, group the values, or leave the column out.
  many-nodes: "<file>: the tree would have over <limit> nodes."
  many-nodes@terminal: Give a small --depth, or --ignore the columns with very many values.
  many-nodes@page: Give a small depth, or leave out the columns with very many values.
  depth: The depth must be a whole number, 1 or more.
  uneven-tables: The attributes' tables must count the same rows, so each class needs the same total in all of them.
  not-typable: A tree can be asked for only if it has a split, and every split has a branch for each value.
typed:
  ask: Give the whole tree.
  how: "on one line: an attribute, then in brackets each value: its class or subtree. For example, Shape(round: Colour(red: apple, yellow: peach), long: banana)"
  tally: "Splits right: <splits> of <all_splits>. Leaves right: <leaves> of <all_leaves>. A split counts twice as much as a leaf."
  root: At the root
  under: Under <path>
  wrong-split: "<place>: <typed:quoted> is not the attribute to split on."
  wrong-class: "<place>: the class is not <typed:quoted>."
  needs-split: "<place>: you stopped at <typed:quoted>, but these rows need another split."
  needs-leaf: "<place>: you split on <typed:quoted>, but this node is a leaf."
  left-out: "<place>: this branch is missing."
  carried: What lies under a wrong split was marked as if that split were right.
  not-carried: What lies under a wrong split earns marks only when more than two thirds of it follows from that split, or a whole subtree does.
  working: "**<place>.** <why>"
  leaf: This is a leaf, and its class is **<cls:quoted_or>** (<count> out of <rows> here).
  empty-leaf: No row comes here, so it is a leaf with its parent's majority class, **<cls:quoted_or>**.
  or-tied: <tree> (or another way of breaking a tie)
count: <count> <cls:quoted>
then: <first> → <rest>
closing:
  same-root: Here ID3 and C4.5 agree on the root. No attribute gains more than <root:quoted>, and dividing by the intrinsic values puts no rival with enough gain ahead of it.
  other-root: Here ID3 and C4.5 disagree on the root. ID3 takes <id3:quoted> for its larger gain (<gain_id3> against <gain_c45>). But that attribute scatters the rows more (an IV of <iv_id3> against <iv_c45>), so C4.5 prefers <c45:quoted>.
  mixed: So the class of a row is harder to guess in <mixed:quoted> than in <purer:quoted>. A split of <mixed:quoted> could gain up to <entropy> bits, which is all of its entropy.
  subset: Setting <inside:quoted_and> apart lowers the Gini impurity from <before> to <after>. The other branch holds <outside:quoted_and>, and can be split again lower in the tree.
  id-wins: Dividing by IV cuts the score of <id:quoted> from <gain> to <ratio>, yet it still beats <attribute:quoted>. So here the gain ratio falls into the same trap as the gain.
  id-loses: Dividing by IV cuts the score of <id:quoted> from <gain> to <ratio>, so here the gain ratio escapes the trap and takes <attribute:quoted>. But an attribute with a much smaller gain would still have lost to <id:quoted>.
  missing: The missing values lower the gain of <attribute:quoted> from <known> to <gain>. No row is thrown away, since each incomplete one goes down the branches with the weights <shares:and>, which add up to 1.
  unused: <case>'s path is the whole reason for its class. It would be classed as <cls:quoted> whatever it had for <unused:quoted_and>, which that path never tests.
  all-used: <case>'s path is the whole reason for its class. That path needs a test of every attribute to reach <cls:quoted>.
  tied-root: Here ID3 could not choose between <tied:quoted_and> at the root, since their gains are equal. C4.5 takes <root:quoted>, which makes the same gain with a smaller intrinsic value.
each-branch: The same working for each branch
each-attribute: The same working for each attribute
midpoint: $(<lower> + <upper>)/2 = <threshold>$
cut-counts: "The rows on each side are counted by class: <classes:quoted_and>"
rules:
  entropy:
    label: Entropy<at>
    idea: Entropy measures how mixed the classes are. If $n_k$ of the $n$ rows are in class $k$, that class's share is $n_k/n$. Multiply each share by its logarithm, add up, and change the sign.
    ask: Find the entropy $\mathrm{Ent}(<D>)$.
  branch-entropy:
    label: Entropy of the branch <branch><at>
    idea: Each branch has an entropy of its own, from the classes of the rows that go down it. A pure branch has entropy 0.
    ask: Find the entropy of the rows with <branch>.
  known-entropy:
    label: Entropy of the rows in which <attribute> is known<at>
    idea: Only the rows in which the attribute is known can say anything about it, so start from their entropy. Of these $n$ rows, $n_k$ are in class $k$.
    ask: Find $\mathrm{Ent}(\tilde{D})$, the entropy of the rows in which <attribute> is known.
  conditional:
    label: Conditional entropy for <split><at>
    idea: The entropy left after a split is the mean of the branches' entropies, each weighted by its share of the rows. Here $<D>^v$ is the set of rows in branch $v$, and $|<D>^v|$ is their number.
    ask: Find the conditional entropy $\mathrm{Ent}(<D> \mid <split>)$.
  gain:
    label: Information gain of <attribute><at>
    idea: The gain is how much entropy the split removes, that is, the entropy before it less the entropy after it.
    ask: Find the information gain $\mathrm{Gain}(<D>, <attribute>)$.
  known-gain:
    label: Gain of <attribute> on its known rows<at>
    idea: On the rows where the attribute is known, the gain is found as usual.
    ask: Find $\mathrm{Gain}(\tilde{D}, <attribute>)$, the gain on the rows in which <attribute:quoted> is known.
  second-gain:
    label: The smallest gain in that branch
    idea: A branch is a data set of its own, so its gains start from its own entropy, not the root's.
    ask: Of the root's branches that are split again, take the one with the most rows (any of them, if they are level). Within it, find the information gain of each attribute that still takes two or more values. Give the smallest of these gains.
  iv:
    label: Intrinsic value of <attribute><at>
    idea: The intrinsic value is the entropy of the branch sizes, whatever their classes. It is large when a split scatters the rows over many branches.
    ask: Find the intrinsic value (split information) $\mathrm{IV}(<attribute>)$.
  ratio:
    label: Gain ratio of <attribute><at>
    idea: Dividing the gain by the intrinsic value offsets the advantage of having many branches.
    ask: Find the gain ratio of <attribute:quoted>.
  average-gain:
    label: Average gain<at>
    idea: A lopsided split can have a large ratio and little gain, so C4.5 first sets a bar for the gain. The bar, $\bar{G}$, is the mean of the gains of the $m$ attributes $a$.
    ask: Find the average of the attributes' gains.
  gini:
    label: Gini value<at>
    idea: The Gini value is the chance that two rows, drawn at random with replacement, differ in class. If $n_k$ of the $n$ rows are in class $k$, square each share $n_k/n$ and subtract the sum from 1.
    ask: Find $\mathrm{Gini}(<D>)$, before any split.
  branch-gini:
    label: Gini value of the branch <branch><at>
    idea: Each branch has a Gini value of its own, from the classes of the rows that go down it.
    ask: Find the Gini value of the rows with <branch>.
  known-gini:
    label: Gini value of the rows in which <attribute> is known<at>
    idea: Only the rows in which the attribute is known can say anything about it, so start from their Gini value.
    ask: Find the Gini value of the rows in which <attribute> is known.
  gini-index:
    label: Gini index for <split><at>
    idea: The Gini index of a split is the mean of the branches' Gini values, each weighted by its share of the rows. Here $<D>^v$ is the set of rows in branch $v$, and $|<D>^v|$ is their number.
    ask: Find the Gini index of the split that <how>.
  reduction:
    label: Fall in Gini for <attribute><at>
    idea: A split is worth the impurity that it removes, that is, the Gini value before it less the Gini index after it.
    ask: By how much does the best split on <attribute:quoted> lower the Gini impurity?
  known-reduction:
    label: Fall in Gini for <attribute> on its known rows<at>
    idea: On the rows where the attribute is known, the fall is found as usual.
    ask: Find the fall in Gini on the rows in which <attribute> is known.
  known-share:
    label: Share of the rows in which <attribute> is known<at>
    idea: The rows in which the attribute is known are $\tilde{D}$, and their number is $|\tilde{D}|$. We need their share of all the rows.
    ask: Find $\rho$, the share of the rows in which <attribute:quoted> is known.
  scaled-gain:
    label: Information gain of <attribute><at>
    idea: A test tells us nothing about a row whose value is missing, so C4.5 scales the gain by the share of rows that are known.
    ask: Find $\mathrm{Gain}(<D>, <attribute>)$ as C4.5 does, allowing for the missing values.
  scaled-reduction:
    label: Fall in Gini for <attribute><at>
    idea: A test tells us nothing about a row whose value is missing, so the fall is scaled by the share of rows that are known.
    ask: Find the fall in Gini for <attribute>, allowing for the missing values.
  branch-weight:
    label: Weight of an incomplete row
    idea: An incomplete row goes down every branch, and its weight is shared out as the known rows are.
    ask: The node is split on <attribute:quoted>. With what weight does a row that lacks this value go down the branch <branch:quoted>, if its weight was 1?
  most-entropy:
    label: Largest possible entropy
    idea: Entropy is largest when all $k$ classes are equally common, each with a share of $1/k$.
    ask: What is the largest entropy that a set with <k> classes can have?
  id-gain:
    label: Information gain of <attribute>
    idea: The gain is the entropy before the split less the entropy left after it. Here every branch holds one row, and so is pure.
    ask: Find the information gain of splitting on <attribute:quoted>.
  id-iv:
    label: Intrinsic value of <attribute>
    idea: Each of the $n$ rows has a branch to itself, so the intrinsic value has $n$ equal terms, $-\frac{1}{n} \log_2 \frac{1}{n}$. They add up to $\log_2 n$.
    ask: Find the intrinsic value (split information) $\mathrm{IV}(<attribute>)$.
  splits:
    label: Number of splits
    idea: Count the nodes that test an attribute.
    ask: How many nodes of the tree test an attribute?
  tests:
    label: Tests on the path of <case>
    idea: Each node on a case's own path tests one attribute, and the leaf tests none.
    ask: How many attributes does the tree test before it classifies <case>?
  class-weight:
    label: Weight for <cls>
    idea: Each leaf that the query reaches votes with its share of the class, times the weight with which the query arrives.
    ask: Find the query's weight for <cls>.
  by-gain:
    label: ID3's choice<at>
    idea: ID3 splits on the attribute with the largest information gain.
    ask: Which attribute does ID3 split on?
    result: The gains are <scores>, so we split on **<pick:quoted>**.
  by-ratio:
    label: Choice by gain ratio<at>
    idea: The gain ratio favours the attribute that gains most for the way it scatters the rows, so take the largest.
    ask: Which attribute does the gain ratio favour?
    result: The ratios are <scores>, so we split on **<pick:quoted>**.
  above-average:
    label: Attributes with enough gain<at>
    idea: Only attributes whose gain is at least the average stay in the running.
    ask: Which attributes have a gain of at least the average?
    result: The gain is high enough for <pick:quoted_and>.
  by-c45:
    label: C4.5's choice<at>
    idea: Of the attributes with enough gain, C4.5 takes the one with the largest gain ratio.
    ask: Which attribute does C4.5 split on?
    result: <reason> We split on **<pick:quoted>**.
  by-gini:
    label: Choice by Gini index<at>
    idea: We split on the attribute that leaves the smallest Gini index.
    ask: Which attribute has the best Gini index?
    result: The Gini indices are <scores>, so we split on **<pick:quoted>**.
  by-reduction:
    label: Choice by fall in Gini<at>
    idea: With missing values the Gini indices are of different rows, so we take the largest fall in Gini.
    ask: Which attribute gives the largest fall in Gini?
    result: The falls are <scores>, so we split on **<pick:quoted>**.
  threshold:
    label: Best threshold for <attribute><at>
    idea: The best threshold leaves the least impurity, and so gains the most.
    ask: Which threshold is the best for <attribute:quoted>?
    result: The smallest value in the last column is <least>, at the threshold **<pick>**.
  subset:
    label: Best subset for <attribute><at>
    idea: The best way to divide the values in two is the one that leaves the least impurity.
    ask: In the best two-way split on <attribute:quoted>, which value has a branch to itself?
    result: The smallest value in the last column is <least>, for **<pick:quoted>** against the rest.
  purer:
    label: The purer set
    idea: The lower the entropy, the less mixed the classes are.
    ask: Which set is the purer, going by entropy?
    result: The entropies are <scores>, so **<pick>** is the purer.
  largest-branch:
    label: The branch to look at
    idea: We want the largest of the root's branches that are not leaves.
    ask: Of the root's branches that are split again, which has the most rows?
    result: It is the branch **<pick:quoted>**, which has <rows> rows.
  heaviest-class:
    label: Prediction
    idea: The class with the most weight is predicted.
    ask: Which class is predicted?
    result: The weights are <scores>, so we predict **<pick:quoted>**.
  leaf-class:
    label: Class of <case>
    idea: Start at the root, and at each node take the branch that matches the case, until you reach a leaf.
    ask: Which class does the tree give <case>?
    result: The last branch ends at the leaf **<pick:quoted>**.
  cases-in-class:
    label: Other cases classed as “<cls>”
    idea: Follow each case from the root to a leaf, and collect those whose leaf has this class.
    ask: Which of <cases:and> does the tree class as “<cls>”?
    result: The last column has “<cls>” for **<pick:and>**.
  next-gain:
    label: The gain of the split in that branch
    idea: A branch is a data set of its own, so its gains start from its own entropy, not the root's. ID3 takes the largest of them.
    ask: Of the root's branches that are split again, take the one with the most rows (any of them, if several tie). What is the information gain of the split that ID3 makes in that branch?
  only-attribute:
    label: The split<at>
    idea: An attribute can divide the rows only if they differ in it.
    ask: Which attribute can divide these rows?
    result: These rows differ only in **<pick:quoted>**, so we split on it, with nothing to compare.
  validation-accuracy:
    label: Accuracy of <tree>
    idea: Follow each validation case down to a leaf, and compare the leaf's class with its own. The accuracy is the number that are right, $m$, out of all $n$ cases.
    ask: Find the validation accuracy of <tree>.
  pre-pruning:
    label: The splits that are made
    idea: Only the validation cases that reach a node can change with it. Count how many are right with the node as a leaf. Then count again with it split once, and each child as a leaf. Split only if the second count is larger; otherwise nothing below the node is grown.
    ask: With pre-pruning, which of the nodes are split?
    result: So pre-pruning splits **<pick:and>**.
  post-pruning:
    label: The splits that remain
    idea: Start again from the whole tree, at its deepest node. Of the validation cases that reach a node, count how many are right with the node as a leaf, and how many with its subtree as it now stands. Prune only if the first count is larger.
    ask: Now start again from the whole tree. After post-pruning, which of the nodes still test an attribute?
    result: So post-pruning keeps the splits at **<pick:and>**. A node below a pruned one goes with it.
mistakes:
  natural-log: You seem to have used natural logarithms. Entropy is in bits, so use base 2, dividing ln x by ln 2 if need be.
  common-log: You seem to have used logarithms to base 10, a calculator's “log” key. Use base 2, dividing log x by log 2 if need be.
  minus-sign-lost: You seem to have lost the minus sign. The logarithm of a share is negative, and entropy never is.
  pure-branch-as-one: You seem to have given a pure branch an entropy of 1. With one class there is no uncertainty, so its entropy is 0.
  unweighted-sum: You seem to have added the branches' impurities as they stand. Weight each by its share of the rows.
  plain-mean: You seem to have taken the plain mean of the branches' impurities. Weight each by its share of the rows.
  branch-sizes-for-classes: You seem to have found the entropy of the branch sizes, which is IV. A branch's entropy comes from the classes inside it.
  classes-for-branch-sizes: You seem to have found the entropy of the classes. IV ignores the classes, and uses the sizes of the branches.
  remainder-for-gain: You seem to have given the impurity that is left after the split. Subtract it from the impurity before the split.
  remainder-added: You seem to have added the impurity after the split to the impurity before it. Subtract it.
  root-entropy-reused: You seem to have started from the root's entropy. Inside a branch, start from the entropy of that branch's own rows.
  divided-by-entropy: You seem to have divided the gain by Ent(D). Divide it by the attribute's intrinsic value, IV.
  ratio-inverted: You seem to have divided IV by the gain. It is the gain that is divided by IV.
  squares-for-gini: You seem to have stopped at the sum of the squared shares. Subtract it from 1.
  missing-share-for-known: You seem to have given the share of rows in which the value is missing. Use the share in which it is known.
  gain-not-scaled: You seem to have given the gain on the known rows. Multiply it by their share of all the rows.
  divided-by-known-share: You seem to have divided by the share of known rows. Missing values lower the gain, so multiply by it.
  share-of-all-rows: You seem to have divided by all the rows. Divide by the known rows only, so that the weights add up to 1.
  equal-shares: You seem to have shared the row equally among the branches. Share it in proportion to the known rows in each.
  smallest-gain: You seem to have taken the smallest gain. It is the entropy left over that should be small; the gain should be large.
  gain-for-ratio: You seem to have taken the largest gain, as ID3 does. Here the gain ratio decides.
  average-ignored: You seem to have taken the largest gain ratio of all. First set aside the attributes whose gain is below the average.
  largest-gini: You seem to have taken the largest Gini index. It measures impurity, so take the smallest.
  threshold-by-ratio: You seem to have chosen the threshold by gain ratio. The threshold is chosen by gain, even in C4.5.
  entropy-as-purity: You seem to have taken the higher entropy as the purer. Entropy measures mixing, so the purer set has the lower.
  boundary-side: You seem to have sent a value equal to the threshold down the “greater than” branch. It belongs to “≤”.
  error-rate-for-accuracy: You seem to have counted the cases that are wrong. Accuracy is the share that are right.
  split-on-tie: You seem to have made a split that leaves the accuracy as it was. Here a split must raise it.
  looked-ahead: You seem to have judged a split with the whole subtree below it. Pre-pruning has not grown that yet, so each child counts as a leaf.
  pruned-on-tie: You seem to have pruned where the accuracy stays the same. Here a node is pruned only if that raises it.
