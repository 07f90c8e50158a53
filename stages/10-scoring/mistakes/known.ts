import type { Mistake } from '@tilework/autograder/checks';
import { RUN_POINTS } from '@tilework/engine';

const ADD_RUN = 'total += runScore(run.length);';

export const mistakes: Mistake[] = [
  {
    id: 'base-added-again',
    in: ['runScore', 'tableScore'],
    hint: `each extra piece earns ${RUN_POINTS} too much, as if the base were added again. Check the first and the last number of your sum.`,
    edits: [['points += RUN_POINTS * i;', 'points += RUN_POINTS + RUN_POINTS * i;']],
    twin: [['/ 2 - 2)', '/ 2 - 2 + length - 3)']],
  },
  {
    id: 'sum-goes-too-far',
    in: ['runScore', 'tableScore'],
    hint: 'the sum runs up to the length itself, so each run is priced as if it had one more piece.',
    edits: [['i < length', 'i <= length']],
    twin: [['(length - 1)', '(length + 1)']],
  },
  {
    id: 'run-at-the-edge-unpaid',
    in: ['tableScore'],
    hint: 'a run scores only when another colour ends it, so one that reaches the end of its line earns nothing.',
    edits: [
      [
        ADD_RUN,
        `const room = run.direction === 'row' ? pieces[0].length - run.start.col : pieces.length - run.start.row;
        if (run.length < room) ${ADD_RUN}`,
      ],
    ],
    twin: [['{2,}/g', '{2,}(?!\\1|$)/g']],
  },
  {
    id: 'tails-score-too',
    in: ['tableScore'],
    hint: 'a long run scores again from each of its later pieces, so a run of four also counts as a run of three.',
    edits: [[ADD_RUN, 'for (let tail = run.length; tail >= MIN_RUN; tail--) total += runScore(tail);']],
    twin: [
      [
        "line.join('').match(/(\\d)\\1{2,}/g) ?? []",
        "[...line.join('').matchAll(/(?=((\\d)\\2{2,}))/g)].map((found) => found[1])",
      ],
    ],
  },
  {
    id: 'columns-never-score',
    in: ['tableScore'],
    hint: 'runs in rows score, but runs in columns do not.',
    edits: [[ADD_RUN, `if (run.direction === 'row') ${ADD_RUN}`]],
    twin: [['[...pieces, ...columns]', 'pieces']],
  },
  {
    id: 'new-game-scores',
    in: ['newShiny'],
    hint: 'the runs in the deal are paid for at once, so the game does not start at 0. Runs score when they are removed.',
    edits: [['score: 0 }', 'score: tableScore(pieces) }']],
    twin: [['Object.freeze(fresh)', '{ ...fresh, score: fresh.score + tableScore(fresh.pieces) }']],
  },
  {
    id: 'swap-scores',
    in: ['press'],
    hint: 'a click pays for the runs on the board. They are still waiting to be removed, so they would be paid for twice.',
    edits: [['score: game.score }', 'score: game.score + tableScore(pieces) }']],
    twin: [
      ['return marked(pressed);', 'pressed.score += tableScore(pressed.pieces);\n  return marked(pressed);'],
    ],
  },
  {
    id: 'marks-from-before-the-swap',
    in: ['press'],
    hint: 'the marks still describe the pieces as they were before the swap.',
    edits: [['processTable(pieces), score: game.score', 'processTable(game.pieces), score: game.score']],
    twin: [['return marked(pressed);', 'return pressed;']],
  },
  {
    id: 'marks-from-before-the-drop',
    in: ['cascade'],
    hint: 'the marks still describe the runs that have just been removed, not the pieces that took their place.',
    edits: [['processTable(pieces), score };', 'game.selectionTable, score };']],
    twin: [
      [
        'marked({ ...game, pieces, score: game.score + points })',
        '{ ...game, pieces, score: game.score + points }',
      ],
    ],
  },
  {
    id: 'scored-after-cleaning',
    in: ['cascade'],
    hint: 'the points are worked out from the cleaned board, so the runs that were just removed earn nothing.',
    edits: [
      ['processTable(pieces), score };', 'processTable(pieces), score: game.score + tableScore(pieces) };'],
    ],
    twin: [['game.score + points', 'tableScore(pieces) + game.score']],
  },
  {
    id: 'score-replaced',
    in: ['cascade'],
    hint: "this beat's points replace the score so far, instead of being added to it.",
    edits: [['game.score + tableScore', 'tableScore']],
    twin: [
      ['return game;', 'return { ...game, score: points };'],
      ['game.score + points', 'points'],
    ],
  },
  {
    id: 'cascade-clears-selection',
    in: ['cascade'],
    hint: 'a cascade clears the selection, so the player would have to make both clicks within one beat.',
    edits: [['selected: game.selected, selectionTable', 'selected: null, selectionTable']],
    twin: [
      ['return game;', 'return { ...game, selected: null };'],
      ['...game, pieces, score', 'selected: null, pieces, score'],
    ],
  },
  {
    id: 'waiting-runs-counted',
    in: ['getScore'],
    hint: 'runs that are still on the board are counted, though they have not been removed yet.',
    edits: [['return game.score;', 'return game.score + tableScore(game.pieces);']],
    twin: [
      [
        '({ score }: Shiny): number => score',
        '({ score, pieces }: Shiny): number => tableScore(pieces) + score',
      ],
    ],
  },
];
