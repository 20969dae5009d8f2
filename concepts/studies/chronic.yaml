name: chronic
description: Who develops each of six chronic diseases, from 4 weeks to a year after COVID-19.
extends: pasc

outcomes:
  pasc: false
  hypertension: {from: 28, to: 364, incident: true}
  diabetes: {from: 28, to: 364, incident: true}
  fatty_liver: {from: 28, to: 364, incident: true}
  cholecystitis: {from: 28, to: 364, incident: true}
  heart_disease: {from: 28, to: 364, incident: true}
  obesity: {from: 28, to: 364, incident: true}

expectations: chronic
