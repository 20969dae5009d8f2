-- A condition: the end is over so many days after both the row's start and the extract's last record.
$end >= DATE '$from_date' AND date_diff('day', $start, $end) > $days
