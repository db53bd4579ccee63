with-remedy: <note> <remedy>
shortened: Long working has been shortened.
shortened@terminal: Add --full to see it all; JSON always has every step.
shortened@page: To see it all, tick “Show long working in full”.
topics:
  models: Other models
page:
  title: Work your own data
  upload: Or upload a CSV file or workbook, of up to 2 MB
  sample: Fill in a sample
  more: More options
  work: Work it out
  off: This method is off until the assignment's marks are released, since it would give away answers.
  test-off: A second table cannot be classified until the assignment's marks are released, since its metrics would give away answers. Leave it empty.
  needed: Fill in “<field>”.
  not-a-count: “<field>” takes a whole number, such as 3.
  too-slow: This was stopped after <seconds> seconds. Try a smaller table, or work it in the terminal, which has no time limit.
  too-large: This is too large to work here. Try a smaller table, or work it in the terminal.
  failed: The calculation failed on the server. Try a smaller table, or work it in the terminal.
  use-typed: Use the table typed above
  use-file: Use the file
  file-gone: The server no longer has the file <file>. Choose it again.
  file-too-large: That file is over 2 MB, and was not taken. Choose a smaller one.
  form-gone: The server no longer has this form. Check what is filled in, and work it out again.
  cannot-encode: The typed table cannot be read in the file's encoding, <encoding>. Empty “The file's encoding”, or upload both tables.
  own-kept: Your own data is kept while you try the sample.
  own-back: Bring back my data
  changed: You have changed the form since this was worked out. Send it again to bring the result up to date.
options:
  data: Your table, with a header row
  test: A second table to classify
  query: What to classify
  target: Class column, if not the last
  ignore: Columns to leave out
  encoding: The file's encoding
  smoothing: Smoothing
  smooth_prior: Smooth the priors too
  categorical: Columns of codes
  positive: Positive class
  scale: Scaling
  full: Show long working in full
choices:
  scale:
    default: None
    min-max: Min-max
    z-score: Z-score
points:
  point: Point
  query: Query $q$
  the-query: the query
  class: Class
  scaled: The scaled features
  min-max: Each feature is scaled by the minimum and maximum of the training points, without the query.
  z-score: Each feature is scaled by the mean and standard deviation (dividing by $n$) of the training points, without the query.
  constant: "**The same value in every row: <features>.** Scaling would divide by 0, and such a feature cannot tell the rows apart, so it is left out."
  constant-left-out: A feature with the same value at every training point is left out of the scaled points.
  uneven: Every point needs one coordinate for each feature, one label and a name of its own. Make the lists the same length.
  rows: Points are numbered by their rows, so P1 is the first row under the header.
notes:
  reading: <text>
  classes: "The classes, as read: <classes>."
  numeric-header: "**The column names are numbers.** If the first row is really a point, it has been left out: add a row of names above it."
  incomplete: "**Rows with an empty cell are left out**, since they have no position or no label: <count> of them (lines <lines>)."
  unlabelled: "**Rows with no class are left out:** <count> (line <lines>)."
  rest-negative: "**There are more than two classes.** All but “<cls>” count as negative."
  doubtful-class: "**Check that <target> is the class column** (rows: <rows>; different values: <classes>)."
  doubtful-class@terminal: If it is not, name the right one with --target.
  doubtful-class@page: If it is not, name the right one under “Class column”.
query:
  length: "The query needs one value for each attribute of <file> (<needed> needed, <given> given): <features>."
  length@terminal: Give them to --query in that order, or drop columns with --ignore.
  length@page: Give them in that order, or name the others under “Columns to leave out”.
  not-number: The query gives “<value>” for <feature>, which holds numbers.
  not-number@terminal: Give --query a number, or name the column in --categorical.
  not-number@page: Give a number, or name the column under “Columns of codes”.
  not-coordinate: For <feature> in the query, “<value>” is not a number within ±1e30. Write it like 3, -0.5 or 2/3.
  not-coordinate@terminal: Correct --query.
  twice: The query names <feature> twice. Give each attribute once.
  twice@terminal: Correct --query.
  some-named: "The query names only some of its values, and they are out of order. Name them all, or give them in this order: <features>."
  some-named@terminal: Correct --query.
test:
  title: Testing on <file>
  line: Line
  outcome: Outcome
  right: right
  wrong: "**wrong**"
  tie: a tie
  tied: "**Test rows where a tie had to be broken:** <count> in all (line <lines>). Another way of breaking it could change the results."
  unclassified: "**Test rows that get no prediction are left out of the metrics:** <count> in all (line <lines>)."
  unlabelled: "**Test rows with no actual class are left out of the metrics:** <count> in all (line <lines>)."
  unseen: "**Test rows of a class that the training table lacks cannot be predicted rightly:** <count> in all (line <lines>)."
  lacks-columns: "<file>: it lacks these columns of <training>: <missing>. Its own are <columns>. Give the two tables the same headers."
  actual: Actual
  predicted: Predicted
  too-many-classes: "<file>: there are <classes> different classes, and the limit is <most>. Check that the columns hold classes, not scores or ids."
errors:
  in-option: <error>
  in-option@terminal: Correct <flag>.
  in-option@page: Correct “<label>”.
  not-a-number: “<value>” is not a number within ±1e30, written like 3, -0.5 or 2/3.
  not-one-of: "“<value>” is not one of: <choices>."
  nothing-asked: There is nothing to classify.
  nothing-asked@terminal: Give --query, or a second table with --test.
  nothing-asked@page: Fill in “What to classify”, or give a second table under “More options”.
  no-features: "<file>: it has no column besides the class, <target>. Add the attributes' columns, or check the file's separator."
  no-features@terminal: Check --target and --ignore too.
  no-features@page: Check “Columns to leave out” too.
  no-classes: "<file>: the class column, <target>, is empty."
  no-classes@terminal: Fill it in, or name another with --target.
  no-classes@page: Fill it in, or name another under “Class column”.
  too-many-classes: "<file>: the class column, <target>, has <count> different values, and the limit is <most>."
  too-many-classes@terminal: Name the real class column with --target.
  too-many-classes@page: Name the real one under “Class column”.
  same-column: "<file>: the column “<column>” cannot also be the actual class."
  same-column@terminal: Name the class column with --target.
  same-column@page: Name that under “Class column”.
  no-such-class: "<file>: there is no class “<cls>” in the column “<column>”, which has these: <classes>."
  no-such-class@terminal: Give --positive one of them, or name the class column with --target.
  no-such-class@page: Correct “Positive class” or “Class column”.
  not-numeric: "<file>: the column <column> does not hold numbers, and this method needs them."
  not-numeric@terminal: Leave it out with --ignore, or write its values as numbers. If it holds the classes, name it with --target.
  not-numeric@page: Name it under “Columns to leave out”, or write its values as numbers. If it holds the classes, name it as the class column.
  empty-column: "<file>: the column <column> is empty."
  empty-column@terminal: Fill it in, or leave it out with --ignore.
  empty-column@page: Fill it in, or name it under “Columns to leave out”.
  no-rows: "<file>: every row has an empty cell."
  no-rows@terminal: Fill them in, or leave out the emptiest column with --ignore.
  no-rows@page: Fill them in, or name the emptiest column under “Columns to leave out”.
  too-large: "<file>, line <line>: the number in <column> is beyond ±1e30. Use a larger unit for that column."
