import { levelOf, shareableOf } from '@tilework/autograder/core/progress/playable';
import type { StageOutline } from '@tilework/autograder/core/progress/protocol';
import { stageTitle } from '@tilework/autograder/core/words';
import { GAMES, isGameId } from '@tilework/engine/play/index';
import type { JSX } from 'preact';
import { useReport } from '../course/course.ts';
import { stageLink, type Tab } from '../course/routes.ts';
import { Split, useIsEditorOpen } from '../editor/split.tsx';
import { StateBadge, StateIcon } from '../frame/state.tsx';
import { Title } from '../frame/title.tsx';
import { Checks } from './checks.tsx';
import { Compare } from './compare.tsx';
import { Hints } from './hints.tsx';
import { Lesson } from './lesson.tsx';
import { PlayLab } from './play-lab.tsx';
import { Play } from './play.tsx';
import { StageNotices } from './stage-notices.tsx';
import { StageTools } from './stage-tools.tsx';
import { Unstarted } from './unstarted.tsx';
import { useTabScroll } from './use-tab-scroll.ts';

const TABS: readonly (readonly [Tab, string])[] = [
  ['lesson', 'Lesson'],
  ['checks', 'Checks'],
  ['play', 'Play'],
  ['hints', 'Hints'],
  ['compare', 'Compare'],
];

type StagePageProps = { stage: StageOutline; tab?: string; item?: string; anchor: string };

export function StagePage({ stage, tab: wanted, item, anchor }: StagePageProps): JSX.Element {
  const report = useReport(stage);
  const isEditorOpen = useIsEditorOpen();
  const level = levelOf(stage);
  const tabs = TABS.filter(([id]) => id !== 'play' || shareableOf(stage));
  const [tab] = tabs.find(([id]) => id === wanted) ?? tabs[0];
  useTabScroll(tab, anchor);
  const game = isGameId(stage.game) ? ` · ${GAMES[stage.game].title}` : '';
  return (
    <Split stage={stage}>
      <div class="page-head">
        <Title
          above={`${stageTitle(stage.id)}${game}${stage.after === undefined ? '' : ' · Optional'}`}
          text={stage.title}
        />
        {report && (
          <p class="stage-file">
            {report.info && !isEditorOpen && <code>{report.file}</code>}
            <StateBadge state={report.state} />
          </p>
        )}
      </div>
      <StageTools stage={stage} report={report} />
      <nav class="tabs" aria-label="This stage">
        {tabs.map(([id, name]) => (
          <a href={stageLink(stage, id)} aria-current={id === tab}>
            {name}
            {id === 'checks' && report?.info && <StateIcon state={report.state} />}
          </a>
        ))}
      </nav>
      {!isEditorOpen && <Unstarted stage={stage} />}
      {report && <StageNotices stage={stage} report={report} tab={tab} />}
      <div hidden={tab !== 'lesson'}>
        <Lesson stage={stage} anchor={anchor} />
      </div>
      {tab === 'checks' && <Checks stage={stage} opened={item} />}
      {tab === 'play' && level && <Play key={item} stage={stage} level={level} check={item} />}
      {tab === 'play' && stage.canvas && <PlayLab stage={stage} />}
      {tab === 'hints' && <Hints stage={stage} asked={item} />}
      {tab === 'compare' && <Compare stage={stage} />}
    </Split>
  );
}
