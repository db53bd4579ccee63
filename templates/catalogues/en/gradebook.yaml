done: "Wrote <file>. Next: check it, then import it into your course site."
filled: The marks go in the column “<column>” of <file>.
scaled: The totals, out of <ours>, were scaled to “<column>”, which is out of <theirs>.
added: <file> has no column for “<column>”, so one was added, out of <maximum>.
added@terminal: To fill an existing column instead, name it with --column.
added-to-blackboard: <file> has no column for “<column>”, so one was added, out of <maximum>. Blackboard will import it as text worth 0 points; to avoid that, create the column there first and download the gradebook again.
no-mark: "<file>: these students have no mark, and their cells were left as they were: <items>."
not-listed: "<file> does not list these students, so their marks are not in it: <items>."
excused: "<file>: these students are excused (EX), and stay so: <items>."
replaced: "<file>: these earlier marks were replaced: <items>."
held-back: "These totals still wait for you, and were left out: <students>."
held-back@terminal: Settle them, or add --include-pending.
included: "These totals were exported although some answers still wait for you: <students>."
renamed: The copy is not in the format that the name <file> suggests, so it is called <new>.
no-marks: <folder> holds no marks yet.
no-marks@terminal: Take in the answers with `tutor grade` first.
suffix: "<file>: a gradebook is written as .csv, .tsv, .txt, .xls or .xlsx. Change the suffix."
same-file: <file> already exists, and is the file to copy. Give the copy another name.
no-maximum: "<file> does not say what the column “<column>” is out of, so the totals, out of <ours>, cannot be scaled to it."
no-maximum@terminal: Give the column's maximum, as your course site shows it, with --out-of N (in Python, out_of=N).
other-maximum: "<file> says that “<column>” is out of <stated>, not <given>. Leave out the maximum that you gave, or download the file again."
bad-maximum: A column cannot be out of <given>. Give a number above 0.
nobody-found: <file> lists none of the marked students (<students>). Check that it is this class's file.
nobody-found@terminal: You can name its column of ids with --id-column.
no-emails: <file> has emails and no ids, and the assignment does not know the emails of its students (<students>).
no-emails@terminal: Run the same `tutor generate` command again with a roster that has both ids and emails, or use a file that has ids.
several-columns: "<file>: more than one column could take the marks: <columns>."
several-columns@terminal: Give one in full with --column.
not-for-marks: "<file>: the column “<column>” cannot take marks."
not-for-marks@terminal: Name another, or a new one, with --column.
