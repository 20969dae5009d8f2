-- For each index date, the last window that the person entered alive and that the data cover whole.
-- A window that the data end cuts short would make every feature seem to fade.
SELECT
    person_id,
    index_date,
    site,
    CAST(floor(least(death_day, data_end_day - max_shift + 1 - $window_days, $last_day) / $window_days) AS INTEGER)
        AS last_window
FROM $indexes
