"""The one reader of the lists that people bring, type or paste. `reader` is the way in.

1. A source becomes plain rows of cells: `files`, then `workbook`, or `text` and `outline`.
2. Each column is given a meaning: `readings` and `columns`. That is sure, or the user is asked.
3. A reading becomes names: `entries`. The preview changes a reading, and repeats only this step.
"""
