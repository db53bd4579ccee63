done: "Wrote <file>. Next: check it, then import it into your course site."
filled: The marks go in the column “<column>” of <file>.
scaled: The totals, out of <ours>, were scaled to “<column>”, which is out of <theirs>.
added: <file> has no column for “<column>”, so one was added, out of <maximum>.
added@terminal: To fill an existing column instead, name it with --column.
added@page: To fill an existing column instead, name it under “Column for the total”.
added-to-blackboard: <file> has no column for “<column>”, so one was added, out of <maximum>. Blackboard will import it as text worth 0 points; to avoid that, create the column there first and download the gradebook again.
no-mark: "<file>: these students have no mark, and their cells were left as they were: <items>."
not-listed: "<file> does not list these students, so their marks are not in it: <items>."
excused: "<file>: these students are excused (EX), and stay so: <items>."
replaced: "<file>: these earlier marks were replaced: <items>."
held-back: "These totals still wait for you, and were left out: <students>."
held-back@terminal: Settle them, or add --include-pending.
included: "These totals were exported although some answers still wait for you: <students>."
renamed: The copy is not in the format that the name <file> suggests, so it is called <new>.
no-marks: There are no marks in “<title>” yet.
no-marks@terminal: Take in the answers with `tutor grade` first.
suffix: "<file>: a gradebook is written as .csv, .tsv, .txt, .xls or .xlsx. Change the suffix."
same-file: <file> already exists, and is the file to copy. Give the copy another name.
no-maximum: "<file> does not say what the column “<column>” is out of, so the totals, out of <ours>, cannot be scaled to it."
no-maximum@terminal: Give the column's maximum, as your course site shows it, with --out-of N (in Python, out_of=N).
no-maximum@page: Give its maximum, as your course site shows it, under “That column is out of”.
other-maximum: "<file> says that “<column>” is out of <stated>, not <given>. Leave out the maximum that you gave, or download the file again."
bad-maximum: A column cannot be out of <given>. Give a number above 0.
nobody-found: <file> lists none of the marked students (<students>). Check that it is this class's file.
nobody-found@terminal: You can name its column of ids with --id-column.
nobody-found@page: You can name its column of ids under “If a table is read wrongly”.
no-emails: <file> has emails and no ids, and the assignment does not know the emails of its students (<students>).
no-emails@terminal: Give `tutor course`, or for a lone assignment `tutor generate`, a roster that has both ids and emails. Or use a file that has ids.
several-columns: "<file>: more than one column could take the marks: <columns>."
several-columns@terminal: Give one in full with --column.
several-columns@page: Give one in full under “Column for the total”.
not-for-marks: "<file>: the column “<column>” cannot take marks."
not-for-marks@terminal: Name another, or a new one, with --column.
not-for-marks@page: Name another, or a new one, under “Column for the total”.
headings:
  id: Student ID
  name: Name
  section: Section
  total: Term total
  other-totals: Coursework, Coursework total, Weighted total
filled-total: The term's total goes in the column “<column>” of <file>.
filled-columns: "<file>: these assignments go in these columns: <items>."
added-columns: "<file> lacks these columns, so they were added: <items>."
added-columns@terminal: To fill an existing column instead, use --assignment-column. To leave them out, add --total-only.
added-columns@page: To fill existing columns instead, name them under “Columns for each assignment of the term”.
unscaled: "<file> does not say what these columns are out of, so their marks are not scaled: <items>."
unscaled@terminal: To scale one, use --assignment-out-of.
as-percentage: <file> does not say what “<column>” is out of, so the term's total is written out of 100.
as-percentage@terminal: For another maximum, add --out-of N.
total-in-canvas: Canvas treats “<column>” as one more assignment. Set it there not to count towards the final grade, or the work counts twice.
one-column-twice: "<file>: the column “<column>” would take two different sets of marks."
one-column-twice@terminal: Give one of them another with --assignment-column.
held-in: "These marks in <name> still wait for you, and were left out: <students>."
waits:
  pending: "<name> holds back the totals of those who have work in its review list: <students>."
  joined-late: "<name> holds back the totals of those who joined after it was due. Excuse them, give them more time or give a mark: <students>."
  open: "<name> is still open for these students, so its marks are not in their totals yet: <students>. They count once it is closed or past their due time."
  no-roster: "<name> holds back the totals of those who have no paper in it under this id: <students>. Join two ids that are one student's, or give the course a roster, and then a missed paper counts as 0."
  no-work-yet: <name> holds back the totals, since none of its work has been taken in yet.
no-such-assignment: "There is no assignment called “<name>” here. The assignments are: <names>."
only-for-a-term: <folder> is one assignment, so it has one column. Settings for several columns need the course's folder.
done-new: Wrote <file>.
