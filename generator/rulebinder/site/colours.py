"""An accent colour, made readable in the light and in the dark."""

from __future__ import annotations

Colour = tuple[float, ...]
# The tinted panels of style.css, where contrast is lowest.
_LIGHT_PANEL: Colour = (232, 226, 214)
_DARK_PANEL: Colour = (58, 56, 60)
_CONTRAST = 5.0


def accent_rule(selector: str, accent: str) -> str:
    colour = tuple(bytes.fromhex(accent[1:]))
    light, dark = _readable(colour, _LIGHT_PANEL, 0), _readable(colour, _DARK_PANEL, 255)
    return f"{selector}{{--rb-accent:color-mix(in srgb,{light},{dark} var(--rb-dark))}}"


def _readable(colour: Colour, background: Colour, towards: int) -> str:
    while _contrast(colour, background) < _CONTRAST:
        colour = tuple(channel + (towards - channel) * 0.04 for channel in colour)
    return "#" + bytes(round(channel) for channel in colour).hex()


def _contrast(a: Colour, b: Colour) -> float:
    """As WCAG 2 defines it."""
    darker, lighter = sorted(map(_luminance, (a, b)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
