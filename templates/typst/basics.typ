// What the program's own output calls, whichever templates are used. This file cannot be replaced.

// Content that is joined in main.typ would be marked with its place there, and so be laid out anew for each student.
#let joined(..pieces) = pieces.pos().join()

// A figure's labels are set as text, which Typst does several times faster than it reads them from SVG.
#let shifted(size, rise, body) = text(size * 1em, baseline: -rise * 1em, body)
#let labels(unit, size, ink, side, lines) = block(breakable: false, width: 2000pt, height: 0pt, {
  set text(size * unit, rgb(ink), top-edge: "baseline", overhang: false, cjk-latin-spacing: none)
  set align(side + top)
  let origin = if side == center { 1000pt } else if side == right { 2000pt } else { 0pt }
  stack(..for (x, y, body) in lines.chunks(3) { (move(dx: x * unit - origin, dy: y * unit, body),) })
})
// `body` is a picture of this `width`, which is `across` units wide. Its labels are placed from its top left.
#let labelled(width, across, groups, body) = if groups == () { body } else {
  let over = stack(..for group in groups { (labels(width / across, ..group),) })
  align(center, block(width: width, breakable: false, { body; place(left + top, over) }))
}
