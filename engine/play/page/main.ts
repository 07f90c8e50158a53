// The games on pages of their own: the menu at /play/, and each game at /play/memory and so on.
import { isGameId } from '../index.ts';
import { fetchEngine, Unplayable } from '../shell/engines.ts';
import { noticePanel } from '../shell/panels.ts';
import { followTheme } from '../shell/theme.ts';
import { showGame } from './game.ts';
import { showMenu } from './menu.ts';
import './page.css';

followTheme();

const query = new URLSearchParams(location.search);
const game = location.pathname.split('/')[2] || query.get('game');

try {
  const engine = await fetchEngine('yours');
  if (isGameId(game)) showGame(game, query, engine);
  else showMenu(engine);
} catch (error) {
  if (!(error instanceof Unplayable)) throw error;
  document.body.append(noticePanel(error.title, `${error.message} Then reload this page.`));
}
