# Stays and visits. CPT's descriptions are licensed, so its concepts have no name here.
group: care
entries:
  inpatient:
    description: Hospital stay
    domain: Visit
    source: Chosen by name from sets in N3C Data-Ingestion-and-Harmonization, OHDSI/PhenotypeLibrary, ohdsi-studies/Covid19CharacterizationCharybdis and others; also All of Us's cohort builder
    roots:
      9201: Inpatient Visit
      262: Emergency Room and Inpatient Visit
    members:
      38004515: Hospital
      581383: Inpatient Cardiac Care Facility
      581379: Inpatient Critical Care Facility
      8717: Inpatient Hospital
      32037: Intensive Care
    # Some sites, MIMIC-IV among them, map an admission by the way that it began.
    long_visits:
      9203: Emergency Room Visit
      8870: Emergency Room - Hospital
      581381: Emergency Room Critical Care Facility
      581385: Observation Room
      8883: Ambulatory Surgical Center

  intensive_care:
    description: Intensive care
    domain: Visit
    source: Chosen by name from concept records in N3C Data-Ingestion-and-Harmonization, OHDSI/EunomiaDatasets
    roots:
      32037: Intensive Care
      581379: Inpatient Critical Care Facility
    members:
      4138933: Admission to intensive care unit

  emergency:
    description: Emergency visit
    domain: Visit
    source: Chosen by name from concept records in ohdsi-studies/CovidVaccineRapidCycleAnalyses, OHDSI/PhenotypeLibrary, OHDSI/Tutorial-ETL
    roots:
      9203: Emergency Room Visit
      262: Emergency Room and Inpatient Visit
    members:
      8870: Emergency Room - Hospital
      581381: Emergency Room Critical Care Facility

  outpatient:
    description: Outpatient visit
    domain: Visit
    source: Chosen by name from concept records in OHDSI/PhenotypeLibrary, OHDSI/Tutorial-ETL; also All of Us's cohort builder
    roots:
      9202: Outpatient Visit
      38004207: Ambulatory Clinic / Center
    members:
      38004218: Ambulatory Dental Clinic / Center
      38004222: Ambulatory Endoscopy Cinic / Center
      38004227: Ambulatory Hearing and Speech Clinic / Center
      38004228: Ambulatory Infusion Therapy Clinic / Center
      38004238: Ambulatory Magnetic Resonance Imaging (MRI) Clinic / Center
      38004251: Ambulatory Mammography Clinic / Center
      38004241: Ambulatory Methadone Clinic
      38004267: Ambulatory Occupational Medicine Clinic / Center
      38004269: Ambulatory Oncological Radiation Clinic / Center
      38004268: Ambulatory Oncology Clinic / Center
      38004262: Ambulatory Ophthalmologic Surgery Clinic / Center
      38004249: Ambulatory Pain Clinic / Center
      38004246: Ambulatory Physical Therapy Clinic / Center
      38004245: Ambulatory Podiatric Clinic / Center
      38004250: Ambulatory Radiology Clinic / Center
      38004258: Ambulatory Recovery Care Clinic / Center
      581479: Ambulatory Rehabilitation Visit
      38004259: Ambulatory Research Clinic / Center
      38004264: Ambulatory Sleep Disorder Diagnostic Clinic / Center
      38004257: Ambulatory Substance Use Disorder Rehabilitation Clinic / Center
      8883: Ambulatory Surgical Center
      38004693: Clinic or Group Practice
      8947: Comprehensive Outpatient Rehabilitation Facility
      38004453: Family Practice
      32693: Health examination
      8716: Independent Clinic
      581477: Office Visit
      581380: Outpatient Critical Care Facility
      8756: Outpatient Hospital
      8977: Public Health Clinic
      8761: Rural Health Clinic
      8782: Urgent Care Facility
      38003620: Walk-in Retail Health Clinic

  telehealth:
    description: Telehealth visit
    domain: Visit
    source: Chosen by name from concept records in OHDSI/DataQualityDashboard, indicate-eu/data-dictionary
    roots:
      5083: Telehealth Visit
    members:
      40489429: Telemedicine consultation with patient

  office_level_1:
    description: Office visit, level 1
    domain: Procedure
    source: Chosen by name from concept records in PEDSnet/Variable-Dictionary
    members:
      2414395:

  office_level_2:
    description: Office visit, level 2
    domain: Procedure
    source: Chosen by name from concept records in PEDSnet/dqa_library
    members:
      2414391:
      2414396:

  office_level_3:
    description: Office visit, level 3
    domain: Procedure
    source: Chosen by name from concept records in OHDSI/PhenotypeLibrary, PEDSnet/dqa_library
    members:
      2414392:
      2414397:

  office_level_4:
    description: Office visit, level 4
    domain: Procedure
    source: Chosen by name from concept records in OHDSI/PhenotypeLibrary, all-of-us/curation
    members:
      2414393:
      2414398:

  office_level_5:
    description: Office visit, level 5
    domain: Procedure
    source: Chosen by name from concept records in PEDSnet/dqa_library, public OMOP feature lists
    members:
      2414394:
      2514399:

  emergency_level_1:
    description: Emergency visit, level 1
    domain: Procedure
    source: Chosen by name from concept records in OHDSI/PhenotypeLibrary
    members:
      2514433:

  emergency_level_2:
    description: Emergency visit, level 2
    domain: Procedure
    source: Chosen by name from concept records in OHDSI/PhenotypeLibrary
    members:
      2514434:

  emergency_level_3:
    description: Emergency visit, level 3
    domain: Procedure
    source: Chosen by name from concept records in OHDSI/PhenotypeLibrary
    members:
      2514435:

  emergency_level_4:
    description: Emergency visit, level 4
    domain: Procedure
    source: Chosen by name from concept records in OHDSI/PhenotypeLibrary
    members:
      2514436:

  emergency_level_5:
    description: Emergency visit, level 5
    domain: Procedure
    source: Chosen by name from concept records in OHDSI/PhenotypeLibrary
    members:
      2514437:
