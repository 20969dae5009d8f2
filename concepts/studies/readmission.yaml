name: readmission
description: Who is back in hospital within 30 days of a discharge.

index:
  every:
    - {set: inpatient, at: end}

periods:
  history: {from: -365, to: -31}
  recent: {from: -30, to: 0}

# The windows up to the discharge, and the one that holds most readmissions.
windows: {first: -13, last: 1}

groups:
  comorbidity: {}
  complication: {}
  symptom: {periods: [recent]}
  vital: {periods: [recent]}
  lab: {periods: [recent]}
  drug: {periods: [recent]}
  procedure: {periods: [recent]}
  support: {periods: [recent]}
  care: {count: true}

features:
  inpatient_days: {set: inpatient, span: true, count: true, description: In hospital}

outcomes:
  readmitted: {set: inpatient, from: 1, to: 30, description: Readmission within 30 days}

expectations: readmission
