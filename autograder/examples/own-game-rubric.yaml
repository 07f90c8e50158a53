# An example rubric for lab 6, whose checks ask only that the game draws, answers input and survives random play.
#
#   npx tilework grade ../submissions.zip --stage lab6 --policy autograder/examples/own-game-rubric.yaml
#
# For a term, copy the rubric under the assignment in your term.yaml.
format: 1
rubric:
  - name: The game plays
    points: 10
    about: 10 if it can be won or lost, says so, and starts again; 5 if it plays but never ends; 0 if it cannot be played
  - name: State and types
    points: 8
    about: 8 if one type holds the whole game and allows no impossible state; 4 if the state is spread over loose variables
  - name: Rules apart from the page
    points: 8
    about: 8 if each move is a function from one state to the next; 4 if rules and drawing are mixed in places
  - name: Use of the engine
    points: 4
    about: The stages' functions are imported where they fit, and not written again
  - name: Readable code
    points: 5
    about: Names say what things are, functions are short, and a comment gives the rules of the game
  - name: An idea of their own
    points: 5
    about: 5 for a game or a rule that no brief describes; 2 for a brief with a small change
