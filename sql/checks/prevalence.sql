-- The indexes with each feature (for a lab, an abnormal result) in each window through which they were followed.
-- `persons` is a count of distinct persons, or a plain count where each has one index date.
SELECT windows.feature, windows.window_index, count(*) AS indexes, $persons AS persons
FROM $windows AS windows
INNER JOIN $last_windows AS followed
    ON windows.person_id = followed.person_id AND windows.index_date = followed.index_date
WHERE windows.state IN ('present', 'abnormal') AND windows.window_index <= followed.last_window
GROUP BY windows.feature, windows.window_index
