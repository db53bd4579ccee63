start:
  listening: "Listening at <url>"
  public: "Public address: <url>"
  teacher: "Teacher's link (keep it to yourself): <url>"
  links: "Each student's own link is in <file>. Hand-ins are marked on your page."
  lettered: "Lettered papers have no class list, so there are no students' links. Take in their answers with `<command> FILE`."
  links-edited: "<file> has been edited, so it is left as it is."
  links-kept: "<file> could not be rewritten with the new students' links. Close it in any other program, and restart the server."
  private: Only this computer can open these links. To let the class in, use Settings on your page, or add --host 0.0.0.0, or --url with your HTTPS proxy's address.
  unencrypted: This address is not encrypted, so use it only on a network that you trust. If others know this computer by another address, give that with --url.
  next: Open the address in a browser. Press Ctrl-C to stop.
  stopped: Stopped. Everything is saved.
  cannot-listen: "Cannot listen at <host>, port <port> (<cause>)."
  cannot-listen@terminal: Check --host, or choose another --port; 0 picks a free one.
  port-busy: "Port <port> is in use by another program."
  port-busy@terminal: "That may be another `tutor serve`. Stop it, or choose another --port; 0 picks a free one."
  no-network: This computer seems to be on no network, so only it can open these links. Connect it and start again, or give its address with --url.
  bad-url: "“<url>” is not an address to put in links. Write it like https://tutor.example.edu or http://192.168.1.20:8000."
  bad-url@terminal: Correct --url.
nav:
  main: Main menu
  assignment: This assignment
  home: My course
  course: Course
  language: English
  skip: Skip to the content
  practise: Practise
  problems: Problems
  print: Print
  solve: Your data
  progress: Progress
  sheet: My sheet
  class: Class
  review: Review
  report: Report
  all-reviews: To review
  term-marks: Term's marks
  term-report: Term's report
  assistants: Assistants
  site: Course site
  history: History
  set: Set work
  roster: Roster
  gradebook: Gradebook
  settings: Settings
  take-in: Take work in
  files: Papers
  amend: Amend
  sample: "**This is the sample course.** Its students are made up, and nothing done here touches a real course."
errors:
  title: That did not work
  400: The request could not be understood. Go back, reload the page and try again.
  403: This request came from another site, so nothing was done. Open the page here and try again.
  404: There is no such page. If this is your personal link, check that you copied all of it, or ask your teacher for it again.
  405: This address cannot be opened directly. Choose a page from the menu.
  413: That is more than the 2 MB that can be sent at once, so nothing was saved. Go back and shorten it.
  421: This server does not answer to that name. Use the address that it printed when it started, or ask whoever runs it to add this one.
  429: That was too many requests in a short time. Wait a few seconds and try again.
  500: Something failed on the server, and it was not your mistake. Go back and try again; if it goes on, tell whoever runs it.
  503: The server is busy with other long jobs. Try again in a few seconds.
home:
  title: Learn classification, one step at a time
  lead: Work each method by hand, on fresh numbers. The tutor checks every step, tells you the likely mistake, and picks what to practise next.
  start: Start practising
  resume: Carry on practising
  resume-exam: Carry on with your exam
  exam: Take a practice exam
  topics: Or choose a topic
  problems: Or choose one problem
  mixed: Every topic
  tutor-chooses: the tutor chooses
  count: <count> problems
  one: <count> problem
  assignment: To answer your assignment, open the personal link that your teacher sent you.
practice:
  limited: "Practice is limited to **<name>**."
  unlimited: The tutor chooses from every topic.
  widen: Practise everything
  choose: Choose a topic or problem
  lost: Practise what lost marks
  place: "**Question <question> of <questions>.** Answered: <answered> of <parts> parts."
  at: You are at <part>. Go to any part; the shaded ones are answered.
  answered: answered
  back: Back
  finishing: Hand in your practice exam?
  change: Choose a part to change its answer. Nothing can be changed once you hand in.
  confirm: Hand in
  see-example: See a worked example
  old-page: "That page was out of date, so your answer was not taken. This is what you typed:"
  to-question: Go straight to your question
  title: Practice
  exam: Practice exam, marked at the end
  exam-marks: Your practice exam, marked
  example: See the worked example again
  recap: See the problem's data again
  answer: Check
  save: Save and go on
  hint: Hint
  skip: Skip
  solution: Solution
  leave: Go to another problem
  hand-in: Look over and hand in
  next: Next problem
  progress: See your progress
  more: Practise some more
reading:
  as: Read as <reading>
  not-yet: This cannot be read as an answer yet.
progress:
  title: Your progress
  this: Practise this
  states: {new: not begun, begun: begun, mastered: mastered, due: due for review}
bank:
  title: Problems
  lead: Each problem comes with new numbers whenever you like, and a solution worked step by step.
  practise: Practise this
  solution: Show the solution
  question: Hide the solution
  new-numbers: New numbers
  original: The source's example
print:
  title: Print a practice sheet
  lead: Tick the problems. Every sheet has a code in its title, which brings back that sheet, or its solutions, later. This form keeps its numbers until you ask for new ones.
  seed: Code of an earlier sheet
  bad-code: That is not the code of a sheet from this bank. Copy the whole code from the sheet's title, such as 48213-CORE, or leave it empty for a new sheet.
  solved: With worked solutions
  page: Make the sheet
  pdf: Download PDF
  print: Print
  sheet: Practice sheet <code>
  solutions: Solutions to practice sheet <code>
  how-many: Go back and tick from 1 to <most> problems.
sheet:
  no-paper: There is no record of which paper you sat, so there is no solution to show.
  due: "**Your due time:** <due>"
  extended: Your teacher has given you more time.
  excused: You are excused from this assignment. It is left out of your total.
  late-now: "**Your due time has passed.** Days late: <days>. What you hand in now loses <share> of its marks. If you also handed in on time, the better result counts."
  late-now-free: "**Your due time has passed,** but what you hand in now still counts in full."
  saw-solution: The solutions were open to you, so what you hand in now counts only if your teacher accepts it.
  penalised: "Days late: <days>. It counts, less <share> of its marks, unless your work in time gives more."
  late-free: It came after your due time, and loses no marks.
  accepted: Your teacher has accepted it, so it counts in full.
  other-route: It was not checked on this page, so it counts only if your teacher accepts it.
  replaced: Later work has replaced it.
  in-time: It came in time.
  history: Every hand-in (<count>)
  save: Save draft
  hand-in: Hand in
  hand-in-late: Hand in late
  saved: Draft saved, not handed in.
  unsaved: Not saved or handed in. Keep this page open, check your connection, and try again.
  disputed: Some answers were also changed on another page. Choose which to keep.
  newer-answer: "Since this page was opened, another answer was saved for this part:"
  newer-answers: "These answers were saved from another page. Copy in any that you want to keep, and press the button again."
  use-newer: Use that answer
  keep-mine: Keep the one here
  refused: It came late, and your teacher has refused it, so it does not count. Anything that you handed in on time still counts.
  draft: "**Your draft is saved, but not handed in.** When you are ready, press “Hand in”."
  changed: "**Your latest changes are saved, but not handed in.** Hand in again for them to count."
  closed: Hand-in has closed. What you hand in now is kept, and counts only if your teacher accepts it.
  received: Handed in at <time> (UTC<zone>)
  may-change: Your answers are safely stored. While hand-in is open you can change them and hand in again; the latest counts.
  late: It came late. It is safely stored, and counts only if your teacher accepts it.
  not-taken: Not handed in
  too-late: The solutions have been released, so no more answers can be handed in or saved. Keep a copy of these, and speak to your teacher.
  your-answers: Your answers
  blank: no answer
  back: Back to my sheet
  absent: The marks have been released. You handed nothing in.
  solution: See the worked solution
  not-released: Your teacher has not released the solutions yet.
tries:
  check: Check
  hand-in: Hand in this answer
  left: "Tries left: <left> of <allowed>"
  none-left: No tries are left, so this answer counts.
  unchecked: What is typed here has not been checked, so it does not count yet.
  saved: Saved. An answer counts once you check it.
  so-far: "**Marks so far: <marks> out of <out_of>,** before any penalty for lateness."
  last: "Your last try:"
  outcomes:
    repeated: You have tried this answer before, so no try was spent.
    blank: Give an answer first. No try was spent.
    unreadable: That could not be read, so no try was spent.
    ended: This part has ended, so that answer was not taken.
term:
  due: Due
  over: Waiting for marks
  released: Your marks
  nothing-due: Nothing is due now.
  due-at: Due <due>
  no-due: No due time
  extended: extended for you
  until: Late work is taken until <until>
  costs: Handing in now loses <share> of the marks
  total: Your total so far
  total-note: It counts released work only, each assignment by its weight.
  total-waits: It will appear once your teacher has finished marking.
  weight: weight <weight>
  resit: a resit of <title>
  penalty: <marks> taken off for lateness
  practice: Your practice
  practise: Practise
  practice-note: Fresh numbers, with every step checked.
  states:
    partly-shown: Some marks come later
    new: Not started
    draft: Draft saved, not handed in
    changed: Handed in, with later changes not handed in
    handed-in: Handed in
    checked: "Parts checked: <count> of <parts>"
    penalised: Handed in late, less <share>
    waits: Waiting for your teacher
    refused: Refused by your teacher
    missed: Nothing handed in
    excused: Excused
course:
  assignments: Assignments
  no-assignments: This course has no assignments yet.
  students: Students and their links (<count>)
  no-students: This course has no students yet.
  links-note: Send each student only their own link. Whoever has a link can hand in as that student.
  opens-at: Opens <time>
  still-extended: "Extensions still running: <count>"
  counts: "Handed in: <done> of <count>"
  to-review: "To review: <count>"
  states: {unopened: Not open yet, open: Open, overdue: Past its due time, closed: Closed, released: Released}
link:
  lost: Lost or leaked?
  withdraw: Withdraw and replace this link
  effect: Withdrawing stops this link at once, and any older link of this student's too. Their work, marks and practice are kept, and open with the new link.
  replaced: The old link no longer works. Send the student this new one.
teacher:
  unopened: "**It opens at <time>.** Until then, students' links show nothing of it."
  late-counts: "**The deadline has passed.** Late work still counts, less its penalty. Students see no marks yet."
  extended: "These students have an extension that is still running, so they keep their form: <students>. Until it ends, nobody sees the key of a part that they share."
  states:
    open: "**Hand-in is open.** Students see no marks or solutions. Close it before you release them."
    closed: "**Hand-in is closed.** Anything that comes now waits for you as late work. Students see no marks yet."
    overdue: "**The deadline has passed.** Anything that comes now waits for you as late work. Students see no marks yet."
    released: "**Marks and solutions are released.** Each student sees their own, and nothing more can be handed in here."
  close: Close hand-in
  reopen: Reopen hand-in
  release: Release marks and solutions
  hide: Hide marks and solutions
  handed-in: have handed in
  to-review: answers to review
  write: Write the marks and feedback files
  written: The marks and feedback in <folder> are up to date.
  link: This student's own link
  draft: A draft that has not been handed in
  change: Change a mark
review:
  to-mark: Answers to mark
  tab: <part> (<count>)
  key: "**Key:** <answer>"
  mark: Mark, out of <out_of>
  comment: Comment for the student
  set: Set mark
  remove: Remove my mark
  more: "Still to come, as you settle these: <count>."
