fine: "<file>: passes; <note>"
surviving: "<percent> of draws are fair to set."
redrawn: "<percent> of the rest: <flaw>."
waived: "The waived mistake <mistake> earns marks in <percent> of variants."
passed: "Checked <count>; all pass. Read one with `tutor show ID --solution`, adding --bank and the folder for your own."
failed: "Checked <count>; <failed> to mend. Then run `tutor check` again."
nothing: "<places> holds no problem file. Start one with `tutor new ID`."
untrue: "the printed sum <sum> does not come to the value of <step>. Write the formula another way."
bad-id: "<id> cannot be an id. Use letters, digits and hyphens, such as mean-error."
exists: "<file> already exists. Choose another id, or edit that file."
id-in-bank: "The built-in bank already has a problem <id>. Choose another id."
written: "Wrote <file>. Read it with `tutor show <id> --bank . --solution`, edit it, and test it with `tutor check <file>`."
starter:
  top: "A problem holds no key and no solution: both are worked out from its steps."
  question: "<name> is a drawn value or a word of the story; $...$ is LaTeX. Inside { }, quote text that has a comma."
  stories: Each student gets one story.
  draw: What differs between students. Aim for 1,000 combinations or more.
  require: Draws are repeated until these hold, and until no named mistake would earn marks.
  steps: Each formula may use the drawn values and the steps before it.
  mistakes: A student whose answer comes from this formula is shown this text.
  least: nothing follows through from an impossible value
  parts: The steps that are asked, as parts a, b and so on.
rare: "only <percent> of draws are fair to set, most often because <flaw>. Draw values that suit it."
few: "there are only about <count> different variants. Widen the ranges until there are <fewest>."
one-sided: "nearly every variant has the same answer to part <part>. Name its step under balance."
key-fails: "the key to part <part> (<answer>) does not earn full marks. Check that no two options share a name."
given-away: "the question shows the answer to part <part>. Take it out of the wording."
unshown: "The steps use values that the question does not seem to show: <names>. Students need them, so put them in the text or under columns."
no-wording: "<rule> has no <entry> in <language>. Add it."
one-language: "Text in one language is shown in both. Lines: <lines>."
solver-fails: "the solver <solver> cannot work with this problem's values (<cause>). Check their lengths, names and ranges against docs/problems.md, or start from `tutor new ID --like PROBLEM`."
steps-fail: "this problem cannot be worked or shown with its values (<cause>). Check their kinds and sizes."
impossible: "<step> comes to <value>, which is not a possible value for it. Check the ranges drawn, and its least, most and whole."
idle: "<name> matches nothing in this problem. Check its spelling, or remove it."
slow: "It is slow to draw, so only <count> variants were tested. Shorten its lists or loosen its requirements."
disputed: "SymPy does not confirm the result of <step>. Do not set this problem until its formula is written another way."
