-- The cohort by site, and by the last window through which it was followed.
SELECT coalesce(site, '') AS site, last_window, count(*) AS indexes
FROM $last_windows
GROUP BY 1, 2
