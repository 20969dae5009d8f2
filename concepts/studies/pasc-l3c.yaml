name: pasc-l3c
description: The study pasc-paper, with the index dates and outcomes of the L3C challenge's cohort file.
extends: pasc-paper

outcomes:
  pasc: {column: pasc_code_after_four_weeks, description: Long COVID (U09.9) after 4 weeks}
