-- How many rows the average row's person has.
SELECT CAST(coalesce(sum(own_rows * own_rows) / sum(own_rows), 1) AS DOUBLE) AS cluster_size
FROM (SELECT count(*) AS own_rows FROM cohort GROUP BY person_id) AS of_each_person
