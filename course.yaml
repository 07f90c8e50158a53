# What makes this course yours. Both settings are optional.

# Shown in the workbench, the site, handouts, feedback and the report. Keep the quotes.
name: 'Tilework'

# The stages and labs that the course does without, as in [6, lab2] or [11-12, lab5].
leaveOut: []
