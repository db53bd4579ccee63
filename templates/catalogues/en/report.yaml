written: 'Wrote <file>. Next: `<command> --into FILE --out FILE` fills the marks into your gradebook.'
suffix: '<file>: the report can be written as .html, .pdf or .md. End the name with one of those.'
handed-in: 'Handed in: **<count> of <students>**.'
nothing: There are no marks to report yet.
headings:
  part: Part
  parts: Parts
  asks: As asked on one sheet
  earned: Earned
  discrimination: Discrimination
  blank: Blank
  remark: Remark
  students: Students
  reteach: What to reteach, in the words of their feedback
  student: Student
  whose: Matches the key of
  chance: Chance in an honest class
  missed: Judged wrongly
  statement: Statement
  assignment: Assignment
  weight: Weight
  handed-in: Handed in
  mean: Mean
  waiting: Waiting for you
  section: Section
  behind: Falling behind
  practised: Have practised
  total: Total
  why: Signs
  weakest: Weakest skills
  problems: Problems
  answers: Practice answers
  mastered: Skills mastered
  last: Last practised
spread:
  title: Spread of marks
  summary: Out of <out_of>, the mean is **<mean>** and the median <median>. Totals run from <lowest> to <highest>.
parts:
  title: Difficulty and discrimination
  how: '**Earned** is the share of a part''s marks that the class earned: the lower, the harder. **Discrimination** is the correlation between marks on the part and marks on all the others. Below about 0.2, the part does little to tell stronger students from weaker ones; in a small class it is largely luck, so the remark is made only where it is clearly low.'
  remarks:
    hard: Hard
    easy: Easy
    weak: Weak
    dropped: Dropped
    waiting: Not marked yet
mistakes:
  title: Commonest mistakes
  how: A mistake is counted when it would give exactly the answer typed, so it is likely, not certain. An answer that two mistakes would give counts for both.
  none: No wrong answer matches a known mistake.
matches:
  title: Wrong answers that match another sheet
  none: Nobody's wrong answers fit another sheet better than chance would explain.
  found: 'Students whose wrong numbers are the keys of one other sheet: **<count>**. Up to <most> are listed, the least likely first.'
  how: Only wrong numbers that no known mistake explains are compared. A student is named only if the chance that anyone in an honest class of this size would match so well is under 1 in 100. A match is a fact about numbers, and does not say how they came about. A student may have opened the wrong sheet, and the owner of that sheet may know nothing of it.
  one-in: less than 1 in <count>
made: Made at <time>. It does not show what has changed since.
left-out:
  absent: 'Left out of every figure, since they handed in nothing (<count>): <students>.'
  waiting: 'Left out of every figure, since all their work waits for you (<count>): <students>.'
  not-counted: 'Left out of every figure, since none of their work counts (<count>): <students>.'
  in-part: 'Counted without the answers that still wait for you (<count>): <students>.'
count-of: <count> of <among>
no-such-section: "The roster has no section called “<section>”. Its sections are: <sections>."
no-sections: The roster has no sections, so there is no report on “<section>”.
section-of-assignment: <folder> is one assignment, and only a term's report can be for one section. Give the course's folder.
statements:
  title: Statements that were missed
  how: A statement is judged wrongly when it is true and was not ticked, or false and was ticked. Sheets show different statements, so each is counted among those who were shown it and answered. The wording is that of one sheet.
term:
  title: Report on the term
  section-title: "Report on the term: <section>"
  size: "Students: **<students>**. Assignments: **<assignments>**."
  totals: Totals
  no-totals: There are no totals yet. An assignment counts once it is closed or past its due time.
  waiting: "Totals that still wait: <count>. Here they leave out the assignments that wait, and have a star."
skills:
  title: Students against skills
  how: Each row is a skill, and each column a student, from the highest total to the lowest. A darker cell has fewer of the marks. A dark row is a skill to reteach. The figure is the mean for the class.
  pooled: Each row is a skill. Each column is the mean of <count> students, from the highest totals to the lowest. A darker cell has fewer of the marks. A dark row is a skill to reteach. The figure is the mean for the class.
  strongest: Highest totals
  weakest: Lowest totals
  everyone: Each student's skills
  each: Each row is a student, with their total. The columns are these skills. An empty cell has no marked answer.
persistent:
  title: Mistakes that persist
  how: These are the mistakes that most students made in more than one assignment, and then the commonest others, in the words of their feedback. A mistake is counted when it would give exactly the answer typed, so it is likely, not certain.
  counts: "Made by <made>, and repeated by <repeated>"
  where: "Students who made it: <places>."
  who: "Repeated by: <students>."
  who-most: "Repeated most often by: <students>."
behind:
  title: Who is falling behind
  count: "Students who show a sign of it: **<count>**."
  how: The signs are a total under <low>%; nothing handed in for <recent> of the last <among> assignments; and marks in each of the last <recent> that are <fall> points or more under the student's earlier mean, beyond any fall of the whole class.
  low: Low total
  falling: Marks are falling
  missing: "Not handed in: <names>"
practice:
  title: Who has practised
  count: "Practised from their own link: **<count> of <students>**."
