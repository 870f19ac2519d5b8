"""How the page looks. Its fonts come from Gradio's own package, never from another host."""

from pathlib import Path

import gradio as gr

_STATIC = Path(__file__).parent / "static"
ICON = _STATIC / "icon.svg"


def page_theme() -> gr.themes.Base:
    return gr.themes.Base(
        primary_hue="slate",
        # Gradio's file for weight 600 draws hardly any Latin letters.
        font=[gr.themes.LocalFont("IBM Plex Sans", (400, 700)), "system-ui", "sans-serif"],
        font_mono=["ui-monospace", "monospace"],
    )


def page_head() -> str:
    # Given as `css`, the rules would be rewritten so as to reach only inside Gradio's container.
    sheets = (path.read_text(encoding="utf-8") for path in sorted(_STATIC.glob("*.css")))
    return f"<style>{''.join(sheets)}</style>"


def page_script() -> str:
    return "".join(path.read_text(encoding="utf-8") for path in sorted(_STATIC.glob("*.js")))
