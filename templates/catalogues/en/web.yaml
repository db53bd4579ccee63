start:
  listening: "Listening at <url>"
  public: "Public address: <url>"
  teacher: "Teacher's link (keep it to yourself): <url>"
  links: "Each student's own link is in <file>. Hand-ins are marked on your page, and by `<command>`."
  lettered: "Lettered papers have no class list, so there are no students' links. Take in their answers with `<command> FILE`."
  links-kept: "<file> could not be rewritten with the new students' links. Close it in any other program, and restart the server."
  private: Only this computer can open these links. To let the class in, add --host 0.0.0.0, or --url with your HTTPS proxy's address.
  unencrypted: This address is not encrypted, so use it only on a network that you trust. If others know this computer by another address, give that with --url.
  next: Open the address in a browser. Press Ctrl-C to stop.
  stopped: Stopped. Everything is saved.
  cannot-listen: "Cannot listen at <host>, port <port> (<cause>). Check --host, or choose another --port; 0 picks a free one."
  port-busy: "Port <port> is in use by another program, perhaps another `tutor serve`. Stop it, or choose another --port; 0 picks a free one."
  no-network: This computer seems to be on no network, so only it can open these links. Connect it and start again, or give its address with --url.
  bad-url: "--url: “<url>” is not an address to put in links. Write it like https://tutor.example.edu or http://192.168.1.20:8000."
nav:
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
  mixed: Every topic
  tutor-chooses: the tutor chooses
  count: <count> problems
  one: <count> problem
  assignment: To answer your assignment, open the personal link that your teacher sent you.
practice:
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
  hand-in: Finish the exam now
  next: Next problem
  progress: See your progress
  more: Practise some more
reading:
  as: Read as <reading>
  not-yet: This cannot be read as an answer yet.
progress:
  title: Your progress
  this: Practise this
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
solve:
  title: Work your own data
  upload: Or upload a CSV file or workbook, of up to 2 MB
  sample: Fill in a sample
  more: More options
  work: Work it out
  off: This method is off until the assignment's marks are released, since it would give away answers.
  needed: Fill in “<field>”.
  not-a-count: “<field>” takes a whole number, such as 3.
  too-slow: This was stopped after <seconds> seconds. Try a smaller table, or use the command `tutor solve`, which has no time limit.
  too-large: This is too large to work here. Try a smaller table, or use the command `tutor solve`.
  failed: The calculation failed on the server. Try a smaller table, or use the command `tutor solve`.
methods:
  knn: {name: KNN, how: "Classifies a point by its nearest neighbours. Every column but the class holds numbers."}
  bayes: {name: Bayes' theorem, how: "Finds posteriors. Write the probabilities as in spam=0.3, normal=0.7."}
  naive-bayes: {name: Naive Bayes, how: "Classifies a row. Categories are counted, and numbers are Gaussian."}
  text-bayes: {name: Text, how: "Classifies a text by its words, from a table of texts and their classes."}
  tree: {name: Decision tree, how: "Grows a tree by ID3, C4.5 or CART, and classifies a row if you give one."}
  svm: {name: SVM, how: "Finds the maximum-margin boundary, and classifies a point if you give one."}
  metrics: {name: Metrics, how: "Finds accuracy, precision, recall and F1, from a table of predictions or from the four counts."}
  roc: {name: ROC and PR, how: "Traces both curves from a table of scores and actual classes, and finds their areas."}
fields:
  data: Your table, with a header row
  test: A second table to classify
  query: What to classify
  target: Class column, if not the last
  ignore: Columns to leave out
  encoding: The file's encoding
  k: Neighbours (3 if empty)
  metric: Distance
  p: Minkowski order
  weights: Votes
  scale: Scaling
  regress: Predict a number
  prior: Priors
  likelihood: Likelihoods
  evidence: Name of the evidence
  smoothing: Smoothing
  smooth_prior: Smooth the priors too
  variance: Variance
  categorical: Columns of codes
  model: Model
  text: Column of texts
  split: Cut Chinese into
  criterion: Criterion
  depth: Greatest depth
  binary: Two-way splits only
  kernel: Kernel
  C: Soft-margin penalty
  gamma: Kernel's γ
  degree: Polynomial's degree
  coef0: Polynomial's constant
  positive: Positive class
  predicted: Predicted column
  score: Column of scores
  tp: True positives
  fp: False positives
  fn: False negatives
  tn: True negatives
  full: Show long working in full
defaults:
  metric: Euclidean
  weights: One each
  scale: None
  variance: Divide by n − 1
  model: Multinomial
  split: As the table suggests
  criterion: Information gain (ID3)
  kernel: Linear
choices:
  manhattan: Manhattan
  minkowski: Minkowski
  cosine: Cosine
  distance: Weighted by 1/distance
  min-max: Min-max
  z-score: Z-score
  population: Divide by n
  bernoulli: Bernoulli
  words: Words
  characters: Characters
  gain-ratio: Gain ratio
  c4.5: C4.5
  gini: Gini index (CART)
  poly: Polynomial
  rbf: RBF
samples:
  knn: {query: "3, 4", k: 3, data: "x,y,class\n1,2,red\n2,4,red\n3,1,red\n4,6,blue\n6,5,blue\n5,3,blue"}
  bayes: {prior: "spam=0.3, normal=0.7", likelihood: "spam=0.8, normal=0.1"}
  naive-bayes: {query: "sunny, strong", smoothing: 1, data: &walks "sky,wind,walk\nsunny,light,yes\nsunny,strong,yes\ncloudy,light,yes\ncloudy,strong,no\nrainy,light,no\nrainy,strong,no\nsunny,light,yes"}
  text-bayes: {query: free prize today, data: "message,class\nwin a free prize,spam\nfree gift today,spam\nmeeting at noon today,normal\nnotes from the meeting,normal"}
  tree: {query: "cloudy, light", data: *walks}
  svm: {query: "4, 2", data: "x,y,class\n1,1,red\n2,0,red\n3,3,blue\n5,4,blue"}
  metrics: {predicted: predicted, positive: ill, data: "predicted,actual\nill,ill\nill,ill\nwell,ill\nill,well\nill,well\nwell,well\nwell,well\nwell,well"}
  roc: {score: score, positive: ill, data: "score,actual\n0.9,ill\n0.8,ill\n0.7,well\n0.6,ill\n0.4,well\n0.2,well"}
sheet:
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
teacher:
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
  columns: {student: Student, total: Total, waiting: Waiting for you}
  absent: not handed in
  write: Write the marks and feedback files
  written: The marks and feedback in <folder> are up to date.
  link: This student's own link
  came-late: This student's latest hand-in came late, and does not count unless you accept it.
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
  accept: Accept
  refuse: Refuse
  accept-all: Accept all
  refuse-all: Refuse all
  more: "Still to come for this part, as you mark these: <count>."
  changed: <id> has handed in another answer to <part> since that page was loaded, so no mark was set. Open the review again to see it.
