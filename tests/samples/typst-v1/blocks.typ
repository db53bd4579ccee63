{# Blocks as a list of calls to the functions of style.typ. `room` is the width of the line, in ems. #}
{% macro table(block, layout) %}
{% set wordy = block|wordy_columns %}
data-table(
  caption: {{ block.caption|rich }},
  sides: ({% for words in wordy %}{% if words or (loop.first and block.row_headers) %}left{% else %}center{% endif %}, {% endfor %}),
  widths: ({% for ems in layout.columns %}{{ ems|safe }}em, {% endfor %}),
  heights: ({% for single in layout.single_lines %}{% if single %}1.6em{% else %}auto{% endif %}, {% endfor %}),
  squeeze: {{ layout.squeeze|safe }},
  marked: ({% for row in block.marked|sort %}{{ row|safe }}, {% endfor %}),
  header: ({{ block.header|each }}),
{% for row in block.rows %}
  {{ row|each }}
{% endfor %}
)
{%- endmacro %}

{% macro drawing(block, room) %}
drawing({{ block|svg }}, {{ block|drawing_width(room)|safe }} * 11pt, {{ block.description|literal }})
{%- endmacro %}

{% macro lettered(items) %}
{% for marker, text in items %}{{ marker|literal }}, {{ text|rich }}, {% endfor %}
{%- endmacro %}

{% macro show(blocks, language, room, framed=false) %}
{% set last = namespace(beside=false) %}
{% for block in blocks %}
{% set kind = block|kind %}
{% set next = loop.nextitem|kind %}
{% if last.beside %}
{% set last.beside = false %}
{% elif kind == "Paragraph" and block.quiet %}
paragraph(quiet({{ block.text|rich }}){% if block.text|is_long %}, long: true{% endif %}),
{% elif kind == "Paragraph" %}
{% set opens = block.text|first|kind == "Strong" %}
paragraph({{ block.text|rich }}{% if block.text|is_long %}, long: true{% endif %}{% if opens %}, opens: true{% endif %}{% if next in ("Equation", "Table", "Items") or (loop.first and next == "Drawing") %}, leads: true{% endif %}),
{% elif kind == "Equation" %}
{{ block|equation(room - 1.5) }},
{% elif kind == "Heading" %}
subheading({{ block.text|rich }}),
{% elif kind == "Table" and (block.rows or block.header) %}
{% set layout = block|table_layout(room) %}
{% set spare = room - layout.width - 1 %}
{% if next == "Drawing" and block.rows|length <= 20 and 0.8 * loop.nextitem|drawing_width(room) <= spare %}
{% set last.beside = true %}
side-by-side({{ table(block, layout) }}, {{ drawing(loop.nextitem, spare) }}),
{% else %}
{{ table(block, layout) }},
{% endif %}
{% elif kind == "Items" and framed and block|is_compact %}
in-columns({{ lettered(block.items) }}),
{% elif kind == "Items" %}
lettered({% if block.items|map("last")|map("is_long")|select|first is defined %}long: true, {% endif %}{{ lettered(block.items) }}),
{% elif kind == "Drawing" %}
{{ drawing(block, room) }},
{% elif kind == "Prompt" %}
prompt(
  {{ block.number|literal }}, {{ block.marks|marks(language)|literal }}, {{ block.kind|literal }}, {{ "page.answer"|word(language)|literal }},
  {{ block.text|rich }}, statements: ({{ lettered(block.statements) }}),
  options: {{ (block.options|options(language) if block.options else "")|literal }}, how: {{ block.how|rich }},
),
{% elif kind == "Panel" %}
panel({{ block.tone|literal }}, {{ block.title|rich }},{% if block|is_brief %} short: true,{% endif %}

{{ show(block.blocks, language, room - 2, true) }}),
{% elif kind == "Section" %}
section({{ block.title|rich }}, {{ ("" if block.marks is none else block.marks|marks(language))|literal }}),
{{ show(block.blocks, language, room) }}
{% endif %}
{% endfor %}
{% endmacro %}
