"""What a study could detect, before anyone is paid.

`basis` measures or assumes how people vote (`crowd`) and how the gap varies (`variance`). `designs` turns
that into the power and cost of a study and of its alternatives, and `wording` into sentences.
"""
