"""The face, 100 wide. It has the parts of every expression, and face.css shows those of one."""

SMILE = """<path class="f-cheek" d="M-40 12h6M40 12h-6"/>
<g class="f-open">
<path class="f-white" d="M-34-10a13 14.5 0 1 0 0-.1zM8-10a13 14.5 0 1 0 0-.1z"/>
<path class="f-pupil" d="M-19.5-9v1M19.5-9v1"/>
<path class="f-gleam" d="M-22.5-12.5h0M16.5-12.5h0"/>
</g>
<g class="f-smile">
<path class="f-mouth" d="M-13 11q13 4 26 0c0 19-26 19-26 0z"/>
<path class="f-tongue" d="M-7 21q7-7 14 0-7 5-14 0z"/>
</g>
"""

FACE = f"""<svg viewBox="-50 -34 100 68">{SMILE}
<path class="f-happy" d="M-33-4q12-20 24 0M33-4q-12-20-24 0"/>
<path class="f-squeeze" d="M-31-18l20 10-20 8M31-18L11-8l20 8"/>
<path class="f-raised" d="M-32-28q9-7 19-4M32-28q-9-7-19-4"/>
<path class="f-worried" d="M-33-26q12 0 21-7M33-26q-12 0-21-7"/>
<path class="f-teeth f-white" d="M-14 11h28c9 0 9 14 0 14h-28c-9 0-9-14 0-14zM-9 11v14M0 11v14M9 11v14"/>
<g class="f-oh">
<path class="f-mouth" d="M-9 19a9 11 0 1 0 0-.1z"/>
<path class="f-tongue" d="M-5 25q5-6 10 0-5 5-10 0z"/>
</g>
<g class="f-laugh">
<path class="f-mouth" d="M-20 7q20 5 40 0c1 31-41 31-40 0z"/>
<path class="f-tongue" d="M-11 24q11-11 22 0-11 9-22 0z"/>
</g>
<path class="f-wavy" d="M-15 19q4-6 9-2t10 0 11 2"/>
</svg>"""
