name: pasc-paper
description: Who is diagnosed with Long COVID after a positive PCR test, as in the age-stratified paper.
extends: pasc

index:
  first_of:
    - {set: covid_pcr, result: positive, visit_within: 7}

periods:
  chronic: false
  history: false
  acute: false
  ever: {to: 27}

outcomes:
  # The paper has no horizon. It keeps earlier cases, early index dates and sites that never use the code.
  pasc: {to: end, incident: false, coded_since: false, keep_silent_sites: true}
