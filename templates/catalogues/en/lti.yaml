back: Back to the course site
titles:
  site: Moodle and Canvas
  accounts: Students' accounts
  roster: The site's roster
  marks: Marks sent to the site
  register: Connect a course site
  registered: Connected
  refused: This could not be opened
  new-window: Open in a new window
  unconfirmed: This course is not confirmed yet
  choose: Choose what to add
  staff: You are here as staff
site:
  lead: Students can open their own sheets inside Moodle or Canvas, with no link to hand out. The roster can come from there, and released marks go back to its gradebook.
  needs-https: "The site and your students must both be able to reach this server, and most sites want HTTPS. Its address is now <url>. Settle that before you connect."
  give: Give this address to the site's administrator, and to nobody else. It works once.
  registration: Address for Dynamic Registration
  in-moodle: "Moodle: Site administration → Plugins → Activity modules → External tool → Manage tools. Paste it as the Tool URL, press Add LTI Advantage, and then Activate."
  in-canvas: "Canvas: Admin → Developer Keys → + Developer Key → LTI Registration. Paste it, enable the key, and add the app to your course by its client id."
  then: Then add the tool as an activity in your course there. In Moodle, first turn on Show in activity chooser, under More → LTI External tools. Come back to this page to confirm that course.
  renew: Withdraw this address and make a new one
  by-hand: Register by hand
  ours: "Enter these in the site, as an LTI 1.3 tool with Deep Linking. Let it share names and emails, list the members, and manage columns and marks."
  launch-url: Tool URL, redirection URI and Deep Linking URL
  login-url: Initiate login URL
  keys-url: Public keyset URL
  theirs: Then enter here what the site shows. For Moodle, the first three are enough.
  fields:
    issuer: Platform ID (issuer)
    client_id: Client ID
    deployment: Deployment ID (leave it empty for Canvas)
    login_url: Authentication request URL
    token_url: Access token URL
    keys_url: The site's public keyset URL
    addresses: The address at which people open the site, such as https://school.instructure.com
  connect: Connect
  another: Connect another site
  no-course: The site is connected. Now add the tool as an activity in your course there and press Select content, or open it. Then reload this page to confirm that course.
  asks: This course asks to be let in.
  about-course: "Its id in the site: <id> · Deployment: <deployment> · First opened by: <name>"
  confirm-note: Confirm it only if the site showed you this same code. Its students can then open their sheets, its staff can add activities, and all released marks go to its gradebook.
  confirm: Confirm this course
  dismiss: Not mine
  fetch: Fetch the roster
  remove-course: Disconnect this course
  remove-course-note: Its students can no longer come in from the site, and no more marks go there. Their work and their marks here are kept.
  settings: Addresses and removal
  about: "Platform ID: <issuer> · Client ID: <client>"
  addresses: The site's addresses, one on each line. Only these are contacted, and only they may show these pages in a frame.
  save: Save the addresses
  remove: Remove this connection
  remove-note: Nobody can come in from this site any more, and nothing more is sent to it. Work and marks are kept.
register:
  how: This address is for the administrator of Moodle or Canvas, who pastes it into the site's form for Dynamic Registration.
  used: This address has been used or withdrawn. Ask the teacher for the new one on their page.
  failed: "The site was not connected. <cause> This address is now used up, and the teacher's page has a new one."
  other-issuer: The site at <address> calls itself <issuer>, which is another site.
  incomplete: Give the platform ID and the client ID. For Canvas, also give the three URLs and the address at which people open it.
  known: A site with this platform ID and client ID is already connected, with other settings. Remove that connection first.
  done: The tool is registered. Activate it in the site, and then the teacher can add it to their course.
  finish: Finish
launch:
  unknown-site: This site is not connected to this course. The teacher can connect it from their own page.
  state: This page was reloaded or has waited too long. Open the activity again from your course site.
  nonce: This launch has been used before, or belongs to another login. Open the activity again from your course site.
  signature: The launch is not signed with one of the site's keys. Open the activity again, and tell your teacher if this goes on.
  expired: The launch has expired, or the clocks of the site and this server differ by minutes. Open the activity again, and tell your teacher if this goes on.
  issuer: The launch comes from another site than the one that is connected.
  audience: The launch is meant for another tool.
  deployment: The launch comes from a deployment of the tool that is not the connected one.
  kind: This is not an LTI 1.3 launch of an activity.
  incomplete: The site did not say who you are, or in which course and activity. Sign in there, and open the activity from inside the course.
  site-refused: "The site did not let you in (<reason>). Reload its page, and open the activity again."
  keys-slow: The site is slow to give its keys. Wait a moment, and open the activity again.
  no-keys: "The site's keys could not be fetched. <cause>"
  not-staff: Only the course's staff can add activities.
  no-role: You are neither a student nor staff in this course of the site.
  refused: Your teacher has not let this account into the course. Speak to them if that is a mistake.
  left: You are no longer on this course's roster. Speak to your teacher if that is a mistake.
  not-open: That assignment is not open to you now.
  no-cookie: Your browser has not kept the cookie that is needed to open your work here.
  new-window: Open in a new window
  else-reload: If that fails, reload the site's page and try again, with cookies allowed for this server.
unconfirmed:
  student: Your teacher has not confirmed this course yet. Tell them, and try again later.
  staff: If you teach this course in Stepwise Tutor, open your teacher's link in another tab, go to Course site, and confirm the course that has this code.
  code: "Code:"
  go-on: I have confirmed it
choose:
  none: No assignment has been set yet.
  practice: Practice
  practice-note: Problems with hints, steered by each student's released homework. It carries no marks.
  send: Add it to the course
staff:
  assignment: A student who opens this activity gets their own sheet. Their mark comes back here when it is released.
  practice: A student who opens this activity gets their own practice.
  home: A student who opens this activity gets their home page, with all their assignments. To link to one of them, edit the activity and select its content.
  missing: The course has no assignment “<name>” now, so students get their home page. Edit the activity, and select its content again.
  own-link: To set, review and release work, use your teacher's or assistant's link. The site gives no access to that.
waiting:
  note: Your teacher has still to confirm who you are. You can work and hand in as usual. Marks, feedback and solutions show once you are confirmed.
  closed: That assignment takes no answers now.
  practice: It opens in a new window, and is kept only in this browser.
  settled: Your teacher has just dealt with your account. Keep a copy of your answers, and open the activity again.
  other-numbers: Your teacher has confirmed who you are, and your own sheet has other numbers than this page had. Keep a copy of these answers, and go on with your own sheet.
doubts:
  on-sheet: This account in the course site waits to be confirmed, and worked the sheet of <id>. Once the teacher has said whose the account is, its work follows.
  on-own: This account in the course site matches nobody, and worked a sheet of its own. Once the teacher has said whose the account is, its work follows.
  kept-out: This came from an account in the course site that was kept out.
  other-sheet: <id> handed this in before their account was confirmed, on a sheet with other numbers. If you count it, you mark it by hand, and are told what each answer earned there.
  other-numbers: "It was worked from other numbers. There the key is <key>, and it earns <mark>."
accounts:
  waiting: Whose accounts are these?
  count: "Accounts that wait for you to say whose they are: <count>"
  how: People may be able to edit their own number and email in the site. Until you decide, these can work, but see no marks, and no mark is sent for them.
  details: "Number: <number> · Email: <email>"
  doubts:
    unknown: Nobody on the roster has this number or this email.
    disagree: The number and the email do not agree on one student of the roster.
    taken: Another account has already been matched to this student.
    rivals: More than one account claims to be this student.
    undone: You have undone the decision on this account.
  on-roster: "On the roster: <id> <name> · Email: <email>"
  held-by: Their account is now that of <name> (<email>). If you replace it, it waits here, and what it has handed in stays this student's. The latest hand-in counts, whichever account made it, so check this student's work afterwards.
  is: This is <id>
  is-instead: This is <id>, so replace the other
  typed: Student's id
  bind: Match
  add: Add as a new student
  refuse: Keep out
  bind-plain: "Match all that point to one student with no account yet (<count>)"
  more: "See the others (<count>)"
  settled: Matched or kept out
  undo-note: A match lasts whatever is changed in the site. If you undo one, the account waits for you again. What it has handed in stays the student's, and marks that were sent to it stay in the site.
  undo: Undo
  left: (has left)
  refused: Kept out
  is-staff: Staff in the site, so no mark is sent.
  settled-since: The account of <name> has been matched to <id> since this page was opened. Undo that first.
  has-account: <id> already has the account of <name>. Undo that match first.
  not-new: The account of <name> cannot be added as a new student. It fits someone on the roster, or has neither a number nor an email.
roster:
  summary: "<title>: students matched to the roster, <matched>; staff and others left out, <staff>."
  new: New students
  new-note: Those who are ticked join the roster, under their number or else their email, and get a sheet in every assignment.
  maybe-staff: Students or staff?
  maybe-staff-note: Moodle lists non-editing teachers among the students. These have no student number, or were taken for staff before. Tick any who are students.
  unusable: Cannot be added
  unusable-note: Each has neither a number nor an email, or shares one with another. Correct that in the site, and check that it shares emails with the tool.
  unlisted: On your roster, but not students in the site
  unlisted-note: They stay unless you tick them. Those who are ticked have left the class, and their work is kept. Sites leave out suspended students.
  use: Update the roster
marks:
  how: Marks go to the site when you release them, and again whenever one changes, while this server runs. A mark that someone has given in the site is left alone.
  summary: "Arrived: <arrived> of <count>"
  unreleased: Not released
  is-paused: Paused
  paused: You have paused sending.
  on-release: Nothing is sent until you release this assignment.
  check: Check all again now
  pause: Pause sending
  resume: Resume sending
  replace: Send mine in its place
  headings: {student: Student, ours: Mark here, theirs: Last seen in the site}
  states:
    failed: Not arrived
    kept: The site has another mark
    no-account: No account
    queued: To be sent
    arrived: Arrived
    waits: Waiting for you
    extended: Still has time
    withheld: Held back
    absent: Nothing handed in
    excused: Excused
  why:
    failed: These are tried again by themselves, at growing intervals.
    kept: Someone changed these in the site, so they are left alone. If Moodle's gradebook has one as overridden or locked, clear that there, and then check again.
    no-account: No account in the site has been matched to these students. Fetch the roster, and see whether any account waits for you.
    queued: These are on their way.
    arrived: The site shows these marks, on the scale of its own column.
    waits: These totals are not final, so they are not sent. See the review list.
    extended: These are sent when each student's extension ends.
    withheld: A classmate may still hand in, and these totals would give away answers that the sheets share. They are sent when the last extension ends.
    absent: No mark is sent, and none is erased. Give a mark here if you want the site to show 0.
    excused: No mark is sent, and none is erased.
errors:
  needs-course: A course site can be connected only to a real course, and not to the sample or to an assignment that is in no course.
  no-members-yet: The site has not said where its list of members is. Open one of this tool's activities there once. If that does not help, its administrator must allow Names and Role Provisioning.
  gone: That has been removed since this page was opened.
  bad-address: “<address>” is not a web address that can be used. Write it like https://moodle.example.edu.
  other-address: <address> is not one of the connected site's addresses. If it belongs to the site, the teacher can add it under Course site.
  slow: <address> did not answer within <seconds> seconds.
  unreachable: <address> could not be reached (<cause>).
  too-large: <address> sent a reply of over <limit> MB.
  refused: "The site answered <status>: <reason>."
  unreadable: The site's reply is not what LTI prescribes.
  endless: The site's list is too long, or does not end.
  no-token: "The site would not let this tool in. <cause> Check that the tool is active there, and that the site's server can fetch our public keys. By default, Moodle fetches from no private address, and only from ports 80 and 443."
  not-shown: The site took the mark, but does not show it. Its gradebook may have it locked or overridden.
  column-gone: This assignment's column is no longer in the site's gradebook. Add the activity again, or press “Check all again now” to have a new column made.
  not-allowed:
    columns: The site does not let this tool see its gradebook. Its administrator can allow that, under Assignment and Grade Services. Then open the activity once.
    new-columns: The site has no column for this assignment, and does not let this tool make one. Add the assignment there as an activity.
    results: The site does not let this tool read marks, so a teacher's own could be overwritten. Its administrator can allow that, under Assignment and Grade Services.
    scores: The site does not let this tool send marks. Its administrator can allow that, under Assignment and Grade Services.
    members: The site does not let this tool list the course's members. Its administrator can allow that, under Names and Role Provisioning. Then open the activity once.
