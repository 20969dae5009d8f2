-- What the vocabulary says of each of these concepts.
SELECT
    wanted.concept_id,
    min(concept.concept_name) AS concept_name,
    min(lower(trim(concept.domain_id))) AS domain_id
FROM $concepts AS wanted
LEFT JOIN concept ON concept.concept_id = wanted.concept_id
GROUP BY wanted.concept_id
