written: 'Wrote <file>; open it in a browser. Next: `<command> --into FILE --out FILE` fills the marks into your gradebook.'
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
  chance: By chance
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
  summary: 'Wrong numbers that no known mistake explains: <wrong>. Of these, equal to the key of some other sheet: <matching>. If they fell among the possible values as the keys themselves do, chance alone would give about <expected>.'
  how: A match is a fact about numbers, not evidence of how they came about. Students open the wrong sheet, work together on a method, or slip onto the same value. “By chance” estimates how often a student with this many wrong numbers would match some one sheet in the class this well by accident; in a large class, even rare accidents happen to someone. At most <most> are listed, the least likely first.
  rare: less than 1 in 1,000
  one-in: about 1 in <count>
  usual: more often than not
made: Made at <time>. It does not show what has changed since.
left-out:
  absent: 'Left out of every figure, since they handed in nothing (<count>): <students>.'
  waiting: 'Left out of every figure, since all their work waits for you (<count>): <students>.'
  not-counted: 'Left out of every figure, since none of their work counts (<count>): <students>.'
  in-part: 'Counted without the answers that still wait for you (<count>): <students>.'
