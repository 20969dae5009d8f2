name: pasc
description: Who is diagnosed with Long COVID 28 to 195 days after their first COVID-19 diagnosis or positive test.

index:
  first_of:
    - {set: covid}
    - {set: covid_test, result: positive}

periods:
  chronic: {from: -1095, to: -1}
  history: {from: -364, to: -1}
  acute: {from: 0, to: 27}

groups:
  symptom: {periods: [history, acute]}
  complication: {periods: [history, acute]}
  comorbidity: {periods: [chronic, acute]}
  vital: {periods: [history, acute]}
  lab: {periods: [history, acute]}
  treatment: {periods: [history, acute]}
  drug: {periods: [history, acute]}
  procedure: {periods: [history, acute]}
  support: {periods: [history, acute]}
  care: {periods: [history, acute], count: true}

features:
  pregnancy: {periods: [history, acute]}
  covid_vaccine: {periods: [chronic, acute]}
  inpatient: {span: true, count: false}
  intensive_care: {span: true, count: false}
  inpatient_days:
    {set: inpatient, span: true, count: true, periods: [history, acute], description: In hospital}

outcomes:
  # Incident, so that a model learns from the persons whom it will flag: those who do not have it yet.
  pasc: {from: 28, to: 195, incident: true, coded_since: 2021-10-01, description: Long COVID (U09.9)}

expectations: pasc
