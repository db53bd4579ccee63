#let language = {{ language|literal }}
#let page-of(page, pages) = [{% for word in language|page_numbering %}{% if loop.index is odd %}{{ word }}{% else %}#{{ word|safe }};{% endif %}{% endfor %}]
