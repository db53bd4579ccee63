mark: "<marks> mark"
marks: "<marks> marks"
numbering: "Page <page> of <pages>"
name: "Name"
id: "Student ID"
version: "Paper <version>"
answer: "Answer"
answer-to: "Answer to <part>"
stored-answer: "Your answer so far is “<typed>”. It stays unless you tick a box."
no-mathml: This browser cannot typeset formulas, so roots, fractions and powers may look wrong here. Open the page in a recent Chrome, Edge, Firefox or Safari.
reveal:
  start: Show one step at a time
  back: Back
  next: Next
  large: Large type
  all: Show all
  keys: "Keys: → next, ← back, Esc to show all"
offline:
  hand-in: Handing in
  how: Nothing is sent from this page. Save your answers as a file, or copy them as one line, and hand that in as your teacher asks.
  save: Save answer file
  copy: Copy answer line
  line: Answer line
  clear: Clear my draft
  clear-sure: "Delete all the answers of <id> from this browser? Save or copy them first if you still need them."
  cleared: The draft has been deleted from this browser.
  kept: Your draft is kept in this browser. It has not been handed in. On a shared computer, clear it once you have handed in.
  unkept: This browser cannot keep a draft. Save your answer file before you close the page.
  whose: "These are the answers of <id>. Left blank: <blank> of <parts>."
  saved: "Look for <file> in your downloads, and hand it in. If it is not there, this browser cannot save files: copy the line above instead. If you change an answer, save again."
  copied: Copied. Paste the whole line where your teacher asks.
  selected: Copy the whole line above, and paste it where your teacher asks.
  no-script: What you type here cannot be kept or saved, because this viewer does not run the page's script. Open the file in a recent browser on a computer, or write your answers on paper.
  who: Everyone has different numbers. Type your student ID to open your own sheet.
  open: Open my sheet
  unknown: There is no sheet for that ID. Check it, including any zeros at the start, or ask your teacher.
  not-you: Not you?
  needs-script: Your sheet cannot be opened here, because this viewer does not run the page's script. An iPhone's preview of a file is such a viewer. Open the file in a recent browser on a computer, or ask your teacher for your own sheet or link.
  old-browser: This browser is too old to open your sheet. Use a recent Chrome, Edge, Firefox or Safari.
options: "Choose from: <options>"
between-options: ", "
bad-formula: "The formula <formula> cannot be read (<cause>). Correct its LaTeX in the problem file."
template:
  no-folder: "<folder>: there is no such folder of templates. Correct its name, or leave it out to use the standard templates."
  broken: "<file>, line <line>: <cause>. Correct the template, or remove it to use the standard one."
  broken-somewhere: "<file>: a template here does not work (<cause>). Correct it, or remove it to use the standard one."
  not-found: "there is no template called <name>"
  no-wording: "this version of the program has nothing called <name>"
  not-utf8: "<file>, line <line>: the template is not in UTF-8. Save it again with the encoding UTF-8."
pdf:
  no-typst: "PDF needs the typst package, which is not installed (there is none for Windows on ARM). Run `pip install typst`, or choose the format html and print from a browser."
  no-glyph: "<document>: no font has <characters>. Put a font that does (.ttf or .otf) in the folder `fonts` inside your templates folder, or choose the format html."
tree:
  lead: Build the tree by choosing at each node, or type it below.
  root: Root
  choose: Choose…
  split: Split on
  leaf: Leaf
  own-text: The menus cannot show all that you typed. Your text is the answer, until you choose in a menu.
