// What deals and refills come to in the checks, so that every right program shows the same pieces.
import { luckOf, type Surroundings } from '@tilework/autograder/labs';
import { type Board, type Color, type Random, seededRandom, type Shiny } from '@tilework/engine';

type Marks = Board<boolean>;
type Deal<Dealt> = (rows: number, cols: number, random: Random) => Dealt;

/** Few colours make for many runs. */
const COLORS = [0, 1, 4, 5, 6];

/** The pieces with other new ones: as many at the top of each column as it had marks. With no marks given, all are new. */
function refilled(pieces: Board<Color>, random: Random, marks?: Marks): Board<Color> {
  const lucky = seededRandom(luckOf(random));
  const holes = pieces[0].map((_, col) => marks?.filter((line) => line[col]).length ?? pieces.length);
  return pieces.map((line, row) =>
    line.map((piece, col) => (row < holes[col] ? COLORS[lucky(COLORS.length)] : piece)),
  );
}

export const REFILLS: Surroundings['replace'] = {
  swap: (own: { dealPieces: Deal<Board<Color>> }) => ({
    dealPieces: (rows: number, cols: number, random: Random) =>
      refilled(own.dealPieces(rows, cols, random), random),
  }),
  'clean-table': (own: {
    cleanTable: (pieces: Board<Color>, marks: Marks, random: Random) => Board<Color>;
  }) => ({
    cleanTable: (pieces: Board<Color>, marks: Marks, random: Random) =>
      refilled(own.cleanTable(pieces, marks, random), random, marks),
  }),
  scoring: (own: { newShiny: Deal<Shiny>; cascade: (game: Shiny, random: Random) => Shiny }, load) => {
    const redone = (game: Shiny, random: Random, marks?: Marks): Shiny => {
      const pieces = refilled(game.pieces, random, marks);
      const { processTable } = load('process-table') as { processTable: (pieces: Board<Color>) => Marks };
      return { ...game, pieces, selectionTable: processTable(pieces) };
    };
    return {
      newShiny: (rows: number, cols: number, random: Random) =>
        redone(own.newShiny(rows, cols, random), random),
      cascade: (game: Shiny, random: Random) =>
        redone(own.cascade(game, random), random, game.selectionTable),
    };
  },
};
