notice: 'Note: <notice>'
between: ', '
and-more: <items> and <more> more
titles:
  history: '<title>: history of the marks'
  sheet: <title>
  solution: '<title>: worked solutions'
  feedback: '<title>: feedback'
  key: '<title>: key'
  answer-page: '<title>: answer page'
  paper: <title> to paper <version>
  review: '<title>: for review'
  report: '<title>: class report'
headings:
  id: id
  name: name
  version: version
  student: student
  question: Q<number>
  part: part
  answer: answer
  answers: answers
  exact: exact value
  accepted: accepted
  wrong: common wrong values
  typed: typed
  key: key
  why: why it is here
  mark: mark
  marks: marks
  mark-now: mark now
  new-mark: new mark
  comment: comment
  total: total
  out-of: out of
  pending: pending
  review: review
  state: do not edit
  penalty: late penalty
folder:
  none: <folder> holds no assignment.
  none@terminal: Check the folder's name, or make one with `tutor generate`.
  unfinished: '<folder>: making this assignment was interrupted.'
  unfinished@terminal: Run the same `tutor generate` command again to finish it.
  newer: '<file>: this was made by a newer version of Stepwise Tutor. Upgrade the program to open it.'
  damaged: <file> is damaged or has been edited, and cannot be read. Restore it from a backup.
  busy: '<folder>: something else is still writing here. Let it finish, and then try again.'
records:
  missing: <file> is missing; it holds the submissions and your decisions. Restore it from a backup.
  missing@terminal: To start with no records instead, move graded and links.csv out of the folder, and run `tutor generate --out` on it.
  failed: '<file>: <cause>. Nothing stored earlier was changed. Check that the disk has room and that you can write to the folder; if the file is damaged, restore it from a backup.'
  empty: <file> is empty, but should hold the submissions and your decisions. Restore it from a backup. Nothing was changed.
  another: <file> belongs to another assignment. Put this assignment's own back. Nothing was changed.
  bad-row: one of its rows is damaged
no-such:
  student: <folder> has no student “<id>”. Give an id from the roster, such as <example>.
  name: '<folder>: “<name>” is a name. Give the student''s id instead: <ids>.'
  sitter: <folder> holds no answers from “<id>”. Take in their row of the response table first.
  paper: <folder> has no paper “<id>”. Give its letter, such as <example>.
  part: <folder> has no part “<part>”. Its parts are <parts>.
file:
  due: Write the time as 2027-03-15 23:59, or with its zone as 2027-03-15 23:59 +08:00.
  no-folder: There is no folder <folder>. Give its path from where this file is.
  marks: <id> has <parts> parts. Give one number for its total, or a list with a mark for each part.
  zone: “<zone>” is not a time zone. Write a name such as Asia/Shanghai or Europe/Berlin, or an offset such as +08:00.
sheet:
  title: Classification exercises
  due: '**Due:** <due>'
  late: Late work loses <penalty> of its marks for each day, or part of a day.
  late-until: Late work is taken until <until>. It loses <penalty> of its marks for each day, or part of a day.
  grace: Late work loses no marks.
  grace-until: Late work is taken until <until>, and loses no marks.
  cap: This is a resit. The better of your two results counts, and this one can give at most <cap>.
  at-once: 'Answer on your own link, and press **Check** to have each part marked. Tries for a number or a tree: <tries>; for a choice: 1. The last try counts.'
generate:
  working: Writing sheets
  too-many: An assignment can have at most <students> students or <versions> versions. Split the class.
  too-many-problems: An assignment can have at most <limit> problems. Split it in two.
  not-a-folder: <folder> is a file. Name a folder.
  another: <folder> holds another assignment (<difference>), which is never replaced. Choose another folder.
  in-the-way: <folder> holds no assignment, but already has “<name>”, which would be written over. Choose another folder.
  differs:
    problems: it has other problems
    seed: it has another seed
    language: it is in another language
    papers: it has lettered papers
    students: it has a sheet for each student
    parts: it sets other parts
  left: 'These students are not on this list, and keep their sheets: <students>.'
  renamed: 'These students'' names were updated: <students>.'
  respelt: 'These ids were taken for students who already have sheets: <students>.'
  damaged-pdf: <file> is damaged, so the class's print file cannot be made. Delete it and try again; it will be written with the same numbers.
  ran-out: Question <number> (<id>) ran out of different numbers, so <sheets> sheets share theirs with another.
  responses-kept: <file> has been edited or is open, and was left alone. A blank table for the whole class is in <new>; both will be marked.
  made: 'Made <folder>. Sheets: <sheets>; questions: <questions>; marks: <marks>.'
  extended: 'Added to <folder>. New sheets: <added>, making <sheets>. Nobody else''s has changed.'
  unchanged: '<folder> is complete, and nobody''s questions have changed. Sheets: <sheets>.'
  files:
    sheets: '  <file>: to hand out'
    solutions: '  <file>: the worked solutions; keep these back'
    class: '  <file>: one file to post for the whole class'
    print: '  <file>: every sheet, to print double-sided'
    answer-pages: '  <file>: the answer pages alone'
    print-solutions: '  <file>: every worked solution'
    key: '  <file>: the answers, for marking by hand'
    responses: '  <file>: a blank table for the answers'
  next: 'Next: hand out the sheets. When the answers are in, run `<command> FILE`, where FILE is a table, a folder or a zip.'
  next-papers: 'Next: hand out the papers. Type each student''s id, version and answers into the table, then run `<command>`.'
  next-alone: 'Next: open <sheet>, work it, and type your answers with `<command>`.'
  one-source: Give problems, or a topic, or one assignment file, and only one of these.
  one-class: A number of copies cannot be given together with a roster or a number of versions.
  nobody: There is nobody to make a sheet for. Give at least one student, copy or version.
  no-such-format: “<format>” is not one of html, pdf, markdown.
  no-such-language: “<language>” is not one of en, zh.
  edited-kept: 'These files may have been edited, so they were left alone and still show the old name or settings: <files>. Delete any of them and generate again to have it written afresh, with the same numbers.'
  amended: 'Amended <folder>. Sheets: <sheets>; questions: <questions>; marks: <marks>. Nobody''s numbers have changed.'
intake:
  line: <file>, line <line>
  no-files: <folder> has no files in it. Check its name.
  our-own: <file> was written by the tutor and holds no students' answers.
  our-own@terminal: To take in edited marks, use `tutor override --from`.
  not-answers: <file> is not an answer file saved from a sheet. If it is a table of your own, take it in by itself.
  too-long: '<place>: the answer to <part> is longer than <limit> characters, so the submission was not taken in. Shorten it.'
  no-rows: <file> has no answers in it.
  passed-over: <file> has been filled in, but not taken in.
  passed-over@terminal: To take it in, run `tutor grade` again with no FILE.
  all-blank: <file> has every answer blank, and does not count as a submission.
  nothing: Every answer is blank, so nothing was handed in.
  none-usable: <first> None of the other files (<others>) could be used either.
  own-row-only: <file> was uploaded by <id>, so only that student's own row was read.
  newer-answers: You have typed other answers to <parts> somewhere else since this page was opened, so nothing was handed in.
notices:
  queries: 'These students have queried a mark. Reply in the browser: <students>.'
  detail: <id> (<detail>)
  unfinished: Adding to <folder> was interrupted, so its newcomers are not here yet.
  unfinished@terminal: Run `tutor generate` again to finish.
  unused-matches: 'No answers came under these ids, so nothing was matched for them: <students>.'
  accepted: 'Answers that now count: <students>.'
  refused: 'Answers that were set aside: <students>.'
  still-aside: 'These rows are the same as ones that you set aside, so they do not count: <students>.'
  still-aside@terminal: To count them, run `tutor grade` with --accept ID.
  still-aside@page: To count them, undo that ruling in the review list.
  duplicates: 'Handed in more than once; the latest counts: <students>.'
  late: 'Late, and waiting for you: <students>.'
  late@terminal: Run `tutor grade` with --accept-late or --refuse-late, or with --accept ID or --refuse ID.
  changed: 'These answers have changed since you set their marks, so your marks were not applied: <students>. Override them again, or remove the override.'
  flagged: 'These answers may not be as they were typed, so they wait for you: <students>.'
  written: 'Written answers that wait for you: <students>.'
  unreadable: 'These answers could not be read, and wait for you: <students>.'
  unreadable@terminal: To give them all 0, run `tutor grade` with --zero-unreadable. If they look garbled, take the file in again with --encoding gbk.
  doubtful: 'These scanned answers are doubtful, or depend on one that is, and wait for you: <students>.'
  doubtful@terminal: Confirm them in the browser with `tutor serve`, or list them with `tutor readings`.
  twice: 'Scanned twice; the first scan counts until you choose: <students>.'
  twice@terminal: Run `tutor grade` with --refuse no.N to keep the first, or with --accept no.N to count the second.
  missing: 'An answer page is missing: <students>.'
  missing@terminal: Scan it, or run `tutor grade` with --blank ID if it was not handed in.
  no-page: 'No answer page has come in (<count>), so no mark; check that these students were absent: <students>.'
  counted-blank: 'The missing pages now count as blank for: <students>.'
  blank-pages: 'Blank sides that were passed over (<count>): <students>.'
  unused-pages: 'Unused answer pages that were passed over (<count>): <students>.'
  replaced-pages: 'These pages could not be located, but a good scan of each is held: <students>.'
  empty-pages: 'These students have an answer page with nothing written on it, which counts as blank: <students>.'
  left-pages: 'These students have left the class, so their pages are kept but not counted: <students>.'
  absent: 'Nothing handed in (<count>), so no mark: <students>.'
  regraded: 'Marks changed: <students>.'
  table-kept: <file> has been edited or is open, and was left alone. The current marks are in <new>, until you delete or rename the other.
  unmatched: 'Kept until you say whose they are: <students>.'
  unmatched@terminal: Run `tutor grade` with --match TYPED=ID or --match no.N=ID, or with --accept-unmatched or --refuse-unmatched.
  unusable: 'Could not be marked, and waiting for you: <students>.'
  unusable@terminal: Take in a good copy, or run `tutor grade` with --refuse no.N or --refuse-unmatched.
  paper: 'Waiting until you say which paper they sat: <students>.'
  paper@terminal: Correct the table, or run `tutor grade` with --paper ID=LETTER.
  time: 'Waiting for you, since the time is not certain: <students>.'
  time@terminal: Run `tutor grade` with --dates day-first or --dates month-first, or with --accept-late or --refuse-late.
  undone: 'Your last ruling was taken back for: <students>.'
  nothing-waits: 'There was nothing to rule on from these students: <students>.'
  nothing-waits@terminal: To set aside a file that was taken in by mistake, use --refuse FILE.
  no-owner: 'These still wait, since they have no answers or no one likely owner: <students>.'
  settled-since: 'These were settled after this page was opened, and were left as they are: <students>.'
  zeroed: 'Unreadable answers now have 0 for: <students>.'
  outdated: 'The answers or marks of these students have changed since the table was made, so their rows were skipped: <students>. Edit the newest table, and leave its last columns as they are.'
  stale: 'These marks were set before and have since been changed, so their rows were skipped: <students>.'
  stale@terminal: To take the table's marks anyway, add --replace.
  conflict: 'These rows conflict with a mark that was already set by hand, and were skipped: <students>.'
  conflict@terminal: To take the table's marks anyway, add --replace.
  penalised: 'Marks lost for lateness: <students>.'
  route: 'This homework is marked as students go, but these answers came another way, and wait for you: <students>.'
  route@terminal: Run `tutor grade` with --accept ID or --refuse ID, or with --accept-late or --refuse-late for all.
  joined: 'Joined (<count>): <students>.'
  returned: 'Came back, with their earlier work: <students>.'
  left: 'Left (<count>); their work is kept: <students>.'
  renamed: 'Names corrected: <students>.'
  moved: 'Sections changed: <students>.'
  new-email: 'Emails changed: <students>.'
  respelt: 'These ids were taken for students who are already in the class: <students>.'
  not-on-roster: 'These students of it are not on the roster, so their work is kept but not counted: <students>.'
  still-extended: 'These students have extensions, and see nothing until their own time: <students>. Until then, nobody sees the keys that classmates share.'
feedback:
  shared: 'Some classmates may still hand in, and they share these parts with you: <parts>. Their solutions will appear here once everyone has finished.'
  shared-part: Some classmates may still hand in, and they share this part with you. Its mark and answer will appear here, and in your total, once everyone has finished.
  shared-total: 'This total leaves out these parts until every classmate has finished: <parts>.'
  points: 'Your answer made these points:'
  total: 'Total: <total> out of <out_of>'
  dropped: <part> Dropped for everyone, and not counted
  late: 'These answers came late, and count only if your teacher accepts them: <parts>.'
  waiting: 'Your teacher has yet to look at these, so the total may change: <parts>.'
  refused: 'Your late answers to these parts were not accepted: <parts>.'
  refused-title: '<part> Late, and not accepted: 0 / <out_of>'
  refused-answer: Your answer “<typed>” came late, and your teacher did not accept it.
  doubt: Something that may be yours could not be marked yet. Your teacher will look at it, so the total may change.
  penalty: 'Days late: <days>. That costs <share> of the <earned> marks that you earned, which is <penalty>.'
  late-better: Even so, your late answers give you more than those that were in time, so they count.
  in-time-better: You also handed in late. After their penalty those answers give you no more, so these count, which were in time.
review:
  empty: Nothing needs you.
  how: To set marks, fill in “new mark” on the review sheet of marks.xlsx and take it in with “tutor override DIR --from FILE”. For one mark, use “tutor override DIR ID PART MARK”.
  part: Part <part>
  model: Model answer and rubric
  why:
    late: It came late, at <time>.
    changed: You set a mark when the answer was “<detail>”. It has changed since, so your mark is not applied.
    flagged: <detail>
    written: A written answer.
    unreadable: No single answer could be read.
    at: '<place>: <doubt>'
    no-time: <place> has no trusted time, and was taken in after hand-in had ended, at <time>.
    unread-time: '<place>: the time “<stamp>” cannot be read.'
    two-dates: '<place>: “<stamp>” can be read with the day or the month first, and the mark depends on which.'
    vague-time: '<place>: “<stamp>” does not give the hour or the time zone for certain, and the mark depends on it.'
    no-paper: The version is missing, or is not one of the papers.
    other-paper: It was entered as paper <entered>, but the answers fit paper <fits>.
    after-until: It came at <time>, after the last day for late work.
    saw-solution: It came at <time>, after this student could see the solution.
    other-route: It was not checked on the student's link, but came from <place> at <time>.
  kinds:
    unmatched:
      title: Whose answers are these?
      how: To say whose they are, run “tutor grade DIR --match no.N=ID”, or correct the table and take it in again. “--accept-unmatched” counts each for the one student named beside it, and “--refuse no.N” sets one aside.
    unusable:
      title: Handed in, but not usable
      how: Take in a good copy, or set one aside with “tutor grade DIR --refuse no.N”. “--refuse-unmatched” sets aside all of these, and all answers of doubtful owners.
    twice:
      title: Pages scanned twice
      how: “tutor grade DIR --refuse no.N” keeps the first scan, and “--accept no.N” counts this one instead.
    missing:
      title: Missing answer pages
      how: Scan the page and take it in. If it was not handed in, run “tutor grade DIR --blank ID”.
    paper:
      title: Which paper was sat?
      how: Correct the version in the table and take it in again, or run “tutor grade DIR --paper ID=LETTER”.
    time:
      title: Times that are not certain
      how: “tutor grade DIR --dates day-first” or “--dates month-first” settles every date that reads two ways. The rest are accepted or refused like late answers, with “--accept ID” or “--refuse ID”.
    late:
      title: Late answers
      how: To count them all, run “tutor grade DIR --accept-late”; for one student, “--accept ID”. “--refuse-late” and “--refuse ID” set them aside, and “--undo ID” takes a ruling back.
    route:
      title: Answers that did not come through Check
      how: They are accepted or refused like late answers, with “tutor grade DIR --accept ID” or “--refuse ID”.
  not-saved: These were not saved. Everything else was.
  you-typed: 'For <id> <part> you typed the mark <mark> and the comment: <comment>'
  you-typed-unnamed: 'For <part> you typed the mark <mark> and the comment: <comment>'
  paper: Paper sat
  owner: Student's id
  ruled: Undo a mark, a ruling or a reply
  outcomes:
    decision: Counted as paper <letter>.
    paper: A missing page was counted as blank.
    accepted: 'Accepted: the work of <time>.'
    refused: 'Not counted: the work of <time>.'
    matched: 'Given to this student: <place>.'
    dated: 'Read as <time>: <place>.'
  buttons:
    save: Save
    give: Give to this student
    count-for: Count for <id>
    accept: Accept
    refuse: Refuse
    set-aside: Set aside
    accept-all: Accept all
    refuse-all: Refuse all
    count-all: Count each for the student named
    set-all-aside: Set all aside
    day-first: The day comes first
    month-first: The month comes first
    zero: Give 0 to every unreadable answer (<count>)
    undo: Undo
grade:
  working: Marking
  taken-in: 'New submissions taken in: <count>.'
  taken-in-and-known: 'New submissions taken in: <count>. Already held: <known>.'
  nothing: No answers have been handed in yet. Fill in <file> and run `<command>`, or add a table, a folder or a zip to that command.
  done: Marked <count> of <students>. Each student's feedback page, marks.xlsx and marks.csv are in <folder>.
  next-review: Some answers need you. Open <file>, and set marks with `<command> ID PART MARK`.
  next: 'Next: `<command>` shows what to reteach.'
  unchanged: 'Students whose marks are as before: <count>.'
  unchanged@terminal: Add --all to see them.
key:
  working: Solving
  written: (see the solution)
  legend: Square brackets give the accepted range. A value just outside it may come from another honest order of working, so look at the working. The values after ≠ come from common mistakes.
  next: The working is in <folder>. To mark answers, run `<command> FILE`.
  next-no-solution: To mark answers, run `<command> FILE`.
answer:
  whose: <folder> has several sheets. Say whose you are answering, as in `<command>`.
  how: Type each answer and press Enter. Enter alone leaves a part as it is; Ctrl-C stops, and keeps what you have typed.
  stopped: Stopped. What you typed is kept; run `<command>` to go on.
  nothing: No answers were typed. Run `<command>` when you are ready.
  late: Your answers are kept, but they wait for the teacher. They count once the teacher runs `<command>`.
  next: This feedback is saved as <feedback>, and the full working is in <solution>. To change an answer, run `<command>` again.
  next-no-solution: This feedback is saved as <feedback>. To change an answer, run `<command>` again.
override:
  not-a-mark: '<place>: “<mark>” is not a mark. Write a number, such as 1 or 0.5.'
  range: '<place>: <part> is out of <out_of>, so it cannot have <mark>. Give a mark from 0 to <out_of>.'
  dropped: '<place>: <part> has been dropped, so it has no mark.'
  dropped@terminal: Restore it first with `tutor drop --undo`.
  long-comment: '<place>: the comment on <part> is longer than <limit> characters. Shorten it.'
  none: '<folder>: <id> has no override on <part>, so there is none to remove.'
  no-columns: <file> has no table of marks. Head its columns id, part, mark and comment, or id, Q1, Q2 and so on, or edit a copy of marks.xlsx.
  unknown-id: '<place>: there is no student “<id>”. Correct or delete the row; no mark was changed.'
  unknown-part: '<place>: there is no part “<part>”. Correct or delete the row; no mark was changed.'
  twice: '<place>: <id> is given two different marks for <part>. Keep one of them; no mark was changed.'
  set: <id> now has <mark> out of <out_of> for <part>.
  removed: <id> has the automatic mark for <part> again.
  many: 'Marks set from <file>: <count>.'
  next-waiting: '<folder> is up to date. Things that still wait for you: <count>; they are listed in review.html there.'
  next: '<folder> is up to date, and nothing waits for you. Next: `<command> --into FILE --out FILE`.'
  changed: The answer of <id> to <part>, or its mark, has changed since this page was opened. Look at it again.
  shared: The whole question was given <total> out of <out_of>, and this is the part's share.
  no-mark: '<place>: a mark is needed, also for a comment.'
drop:
  done: 'Dropped for everyone: <parts>. The feedback and the marks are up to date. To change your mind, run `<command>`.'
  undone: 'Counted again: <parts>. The feedback and the marks are up to date. Next: `<command>`.'
close:
  done: Closed. Work done from now on is kept, but waits for you; `<command>` counts it. What you type into responses.xlsx still counts.
  reopened: Open again. Answers that came while it was closed still wait for you; `<command>` counts them.
  hidden: It had been released. Its marks and solutions are hidden again, and new work from anyone who could see them waits for you.
  overdue: The due time has passed, so new answers will still be late. Change it in the assignment file and run `tutor generate` again.
as-written: <text>
doubts:
  broken-line: There is no whole answer line here; it is cut short or changed. Ask the student to save or copy it again.
  newer: This was made by a newer version of Stepwise Tutor. Upgrade the program and take it in again.
  another-assignment: These answers were saved from another assignment. Ask for those from this assignment's sheet.
  unknown-id: No student has the id “<id>”.
  no-id: These answers have no id.
  lost-digits: A spreadsheet has rounded the id to <id>. The form's original export has it in full.
  ambiguous-id: The id “<id>” fits more than one student.
  other-name: The id “<id>” is one student's, and the name “<name>” is another's.
  other-uploader: <name> handed this in, but it was saved from the sheet of <id>.
  unknown-uploader: This was saved from the sheet of <id>, but the site says that “<name>” handed it in, and the roster has no such name.
  two-uploaders: “<name>” handed this in as <id>, and the site's other files disagree about who that is.
  others-rows: <name> uploaded a table that has no row of their own.
  set-aside: You set these answers aside.
  summary: The row “<id>” was taken for a total or an average.
  moved: These answers came under the id <id>, but the table now gives them to <other>.
  two-papers: The id <id> has answers to two different papers, which may be two students'.
rulings:
  both: The same work cannot be both accepted and refused.
  no-id: A match needs both what was typed and the id that was meant.
  no-id@terminal: Write it as --match 2O417=20417.
  not-lettered: <folder> has a sheet for each student, and no lettered papers.
  no-such-label: There is no submission <label>. The review list gives their numbers.
  shared-id: 'Several rows have the id <id>, and may be different students''. Match them one at a time: <labels>.'
