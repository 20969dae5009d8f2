-- The members' lab results, with what a verdict is made from. `$$columns` are those of `measurement`.
SELECT
    persons.member,
    persons.site_number,
    labs.feature,
    measurement.measurement_date AS event_date,
    persons.sex_number,
    $age AS age,
    $columns
FROM measurement
INNER JOIN $labs AS labs ON $is_its_result
INNER JOIN $members AS persons ON measurement.person_id = persons.person_id
WHERE measurement.measurement_date BETWEEN persons.first_date AND persons.last_date
