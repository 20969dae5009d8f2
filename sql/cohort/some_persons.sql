-- Every person of a small extract, and of a large one `most` of them, evenly spread.
SELECT min(person_id) AS person_id
FROM (SELECT person_id, ntile($most) OVER (ORDER BY person_id) AS tile FROM person) AS placed
GROUP BY tile
