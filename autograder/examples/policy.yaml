# A grading policy. Every part is optional, and the students named here are invented.
#
#   npx tilework grade submissions.zip --roster gradebook.csv --policy policy.yaml
#
# A regrade into the same folder uses this file again, even without --policy. Add --no-policy to drop it.
format: 1

# What a stage's points are multiplied by. A stage that is not listed has the weight 1.
weights:
  01: 0.5
  05: 2

# Dates are year-month-day. "23:59" lasts to the end of that minute, and a date alone to the end of that day.
timeZone: America/Toronto
due: 2027-03-01 23:59

# Each day that is begun counts as a day. This needs the time of each submission, from the download or from
# a table under "times". Without times, nothing is taken off unless an override gives daysLate.
late:
  percentPerDay: 10
  of: score # a share of the student's score; or "max", a share of the maximum
  maxPercent: 50
  graceMinutes: 15 # work within these minutes is on time; later work is counted from the due date

# A student is named by the id in the results, or by any id or email address that the roster has for them.
extensions:
  - student: s02
    days: 2
  - student: s03
    due: 2027-03-08
    reason: Away with the rowing team

# Each override needs a reason, and the student sees it in their report. They apply in the order shown here,
# wherever they stand in the list. No score goes below 0 or above the maximum.
overrides:
  - student: s02
    stage: 02 # the score of one stage, before its weight
    score: 9
    reason: The handout's first version was unclear on this rule
  - student: s03
    daysLate: 1 # in place of the download's time; 0 waives the penalty
    reason: Handed in on the day after the extension ended
  - student: s03
    add: 2 # or a negative number
    reason: Found a mistake in the handout
  - student: s04
    score: 40 # the whole score; this also grades a student who is missing or unreadable
    reason: Shown in the lab

# Whether students' reports show the inputs of hidden checks. --show-hidden does the same.
showHidden: false
