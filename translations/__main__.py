"""Brings every catalogue up to date, compiles it, and lists what is left to translate."""

import sys

from translations import catalogues

source, left = catalogues.in_the_source(), []
for code in catalogues.CODES:
    catalogue = catalogues.brought_up_to_date(catalogues.saved(code), source)
    catalogue.obsolete.clear()
    for path, data in catalogues.files(catalogue).items():
        path.write_bytes(data)
    left += [f"{code}.po: {fault}" for fault in catalogues.faults(catalogue)]
sys.exit("\n".join(left) or None)
