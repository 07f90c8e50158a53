# An invented term: a policy that names its assignments. Copy it to the folder that you type commands in.
#
#   npx tilework handout --assignment memory --out memory.zip
#   npx tilework grade ../memory-submissions.zip --assignment memory --roster ../gradebook.csv
format: 1
timeZone: America/Toronto

# What stands here holds for every assignment, unless that has the same setting of its own.
late:
  percentPerDay: 10
  maxPercent: 50
# missing: zero # a final 0 for those who hand nothing in, once their time is up
slipDays: 3 # each student's first three late days of the term cost nothing
rubric:
  - name: Names and layout
    points: 3
    about: 3 if every name says what it holds; 1 if a reader has to guess
  - name: Small functions
    points: 2
    about: Repeated code has been given a function of its own

assignments:
  memory:
    stages: 1-5
    due: 2027-02-01 23:59
    column: Memory # its title in the gradebook
    # times: memory-times.csv # for Canvas and Moodle, whose downloads have no times
  shiny:
    stages: 6-10
    due: 2027-03-01 23:59
    column: Shiny Buttons
    solutionsThrough: 5 # its handout releases these references, and --similarity ignores them
    # groups: pairs.csv
  tetris:
    stages: 11, 12 # a lab is named as in "11, 12, lab5"
    due: 2027-03-22 23:59
    column: Tetris Pairs
