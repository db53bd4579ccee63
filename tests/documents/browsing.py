"""Checks on a page in a real browser."""

WIDTHS = (1000, 360)
_TOO_WIDE = """selector => [...document.querySelectorAll(selector)]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.textContent.slice(0, 80))"""
_MUST_FIT = {"table": "html, .equation, .long", "formula": "html, .table"}
_MUST_FIT["nothing"] = "html, .table, .equation, .long"


def faults_of(tab, html, scrolling="table"):
    """What the page asks the network for, and what is too wide; only `scrolling` may scroll in its box."""
    faults = []

    def refuse(route):
        faults.append(route.request.url)
        route.abort()

    tab.route("**/*", refuse)
    tab.set_content(html)
    tab.evaluate("document.fonts.ready")
    for width in WIDTHS:
        tab.set_viewport_size({"width": width, "height": 700})
        faults += [f"{width}px: {text}" for text in tab.evaluate(_TOO_WIDE, _MUST_FIT[scrolling])]
    tab.unroute("**/*")
    return faults
