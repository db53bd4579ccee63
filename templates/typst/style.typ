// How everything looks. A class's sheets share most of their blocks, and Typst reuses the layout of any block
// that is made here from the same strings. So nothing in this file or its rules may depend on the student.
#import "language.typ": language, page-of
#let accent = rgb("1f4e8c")
#let soft = luma(70)
#let tones = (
  plain: (soft, luma(245)),
  note: (accent, rgb("eef3fb")),
  right: (rgb("1a6b3a"), rgb("eef7f0")),
  partly: (rgb("8a5a00"), rgb("fdf6e5")),
  wrong: (rgb("b02a26"), rgb("fcf0ef")),
  waiting: (rgb("5b4a9e"), rgb("f3f1fb")),
)
// For each size of answer: the room to work above the answer box, and the box's width and height.
#let boxes = (
  number: (11mm, 48mm, 10mm),
  choice: (0mm, 48mm, 10mm),
  "set": (0mm, 48mm, 10mm),
  tree: (0mm, 100%, 60mm),
  written: (0mm, 100%, 36mm),
)

#let heads = state("heads", ("", ""))

#let sheet(paper: "a4", title: "", body) = {
  let chinese = language == "zh"
  let fonts = ("Libertinus Serif", "Noto Sans CJK SC")
  set document(title: title)
  set text(font: if chinese { fonts.rev() } else { fonts }, size: if chinese { 10pt } else { 11pt }, lang: language)
  set text(region: "cn") if chinese
  set par(leading: if chinese { 0.8em } else { 0.62em }, spacing: if chinese { 1.1em } else { 1em }, linebreaks: "simple")
  set page(
    paper: paper,
    margin: (x: 21mm, top: 24mm, bottom: 21mm),
    header: text(8.5pt, soft, context grid(columns: (1fr, auto), column-gutter: 2em, align: bottom, ..heads.final())),
    footer: align(center, text(8.5pt, soft, context page-of(here().page(), counter(page).final().first()))),
  )
  show math.equation: set text(font: ("New Computer Modern Math", "Noto Sans CJK SC"), size: if chinese { 1.05em } else { 1em })
  show math.equation.where(block: true): set align(left)
  show math.equation.where(block: true): set block(inset: (left: 1.5em), above: 0.9em, below: 1em)
  show heading.where(level: 1): set text(13pt, weight: "regular")
  show heading.where(level: 2): set text(11.5pt, weight: "regular")
  show heading: set block(breakable: false, above: 1.5em, below: 0.9em)
  body
}

// The Chinese font has no bold, so its strokes are thickened.
#let bold(body, fill: black) = if language == "zh" {
  text(stroke: 0.026em + fill, fill: fill, body)
} else {
  text(weight: "bold", fill: fill, body)
}
#let quiet(body) = text(0.9em, soft, body)
#let blank(size) = box(width: size, stroke: (bottom: 0.5pt), outset: (bottom: 2pt))
// Shrinks what is wider than the line.
#let fit(body) = layout(room => {
  let natural = measure(body).width
  if natural <= room.width { body } else { scale(room.width / natural * 100%, reflow: true, box(width: natural, body)) }
})
#let maths(source) = eval("$" + source + "$")
#let equation(source) = eval("$ " + source + " $")
#let tall(body) = {
  show math.equation: set block(breakable: true)
  body
}

#let masthead(course, title, student) = block(width: 100%, inset: (bottom: 9pt), stroke: (bottom: 1.2pt), below: 1.3em, {
  if course != "" { block(below: 0.9em, text(soft, course)) }
  block(text(19pt, bold(title)))
  if student != [] { block(above: 1.3em, student) }
})
#let section(title, marks) = block(
  width: 100%, breakable: false, sticky: true, above: 2em, below: 0.9em, inset: (bottom: 5pt), stroke: (bottom: 0.5pt + luma(160)),
  grid(columns: (1fr, auto), column-gutter: 1em, align: bottom, heading(level: 1, bold(title, fill: accent)), quiet(marks)),
)
#let subheading(title) = heading(level: 2, bold(title, fill: accent))
// `leads` keeps it with what follows; `opens` sets a new step apart from the last.
// A block that cannot break is laid out alike wherever it falls on a page, and so only once.
#let paragraph(body, leads: false, opens: false, long: false) = block(
  breakable: long, sticky: leads, above: if opens { 1.35em } else { auto }, body,
)
// Widths and contents in turn. A grid is laid out anew wherever it falls, but this is not.
#let beside(..cells) = stack(dir: ltr, ..for (width, body) in cells.pos().chunks(2) { (block(width: width, breakable: false, body),) })
#let marker-of(marker) = if marker == "" { "•" } else { bold(marker) }
#let item(marker, body, long) = block(breakable: long, spacing: 0.9em, if long or marker.len() > 3 {
  grid(columns: (if marker == "" { 0.5em } else if marker.len() <= 3 { 1.4em } else { auto }, 1fr), column-gutter: 0.6em, marker-of(marker), body)
} else {
  let indent = if marker == "" { 1.1em } else { 2em }
  beside(indent, marker-of(marker), 100% - indent, body)
})
#let lettered(long: false, ..items) = items.pos().chunks(2).map(pair => item(..pair, long)).join()
#let in-columns(..items) = grid(
  columns: (auto, 1fr) * 3, column-gutter: 0.7em, row-gutter: 0.9em,
  ..items.pos().chunks(2).map(((marker, body)) => (marker-of(marker), body)).flatten(),
)
#let drawing(svg, width, description) = align(center, block(breakable: false, image(bytes(svg), format: "svg", width: width, alt: description)))
#let side-by-side(data, figure) = block(breakable: false, align(horizon, stack(dir: ltr, data, 1fr, figure, 1fr)))
#let panel(tone, title, short: false, ..blocks) = {
  let (ink, wash) = tones.at(tone)
  block(width: 100%, breakable: not short, above: 1.2em, inset: (x: 10pt, y: 8pt), fill: wash, stroke: (left: 2.5pt + ink), {
    if title != "" { block(sticky: blocks.pos() != (), bold(title, fill: ink)) }
    blocks.pos().join()
  })
}

// Typst is much quicker when told the `widths` and `heights`. `squeeze` is below 1 for a table that is too wide.
#let data-table(caption: "", sides: (), widths: (), heights: (), squeeze: 1, marked: (), header: (), ..cells) = {
  let first = if header == () { 0 } else { 1 }
  let body = table(
    columns: if widths == () { sides.len() } else { widths }, rows: heights,
    align: sides.map(side => side + horizon), inset: (x: 0.4em, y: 0.45em), stroke: none,
    fill: if marked != () { (_, row) => if row - first in marked { luma(228) } },
    table.hline(stroke: 0.9pt),
    ..if header != () { (table.header(..header.map(bold), table.hline(stroke: 0.45pt)),) },
    ..cells,
    table.hline(stroke: 0.9pt),
  )
  align(center, block(breakable: heights.len() > 21 or widths == (), above: 1.2em, below: 1.2em, {
    if caption != "" { block(sticky: true, below: 0.7em, quiet(caption)) }
    set text(size: squeeze * 1em)
    show math.equation: set text(top-edge: "bounds", bottom-edge: "bounds") // or the fractions of two rows touch
    show math.frac: math.display
    body
  }))
}

#let answer-room(size, label, options, how, working) = {
  let (room, width, height) = boxes.at(size)
  let answer = rect(width: width, height: height, stroke: 0.6pt + soft, inset: 3pt, text(7pt, soft, label))
  let advice = (if options != "" { text(0.9em, options) }, if how != "" { quiet(how) }).filter(it => it != none)
  block(breakable: false, above: 0.8em, inset: (left: 2.3em), if working != none {
    advice.join(h(1em))
    block(spacing: 0pt, height: working)
  } else if width == 100% {
    advice.join(linebreak())
    block(above: 0.7em, answer)
  } else {
    beside(100% - width - 1em, advice.join(linebreak()), width + 1em, pad(top: room, left: 1em, answer))
  })
}
#let prompt(number, marks, size, label, body, statements: (), options: "", how: "", working: none) = block(
  breakable: false, width: 100%, above: 1.1em, {
    beside(2.3em, bold(number, fill: accent), 100% - 6.9em, body, 4.6em, align(right, quiet(marks)))
    if statements != () { block(breakable: false, spacing: 0.9em, inset: (left: 2.3em), lettered(..statements)) }
    answer-room(size, label, options, how, working)
  },
)
