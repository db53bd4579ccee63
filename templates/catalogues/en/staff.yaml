teacher-only: Only the teacher can open this page, so nothing was done.
kinds:
  all: All
  written: Written
  unreadable: Unreadable
  changed: Changed since marked
  doubtful: Doubtful scans
  late: Late
  unmatched: Unmatched
  refused: Refused files
  queries: Queries
review:
  kinds: What waits
  parts: Parts
  someone: A student
  several: <count> students
  identical: <count> students gave this same answer. One mark does for all.
  hide-names: Hide names
  show-names: Show names
  points: Points made
  model: Model answer
  keys: Marking by keyboard
  keys-how: Type a mark and press Enter. That saves the page and goes to the next answer, and then to the next part. With no mark, Enter passes an answer over. The up and down arrows move between answers. In a mark's field, the letters a, b, c and so on tick the rubric's points, which fill in the mark. In a comment's field, the down arrow offers the comments that were used before.
  following: Go on to <name> (<count>)
  earlier: Show earlier ones
  pieces: <count> pieces of work were decided together. This is the first.
late:
  days: <days> d <hours> h late
  hours: <hours> h <minutes> min late
  minutes: <minutes> min late
columns:
  id: Id
  name: Name
  section: Section
  progress: State
  last: Last handed in
  total: Total
  term-total: Total (%)
  waiting: To review
  assignment: Assignment
  when: When
  who: Who
  student: Student
  part: Part
  what: Change
  why: Why
class:
  not-final: A total in brackets is not final, because something waits for review.
  search: Search by id or name
  show: Show
  all: All
  nobody: No student fits.
progress:
  never: Never opened their link
  unopened: Has not opened this sheet
  opened: Opened, nothing typed
  draft: Has a draft, not handed in
  absent: Nothing handed in
  unusable: Sent a file that needs a look
  refused: Late work refused
  late: Handed in late
  changed: Handed in, with a later draft
  handed-in: Handed in
  excused: Excused
receipts:
  refused: refused
  replaced: replaced by later work
  waits: waits for a ruling
  accepted: accepted in full
  penalised: 'days late: <days>, less <share>'
  in-time: in time
student:
  allow: Extension or excusal
  due: New due time
  class-due: The class's due time is <due>. Give the new time by the same clock.
  extend: Give the extension
  unextend: Take the extension back
  excuse: Excuse from this assignment
  unexcuse: Count this assignment again
  extended: extended to <due>
drop:
  title: Drop a part
  how: A dropped part is left out of everyone's marks and out of the total. The answers are kept, and it can be counted again.
  drop: Drop this part
  restore: Count <part> again
  dropped: 'These parts are dropped: <parts>.'
release:
  title: Some work is not marked yet, so nothing has been released.
  effect: 'Students whose total is not final: <count>. If you release now, they see that some of their work still waits, and each mark appears as it is given.'
  review: Review first
  anyway: Release anyway
term:
  review: All that waits
  start: Start reviewing (<count>)
  marks: The term's marks
  how: A mark in brackets does not count yet, because its assignment is still open. “Missing” counts as 0.
  waits: waits
  excused: excused
  absent: missing
  open: –
actors:
  teacher: The teacher
  assistant: <name>
  terminal: In the terminal (<name>)
  python: From Python (<name>)
  site: Matched from the course site
history:
  how: Every decision that could change a mark is kept here, the latest first. Students do not see this page.
  none: No mark has been changed yet.
  earlier: Earlier changes
  more: and <count> more
  everyone: Everyone
  comment: 'Comment: <comment>'
  mark: 'Mark: <before> → <after>'
  removed: The mark of <before> was taken back.
  changed-since: 'Marks that have been changed again since, and so were not undone: <count>.'
  accepted: Accepted <label> (<place>).
  refused: Refused <label> (<place>).
  undone: Undid the ruling on <label> (<place>).
  matched: Gave <label> (<place>) to this student.
  taken: Gave <label> (<place>) to another student.
  day-first: Read the date of <label> (<place>) with the day first.
  month-first: Read the date of <label> (<place>) with the month first.
  paper: Counted the answers as paper <letter>.
  blank: 'Counted these parts as blank: <parts>.'
  reading: Read the box as “<text>”.
  reading-undone: Went back to the automatic reading.
  dropped: Dropped the part.
  restored: Counted the part again.
  extended: Gave an extension to <due>.
  unextended: Took the extension back.
  excused: Excused the student.
  unexcused: Counted the assignment again.
  replied: Replied to a query.
  reply-undone: Took a reply back.
  amended:
    marks: Changed what the parts are worth.
    late: Changed the due time, or the rule for late work.
    marking: Changed the rules of marking.
    total: Changed how it counts in the term's total.
why:
  none: None was given.
  label: Reason, seen only by staff
  waited: The answer waited for a mark.
  unreadable: The answer could not be read.
  query: The student queried the mark.
  table: From the table <file>.
  ruling: A ruling on work that came in.
  scan: The scan was looked at.
  undone: An earlier change was undone.
query:
  title: Query a mark
  part: Part
  text: Why should it be looked at again?
  send: Send the query
  yours: Your query about <part>
  about: A query about <part>
  sent: It has been sent. The reply will appear here.
  reply: The reply
  replied: 'Reply: <reply>'
  your-reply: Reply to the student
  send-reply: Save the mark and reply
  picture: See the scanned box
  home-waits: Your query waits for a reply
  home-replied: Your query has a reply
  in-browser: Reply to these in the browser, under Review.
  not-released: The marks are not released now, so your query was not sent.
  no-part: Choose a part whose mark you can see.
  empty: Say why the mark should be looked at again.
  long: A query or a reply can have at most <limit> characters.
  waits: Your earlier query about <part> still waits for its reply, so this one was not sent.
  too-many: You have queried <part> <most> times. Please speak to your teacher.
  unknown: There is no such query.
  mark-first: A reply was not sent, because its mark could not be saved.
  answered-since: Someone else has dealt with this query since the page was opened. The reply is now “<reply>”. You typed “<typed>”.
assistants:
  how: An assistant has a link of their own. They see the class, mark, rule on late work and reply to queries. They cannot change the course, release marks, give extensions or see students' links.
  new: Add an assistant
  appoint: Make their link
  link: Send this link to <name> alone
  sections: Only these sections (tick none for the whole class)
  save: Save the sections
  withdraw: Withdraw this link
  bad-name: Give the assistant a name of at most <limit> characters.
  same-name: There is already an assistant called <name>. Give a name that tells them apart.
  no-section: No student is in the section “<section>”.
  gone: This assistant's link has been withdrawn.
