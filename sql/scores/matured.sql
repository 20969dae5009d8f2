-- Each key's first `scored` row from each model or, where it never was scored, its first with a risk; beside
-- its label, once that is known. `$$labels` has a row per key and label.
WITH first_scores AS (
    SELECT person_id, index_date, label, model_id, as_of, status, flagged, stratum, site,
        CASE WHEN status = 'scored' THEN coalesce(remaining_risk, risk) ELSE risk END AS risk,
        remaining_risk IS NOT NULL AS allows_for_time
    -- Only a hazard model's scores have the column. It is their forecast, once part of the window has passed.
    FROM ($scores UNION ALL BY NAME SELECT CAST(NULL AS DOUBLE) AS remaining_risk WHERE FALSE)
    WHERE risk IS NOT NULL
    QUALIFY row_number() OVER (
        PARTITION BY person_id, index_date, label, model_id ORDER BY status <> 'scored', as_of
    ) = 1
)

SELECT first_scores.*, labels.outcome
FROM first_scores
LEFT JOIN ($labels) AS labels USING (person_id, index_date, label)
ORDER BY first_scores.model_id, label, person_id, index_date
