name: sequelae
description: Who has each of seven symptoms, from 12 weeks to a year after COVID-19.
extends: pasc

outcomes:
  pasc: false
  arthromyalgia: {from: 84, to: 364}
  asthenia: {from: 84, to: 364}
  cough: {from: 84, to: 364}
  diarrhea: {from: 84, to: 364}
  dysgeusia: {from: 84, to: 364}
  anosmia: {from: 84, to: 364}
  dyspnea: {from: 84, to: 364}

expectations: sequelae
