-- All that lies under each concept, recorded or not: another extract will have other descendants.
-- A concept is listed under itself only if the cohort has a row of it.
SELECT hierarchy.ancestor_concept_id AS concept_id, hierarchy.descendant_concept_id AS descendant_id
FROM $hierarchy AS hierarchy
SEMI JOIN $concepts AS wanted ON hierarchy.ancestor_concept_id = wanted.concept_id
WHERE hierarchy.descendant_concept_id <> 0 AND hierarchy.descendant_concept_id <> hierarchy.ancestor_concept_id
UNION ALL
SELECT concept_id, concept_id AS descendant_id FROM $recorded
