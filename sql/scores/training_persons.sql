-- The rows of `trained_on` whose id is among tonight's.
SELECT *
FROM trained_on
SEMI JOIN fresh ON $plain_id(fresh._person) = $plain_id(trained_on.id)
