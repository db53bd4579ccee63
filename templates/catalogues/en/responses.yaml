on-line: <text> (line <line>)
unnamed-column: column <number>
no-id-column: '<file>: no id column was found among <columns>. Head the column of student ids “id”.'
no-id-column@terminal: Or name it with --id-column.
no-id-column@page: You can name its column of ids under “If a table is read wrongly”.
no-part-columns: '<file>: no column is named after a part. Its columns are <columns>; head the answers <parts>.'
moodle-quiz: <file> holds a Moodle quiz's responses, which do not say which variant each student was given. Moodle marks those itself; to mark here, collect answer lines or a column for each part (<parts>).
repeated-part: '<file>: both “<first>” and “<second>” look like the answers to <part>. Rename or remove one of them.'
by-index: <file> is a 问卷星 export by index (按序号), in which choices and blanks appear as numbers. Download it again by text (按文本).
unknown-columns: '<file>: these columns are not parts of the assignment, and were ignored: <items>.'
recovered-ids: '<file>: each of these ids was matched to the one student it fits: <items>.'
recovered-cells: '<file>: these fractions had been turned into dates, and were recovered: <items>.'
summary: '<file>, line <line>: the row “<label>” was taken for a total or an average, and set aside. If it is a student''s, write their id there and take the table in again.'
flag:
  date: A spreadsheet seems to have turned this answer into a date (<value>); what was typed is not certain.
  time: A spreadsheet seems to have turned this answer into a time (<value>); what was typed is not certain.
  boolean: A spreadsheet turned this answer into the logical value <value>.
  error: A spreadsheet ran this answer as a formula and kept only the error <value>.
  option-number: <value> may be the number of an option in 问卷星, not the answer itself. Download the responses by text, and keep 按文本 in the name of the file.
  shifted: The row has more cells than the header, so this answer may be in the wrong column. An answer that holds a comma needs quotation marks.
  too-long: This answer is longer than <limit> characters, so it was not marked.
  given-before: An earlier table gave this answer, and it has been replaced since. It may be an old copy.
