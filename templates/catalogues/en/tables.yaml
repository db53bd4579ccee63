comma: ", "
and-more: <items> and <more> more
pasted: the pasted table
given-rows: the data
not-found: "<file>: there is no such file. Check its name and folder."
is-folder: <file> is a folder. Name the CSV file or workbook inside it.
is-archive: <file> is a zip that does not hold exactly one file. Unpack it and name the table inside.
empty: <file> holds no table. Check that it is the right file and that it was saved.
not-a-table: <file> is not a table that can be read. Save it as xlsx or as CSV UTF-8.
damaged-member: <file> is damaged inside its zip, and was not read. Download the zip again, or ask for that file.
damaged: <file> is damaged or incomplete, or is not a spreadsheet. Download it again, or open it and save it as xlsx.
password: <file> is protected by a password. Save a copy without one.
too-large: <file> is larger than the limit of <limit> MB. Split it, or remove what is not needed.
unpacks-too-large: <file> would unpack to more than the limit of <limit> MB. Split it, or save the table as CSV.
too-many-members: <file> holds more than the limit of <limit> files. Split it.
too-many-rows: <file> has more than the limit of <limit> rows. Split it, or use a sample of the rows.
too-many-cells: <file> spans more than the limit of <limit> cells. Delete the rows and columns that are not needed, and any stray cell far from the table.
unknown-encoding: “<encoding>” is not a known encoding. Try utf-8, gbk, big5 or cp1252.
undecodable: "<file>, line <line>: this is not <encoding> text. Save the file as CSV UTF-8."
undecodable@terminal: Or name its encoding with --encoding.
undecodable@page: Or fill in “The file's encoding”.
unencodable: <file> is in <encoding>, which cannot hold “<text>”. Save the file as CSV UTF-8.
unencodable@terminal: Or choose another name with --column.
open-quote: "<file>, line <line>: a quotation mark is not closed. Close or remove the mark."
no-such-column: "<file> has no single column called “<column>”. Its columns are: <columns>."
no-header: "<file>, line <line>: this looks like data, not column names. Add a first row that gives each column a name unlike its values."
no-rows: <file> has no rows of data under its header on line <line>. Add some, or check that it is the right file.
repeated-column: <file> has two columns called “<column>”. Rename one of them.
unnamed-column: "<file>, line <line>: “<value>” is in column <number>, which has no name. Name that column or clear it; if a cell holds a comma, put the cell in quotation marks."
all-ignored: Every column of <file> is ignored. Leave at least the class and one attribute.
not-rows: The data must be a path, a data frame, a list of dicts, or a list of rows whose first row names the columns.
not-a-number: "<file>, line <line>: “<value>” in the column “<column>” is not a number. Correct it or leave the cell empty."
not-a-number@terminal: If the column holds no measurements, name it in --categorical or --ignore.
not-a-number@page: If the column holds no measurements, name it in “Columns of codes” or “Columns to leave out”.
ambiguous-number: "<file>, line <line>: “<value>” in the column “<column>” is ambiguous: its mark could be a decimal point or separate thousands. Write the file's numbers with a decimal point and no thousands separators."
row-numbers-left-out: "<file>: the unnamed first column was taken for row numbers and left out."
sheet-read: <file> has several sheets; “<sheet>” was read.
read-as-missing: "<file>: in the column “<column>”, these were read as missing values: <values>."
lines-left-out: "<file>: these lines were taken for units, totals or remarks, and left out: <lines>."
respelt: "<file>: in the column “<column>”, these spellings were taken for the same value: <values>."
percentages: "<file>: in the column “<column>”, each percentage is read as a decimal: 12% is 0.12. A number without the sign, in a query too, is taken as it stands."
class-is-remarks: "<file>: the class is taken from the column “<column>”."
class-is-remarks@terminal: If that only holds remarks, leave it out with --ignore.
class-is-remarks@page: If that only holds remarks, name it in “Columns to leave out”.
numbers-the-rows: "<file>: the column “<column>” seems only to number the rows, but is used as an attribute."
numbers-the-rows@terminal: To leave it out, name it in --ignore.
numbers-the-rows@page: To leave it out, name it in “Columns to leave out”.
no-result: "<file>, line <line>: the formula <value> has no result. Correct it, or open the workbook in a spreadsheet and save it."
not-text: <file> has a NUL character in its first line, so it is not plain text. Save it as xlsx or CSV UTF-8.
not-text@terminal: Or name its encoding with --encoding.
not-text@page: Or fill in “The file's encoding”.
merged: "<file>, line <line>: the cell in column <number> is merged with another and cannot be filled. Unmerge it."
merged@terminal: Or name a new column with --column.
formula-in-the-way: "<file>, line <line>: the cell in column <number> holds a formula, which a mark would destroy. Clear it, or choose another column."
stray-cell: <file> reaches to row <row> and column <column>, but nearly all of those cells are empty. Delete the stray cell far from the table; Ctrl+End goes to it.
