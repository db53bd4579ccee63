comment: "You may edit the title, the question, the parts, their marks and the table. Then run `tutor check` on this file."
question:
  title: Working from a table
  text: Use the data below.
row: Row
target: The column to predict is <target:quoted>.
query: The query is $q$ = <at:point>, which gives <features:quoted_and> in that order.
test: "The test set is:"
testing: Testing
rest-negative: Every other class counts as negative.
codes: The numbers under <columns:quoted_and> are categories, not amounts.
percentages: "Work with each percentage as a decimal: 12% is 0.12."
more-digits: "**Rounding errors grow quickly here.** Keep at least six significant figures in your working, and go on from those values, not from your rounded answers."
asks-digits: Rounding to three places would spoil some answers, so the sheet tells students to keep six figures in their working.
written: "Wrote <file>. Read it with `<show>`, and set it with `<generate>`."
asked: "Its parts ask for: <steps>."
also: "These can be asked too: <steps>."
also@terminal: Name each with --ask, or edit the file.
replaces: A built-in problem has the id <id> too. Yours takes its place wherever its folder is used.
numbering: "<columns> only numbers the rows, so it is left out. The sheet numbers them itself."
incomplete: "Rows with an empty cell that the method needs are left out: <count> of them."
kept: The table has <rows> rows. A random <most> of them are kept for the samples.
left-out: "<step> is not asked, because <flaw>."
fixed: Every student gets this same table, and so the same answers.
few: Only about <count> different samples are fair to set, so in a larger class some students will share one.
one-sided: Nearly every student has the same answer to part <part>.
harmless:
  tie: "There is a tie at <details>. Any way of breaking it earns the marks."
  guessable: "These answers are near 0, 0.5 or 1, and could be guessed: <details>."
  mistake: "On this table these mistakes happen to earn marks in some part: <details>."
not-fair: "This table cannot make a fair question: <flaw>"
no-sample: "No sample of this table makes a fair question. The commonest reason: <flaw>"
rare: "Only <percent> of samples are fair to set, most often because <flaw>. Ask fewer steps, or take more rows."
nothing-fair: Nothing can fairly be asked of this table. <reasons>
unfair-step: "<step> cannot fairly be asked of this table, because <flaw>."
no-step: "There is no step <step> to ask. These can be asked: <steps>."
many-parts: A question has at most <most> parts.
many-rows: The table has <rows> rows, and a student can work at most <most> by hand.
many-rows@terminal: Give each student some of them with --sample N.
many-rows@page: Fill in “Rows for each student”.
many-columns: The table has <columns> columns, and a sheet holds at most <most>.
many-columns@terminal: Leave some out with --ignore.
many-columns@page: Name some under “Columns to leave out”.
bad-sample: With <rows> usable rows, a sample must have from 2 to <most> of them.
large-sample: a sample must be smaller than the table, which has <rows> rows.
no-rows: There is no table here to take a sample of.
too-large: The problem would be over 1 MB. Use fewer or shorter rows.
not-yaml: <file> cannot be a problem file, whose name ends in .yaml.
needs-out: --sample and --ask make a problem file, so they need --out NAME.yaml and no --format.
no-method: "There is no method <name>. The methods are: <methods>."
no-option: "The method has no option <name>. Its options are: <options>."
bad-option:
  tick: <name> must be true or false.
  count: <name> must be a whole number.
  table: <name> must be a list of rows, the header first.
unfair:
  one-class: Every row has the same value of <target>, so there is nothing to learn.
  long-test: The test table has <rows> rows, and a student can classify at most <most> by hand.
  open-test: A test row has a tie, or gets no prediction, so the metrics have no single answer. Leave that row out.
