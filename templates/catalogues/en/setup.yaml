start:
  welcome: Welcome to your course
  lead: Every student gets the same problems with their own numbers, and answers by their own link or on paper. The calculations are marked for you, with follow-through, and whatever is in doubt waits for your decision. Four steps get you started.
  steps:
    settings: Name the course
    roster: Give the roster
    work: Set the first assignment
    address: Let students in
  notes:
    settings: Check its language, and the time zone of its due times.
    roster: Upload the file from your registrar or course site, or paste the list.
    work: Choose problems from the bank, and give the marks and dates.
    address: Open the course to the network, and then hand out each student's link.
  keep-link: The address of this page is your key to the course. Bookmark it, and give it to nobody.
  look-first: Or look round first
  damaged: "**<name> has been taken out of the course, because it cannot be read.** Students cannot open it, and the term's totals wait. The other assignments go on. It comes back as soon as its files are put right."
sample:
  title: Sample course
  lead: The sample course has made-up students and four homeworks, three of them marked. It is kept apart from your course, so you can try anything there.
  make: Make the sample course
  open: Open the sample course in a new tab
  remove: Remove the sample course
settings:
  title: Settings
  course: The course
  name: Title
  language: Language of new work and of students' pages
  zone: Time zone
  note: Write the zone as a place, such as Asia/Shanghai, or as an offset, such as +08:00. If you change it, due times keep their clock time in the new zone.
  save: Save the course's settings
address:
  title: Students' address
  now: "Students' links begin with **<url>**."
  private-links: Only this computer can open the links for now.
  open-it: Let students in
  unencrypted: The server is open to the network without encryption, so use it only on a network that you trust. This computer must stay on, and its firewall must let students through.
  fixed: Whoever started the server has fixed some of this, and that cannot be changed here.
  who: Who can reach the server
  closed: Only this computer, or an HTTPS proxy that runs on it
  open: Any computer or phone on the network
  url: The address that students use, if it is another one
  url-note: Leave it empty to use this computer's own address. If your school has given the server a name, write it like https://tutor.example.edu. Links that you have already handed out keep their old beginning, so settle this first.
  save: Save the address
  saved: The address is saved, and is in use now. It is kept when the server starts again.
  locks-out: That would shut out the address by which you opened this page, so nothing was changed. Make this change in a browser on the server's own computer, with the link that it opens when it starts.
backup:
  title: Backup
  lead: A backup is one file with the roster, the assignments, all work and all marks. Students can go on working while it is made. It holds every key and every link, so keep it private, and on another computer.
  button: Make a backup
upload:
  drop: Drop files here, or choose them
  nothing: No file was chosen. Choose one, and try again.
  too-large: That is more than the <limit> MB that can be sent here at once. Send it in several parts.
  no-room: The server's disk has no room for <file>. Make room, and send it again.
  sending: Sending. Keep this page open until it has all gone.
  broken: The files did not arrive. Check your connection, and send them again. If the server is behind a proxy, that may not allow files of this size.
  if-misread: If a table is read wrongly
  id-heading: Heading of the column of ids
  encoding: The file's encoding
  automatic: Find it automatically
  encodings: {utf-8: Unicode (UTF-8), gb18030: Simplified Chinese (GBK), big5: Traditional Chinese (Big5), utf-16: Unicode (UTF-16), cp1252: Western European, cp1250: Central European, cp1251: Cyrillic, shift_jis: Japanese, euc-kr: Korean}
roster:
  title: Roster and links
  lead: Give the class list as your registrar or course site made it, as a workbook or a CSV file. If each section has its own, give them together. You will see how it was read before anything changes.
  change: Change the roster
  paste: Or paste rows from a spreadsheet, with an id and a name in each
  pasted-name: pasted list.txt
  adds: Only add these students, and keep everyone else in the class
  nothing: Choose a file or paste a list first.
  read: Read the roster
  check-title: Check the roster
  correct: Correct how it is read
  top-rows: The first rows of the file
  id_column: Column of ids
  name_column: Column of names
  section_column: Column of sections
  email_column: Column of emails
  bare: It has no headings, so its first row is a student
  column: Column <number>
  again: Read it again
  other: Give another list
  as-read: Students as they were read (<count>)
  only-first: Only the first <count> are shown.
  headings: {id: Id, name: Name, section: Section, email: Email}
  confirm: Yes, these students have left. Their work is kept, and their links stop.
  unconfirmed: Nothing was changed. Tick the box if these students really have left.
  changed: The class has changed since this page was opened, so nothing was done. Check it again.
  use: Use this roster
  done: "Students in the class: <count>."
  table: Download the links for a mail merge
slips:
  title: Slips with QR codes
  lead: Print this page, cut along the dashed lines, and hand each student their own slip.
  all: Everyone
  note: This link is yours for the whole term. Keep it to yourself.
work:
  title: Set work
  lead: Choose problems from the bank. Each student gets their own numbers. Nothing reaches students until you set it.
  no-roster: The course has no students yet. You can prepare work now, and set it once they are in.
  choose: Start a new assignment
  drafts: Not set yet
  draft: Draft
  copy: Copy
  untitled: No title yet
  count: "Questions: <count>"
  too-many-drafts: There are already <limit> drafts. Set or discard some first.
  new-title: New assignment
  amend-title: Amend the assignment
  amend-lead: Nobody's numbers change, and work that has been handed in is marked again by the new rules. To ask other problems or parts, copy this assignment under “Set work”.
  changed: This was changed on another page, so your last changes were not taken. Here it is as it stands now.
  questions: Questions
  bank: Tick problems from the bank
  add-more: Add more problems
  add: Add the ticked problems
  look: Preview
  parts: Parts
  parts-to-ask: Parts to ask
  parts-note: The parts that you tick are lettered afresh on the sheet. Their stories and numbers differ from student to student.
  marks: Marks
  marks-of: Marks for <part>
  size: "Marks: <marks> · about <minutes> min"
  total: "**Total marks: <marks>** · about <minutes> min by hand"
  up: Move up
  remove: Remove
  about: Title and rules
  dates: Dates
  dates-note: Times go by the clock of <zone>. With no dates, it opens at once and stays open until you close it.
  late: Late work
  late-note: If you leave these empty, late work is kept and waits for your decision.
  on-release: After I release the marks
  at-once: At once, part by part, as they press “Check”
  on-paper: On paper
  on-paper-note: With answer pages or lettered papers it is an exam in class. Students' links show nothing of it until you release the marks.
  more: Resits and partial marks
  no-resit: It is not a resit
  shares-note: These are the shares of a part's marks that an answer earns when it is not quite the key.
  update: Update the total
  preview: Preview as a student
  set: Set this work
  apply: Save the changes
  discard: Discard this draft
  overdue: The due time, <time>, has already passed, so whatever students hand in now is late. If that is a mistake, change it under “Amend”.
  invalid:
    time: "“<field>” needs a day, and may also have a time."
    share: "“<field>” must be a number from 0 to 100."
    title: "“<field>” can have at most 200 characters."
    instructions: "“<field>” can have at most 10,000 characters."
    weight: "“<field>” must be a number from 0 to 1,000,000."
    tries: "“<field>” must be a whole number from 1 to 100."
    other: "“<field>” has a value that cannot be used. Choose it again."
    versions: There can be from 1 to <limit> lettered papers. Leave it empty to give each student their own numbers.
    how-many: Add from 1 to <limit> problems.
    no-parts: Tick at least one part of question <number>, or remove the question.
    mark: The marks for <part> must be a number above 0, and at most 1,000.
    late-without-due: Work can be late only if it has a due day. Give one, or empty the fields for late work.
    until-before-due: The last day for late work is before the due time. Correct one of them.
    opens-after-due: It would open after it is due. Correct one of the two.
    cap-without-resit: Only a resit has a highest mark. Say what it is a resit of, or empty that field.
fields:
  title: Title
  instructions: Instructions for students
  language: Language of the sheets
  weight: Weight in the term's total
  opens: Opens on
  opens_time: Opens at (00:00 if empty)
  due: Due on
  due_time: Due at (23:59 if empty)
  penalty: Penalty for each day (%)
  until: Last day for late work
  until_time: Until (23:59 if empty)
  feedback: When students learn what is right
  tries: Tries at each part, if at once
  answer_page: Print answer pages, to be scanned and marked
  versions: Number of lettered papers, if any
  paper: Paper size
  replaces: It is a resit of
  cap: Highest mark for the resit (%)
  follow_through: Follows from their own slip (%)
  imprecise: Rounded too roughly (%)
  method: Right method, wrong value (%)
table:
  title: Set your own table
  lead: Give a table, such as one from your textbook, and choose what to ask about it. It becomes a problem of this course, with a key, a solution and follow-through.
  name: Title of the problem
  sample: Rows for each student
  sample-note: With a number of rows, each student gets their own rows of the table. With none, everyone gets all of it.
  find: See what can be asked
  steps: Steps to ask
  none-ticked: Tick at least one step.
  again: Preview these steps
  set: Set work with this problem
  later: It is also kept among the problems that you can add to other work.
own:
  title: Your own problems (<count>)
  note: A problem that you delete is no longer offered. Work that has been set with it does not change.
  remove: Delete
  in-draft: This problem is in a draft. Remove it from that draft first, or discard the draft.
copy:
  title: Copy earlier work
  lead: A copy has the same problems, marks and rules, with new numbers. You can change anything before you set it.
  of: From this course
  button: Copy it
  drop: Or drop last term's backup or assignment files here
  from-file: Copy from the files
  not-one: <file> is not an assignment file or a backup that can be read. Give the zip that “Make a backup” made, or an assignment's settings file.
  no-dates: This is a copy. Its dates were left behind, so give new ones.
preview:
  student: Sample student
  drawn: "**This is a preview,** with numbers that were drawn just for it. Nothing typed here is kept. Close this tab to go back to the form."
  own: "**This is a preview** of a real sheet. Nothing typed here is kept, and the student is not told."
  whose: Student's id
  paper: Letter of the paper
  sheet: Show the sheet
remove:
  title: Remove this assignment
  lead: An assignment that was set by mistake can be removed, until someone hands in or is given a mark.
  confirm: Yes, take it away from the students, with any answers that they have not handed in
  button: Remove it
  unconfirmed: Nothing was removed. Tick the box to confirm it.
  busy: Something is still being done for this assignment. Let it finish, and try again.
  has-work: This assignment has work or marks, so it cannot be removed. To leave it out of the term's total, give it a weight of 0.
  has-resit: <name> is a resit of this assignment. Remove or change that first.
files:
  title: Papers, solutions and pools
  make: Prepare
  names:
    preview: One student's sheet
    papers: Papers to print
    answer-pages: Answer pages alone
    class-page: One file for the course site
    sheets: A file for each student
    solutions: Worked solutions
    key: Key
    responses: Table for answers on paper
    settings: Settings file
  notes:
    preview: See it on the screen as they will, or see its solution.
    papers: One PDF with every paper. Print it on both sides.
    answer-pages: They are also among the papers. Print these if one is spoilt.
    class-page: A student downloads it, types their id, and saves an answer file.
    sheets: A zip of sheets to send out, which can be answered offline.
    solutions: One PDF with every paper's working. Keep it to yourself.
    key: One PDF with the short answers, for marking by hand.
    responses: Type the answers into it, and give it under “Take work in”.
    settings: Keep it to copy this assignment into another course.
  pool: A pool for Moodle or Canvas
  pool-note: The site draws each student's numbers from the pool, and marks the quiz itself. Those marks do not come back here.
  copies: Variants of each problem
  by-part: In Canvas, give everyone each part once, with its own marks
  for: Prepare for <site>
take-in:
  title: Take work in
  lead: "Work that students hand in by their links is already here. Give anything else as you received it:"
  scans: "**Scans or photos** of the answer pages, as PDFs, pictures or a zip, in any order."
  form: "**A form's export,** as a workbook or a CSV file."
  zip: "**A course site's zip** of answer files, or the files themselves."
  table: "**Answers that you typed in** from paper. The table for them is under"
  note: You can send up to <limit> GB at once. Sending the same file twice changes nothing.
  button: Take it in and mark it
  earlier: Taken in lately
  done: "New hand-ins or pages: <new>. Taken in before: <known>. Waiting for your review: <waiting>."
gradebook:
  title: Gradebook
  lead: Give your registrar's sheet, or the gradebook that Canvas, Moodle or Blackboard exports. You get back a copy with the marks filled in. With no file, you get a new workbook.
  drop: Drop the sheet here, or choose it
  which: Marks of
  term: The whole term
  column: Column for the total
  out-of: That column is out of
  column-note: If you leave these empty, the column and its maximum are looked for in the file, and a missing column is added.
  total-only: Fill in only the term's total, and no column for each assignment
  include-pending: Fill in an assignment's marks even where some answers still wait for me
  each: Columns for each assignment of the term
  column-of: Column for <title>
  out-of-of: Its maximum for <title>
  button: Fill in the marks
  suffix: marks
jobs:
  title: Long jobs
  progress: Progress
  too-many: <limit> jobs are already waiting. Let some finish, and try again.
  may-leave: You can close this page. The work goes on, and the course's page leads back here.
  look-again: See how far it is
  resumed: It was interrupted when the server stopped, and has gone on since.
  failed: That could not be done.
  stopped: This stopped before it was finished. What it had stored is kept, and trying again does only the rest.
  states: {waiting: Waiting to start, running: Working, done: Done, failed: Not done, stopped: Stopped}
  kinds:
    course: Updating the course
    set: Setting work
    amend: Amending work
    handout: Preparing a file
    pool: Preparing a pool
    take-in: Taking work in
    gradebook: Filling in the gradebook
    backup: Making a backup
    sample: Making the sample course
  done:
    course: The course is up to date.
    set: The work is set.
    amend: The changes are saved.
    handout: The file is ready.
    pool: The pool is ready to import.
    take-in: The files have been taken in and marked.
    gradebook: The gradebook is ready. It has the marks as they were at the time above, so check it before you import it.
    backup: The backup is ready. Download it, and keep it on another computer.
    sample: The sample course is ready.
  next:
    download: Download
    again: Try again
    dismiss: Clear this from the list
    set: Set work
    links: See the students' links
    review: Review what waits
    assignment: Open the assignment
    form: Back to the form
    take-in: Take in more
    files: Papers and solutions
