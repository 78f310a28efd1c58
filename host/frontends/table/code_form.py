"""The form at the short address, which asks for the code. It needs no other file or script."""

import base64
import hashlib
from html import escape

STYLE = (
    "body{font:1.5rem/1.4 system-ui,sans-serif;max-width:20em;margin:1em auto;padding:0 1em}"
    "input,button{display:block;box-sizing:border-box;width:100%;margin:.6em 0;padding:.5em;"
    "font:inherit}"
)
_STYLE_HASH = base64.b64encode(hashlib.sha256(STYLE.encode()).digest()).decode()
POLICY = (
    f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
FORM = """<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>{code_heading}</title>
<style>{style}</style>
<main>
<h1>{code_heading}</h1>
<p id="hint">{hint}</p>
<form action="/">
<label>{code_label}
<input name="code" inputmode="numeric" autocomplete="off" aria-describedby="hint"
 required autofocus>
</label>
<button name="view" value="phone">{code_phone}</button>
<button name="view" value="table">{code_table}</button>
</form>
</main>
</html>
"""


def code_form(words: dict[str, str], refused: bool) -> str:
    safe = {key: escape(text) for key, text in words.items()}
    hint = safe["code_refused" if refused else "code_hint"]
    return FORM.format_map(safe | {"style": STYLE, "hint": hint})
