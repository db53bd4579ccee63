one-student: 1 student
students: <count> students
student: <name> (<id>)
read: "Read <students> from <file>, with ids from “<ids>” and names from “<names>”, such as: <first>."
read-ids: Read <students> from <file>, with ids from “<ids>” and no names.
read-bare: "Read <students> from <file>, a list with no header, of ids and names such as: <first>."
read-bare-ids: Read <students> from <file>, a list of ids with no header.
no-id-column: "<file>: no column of student ids was found among <columns>. Head that column “id”."
no-id-column@terminal: Or name it with --id-column.
no-students: <file> lists no students under its header. Check the file.
no-students@terminal: You can name the column of ids with --id-column.
lost-digits: "<file>, line <line>: a spreadsheet has rounded the id to <id>, and its digits are lost. Download the list again and use it without saving it in a spreadsheet."
shared-id: "<file>, lines <first> and <second>: the id <id> belongs to two people (<names>). Correct one."
shared-id@terminal: Or choose another column with --id-column.
stand-in: "<file>: these students have no id, and are kept under their login or email: <items>."
no-id: "<file>: these people have no id, login or email, and were left out: <items>. Give them ids and try again."
not-students: "<file>: left out as staff or test accounts: <items>."
repeated: "<file>: listed more than once, and counted once: <items>."
other-sheets: "<file>: these students are only on later sheets of the workbook, and were included: <items>."
emails-only: "<file> has no student numbers, so email addresses serve as ids. It does not say who is a student: any staff in it are included."
short-ids: "<file>: these ids are shorter than the others and may have lost leading zeros; they are kept as written: <items>."
passed-over: "<file>: these were taken for remarks or totals, not students: <items>."
