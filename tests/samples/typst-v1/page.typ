{# Whatever is printed between double braces stays text. The filter `literal` makes a Typst string of it. #}
{% from "typst/blocks.typ" import show %}
{% set version = "page.version"|say(language, version=document.version) if document.version else "" %}
{% set name = "page.name"|word(language) %}
{% set id = "page.id"|word(language) %}
#import "style.typ": *
#show: sheet.with(paper: {{ ("us-letter" if document.paper == "letter" else "a4")|literal }}, title: {{ document.title|literal }})
#heads.update((
  [{{ [document.course, document.title]|select|join(" · ") }}],
{% if version %}
  [{{ version }}#context if here().page() > 1 [#h(1em){{ name }} #blank(28mm) {{ id }} #blank(22mm)]],
{% else %}
  [{{ [document.student_name, document.student_id]|select|join(" · ") }}],
{% endif %}
))

{% block header %}
#masthead({{ (document.course,)|rich }}, {{ (document.title,)|rich }}, [
{%- if version -%}
#bold({{ version|literal }}) #h(2em) {{ name }} #blank(1fr) #h(1em) {{ id }} #blank(1fr)
{%- else -%}
{% if document.student_name %}#text(soft)[{{ name }}]#h(0.6em){{ document.student_name }}#h(2.5em){% endif %}
{% if document.student_id %}#text(soft)[{{ id }}]#h(0.6em){{ document.student_id }}{% endif %}
{%- endif -%}
])
{% endblock %}

{% block content %}
{# The line is 43 ems wide. #}
#(
{{ show(document.blocks, language, 43) }}
).join()
{% endblock %}
