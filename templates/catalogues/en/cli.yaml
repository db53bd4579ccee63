file-in-use: '<file>: <cause>. If it is open in Excel or another program, close it; otherwise choose a place that you can write to. Then run the command again.'
file-failed: '<file>: <cause>. Put that right and run the command again.'
written: Wrote <file>.
list-next: Next, look at one with `tutor show <problem>`, or set some with `tutor generate`.
solution-next: 'For the worked solution: <command>'
practise-next: 'To try more like it: <command>'
solve-next: For a page with figures, add --out solution.html or --out solution.pdf.
open-next: Open it to read the working.
not-ours: '<file> already exists, and was not replaced: it is not an earlier output of this kind, or it has been edited. Choose another name, or delete that file first.'
other-format: '<file>: its suffix does not suit the format <format>. Change one of the two.'
seed-and-original: Ask for a seed or for the original example, not both.
