import type { StageInfo } from '../../core/checks/verdict.ts';
import { linesOf } from '../../views/diff-rows.ts';
import { failureText } from '../../views/failure-text.ts';
import { printable } from '../../views/printable.ts';
import type { PlacedComment } from '../marks/marks.ts';
import { remarksOn, stageScore, voidedInWords } from './feedback-view.tsx';
import type { Feedback } from './feedback.ts';
import { changeInWords } from './marks-view.tsx';
import { points, numberAndTitle, STATUS_WORDS, studentName } from './words.ts';

/** A student's page as plain text, for a platform that shows it under the name of a source file. */
export function feedbackText(feedback: Feedback, infos: readonly StageInfo[]): string {
  const { status, score, max, stages, rubric = [], comments = [], commented = {} } = feedback;
  const said = (test: (comment: PlacedComment) => boolean): string[] =>
    comments.filter(test).map((comment) => {
      const change = changeInWords(comment);
      return `>>> ${comment.text}${change ? ` ${change}` : ''}`;
    });
  const blocks = [
    [
      `Tilework feedback for ${studentName(feedback)}: ${score === null ? STATUS_WORDS[status] : `${points(score)} of ${points(max)}`}`,
    ],
    remarksOn(feedback),
    rubric.map((each) => `${each.name}: ${each.score ?? 'not marked yet'} of ${each.max}`),
    said(({ file }) => file === undefined || !Object.hasOwn(commented, file)),
    ...Object.entries(commented).map(([path, source]) => {
      const below = (at?: number): string[] => said(({ file, line }) => file === path && line === at);
      const lines = linesOf(source).flatMap((text, index) => [
        `${String(index + 1).padStart(4)}  ${text}`,
        ...below(index + 1),
      ]);
      return [path, ...below(), ...lines];
    }),
    ...stages.flatMap((stage) => {
      const info = infos.find(({ id }) => id === stage.id)!;
      const head = [
        `${numberAndTitle(info)}: ${points(stageScore(feedback, stage))} of ${points(stage.max)}`,
        ...stage.voided.map(voidedInWords),
        ...(stage.lacksFile ? [`${info.file} was not handed in.`] : []),
        ...(stage.unwritten.length > 0 ? [`Not written yet: ${stage.unwritten.join(', ')}`] : []),
      ];
      return [head, ...stage.problems.map(({ failure }) => [failureText(info, failure).trimEnd()])];
    }),
  ];
  const paragraphs = blocks.filter(({ length }) => length > 0).map((lines) => lines.join('\n'));
  return `${printable(paragraphs.join('\n\n'))}\n`;
}
