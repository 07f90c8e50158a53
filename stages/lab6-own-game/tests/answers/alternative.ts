// Another game altogether: catch falling balls. It has only keys, a fast timer and paths.
import type { Page } from '@tilework/engine';

export function start(page: Page): void {
  const pen = page.canvas.getContext('2d');
  const lanes = [{ x: 80 }, { x: 200 }, { x: 320 }];
  let [lane, target, depth, caught] = [1, page.random(3), 0, 0];
  const circle = (x: number, y: number, radius: number): void => {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  const frame = (): void => {
    depth += 8;
    if (depth > 380) [caught, target, depth] = [caught + Number(lane === target), page.random(3), 0];
    pen.clearRect(0, 0, 400, 400);
    circle(lanes[target].x, depth, 10);
    circle(lanes[lane].x, 390, 30);
    page.label.textContent = `Caught: ${caught}`;
  };
  page.addEventListener('keydown', ({ key }) => {
    if (key === 'a') lane = Math.max(0, lane - 1);
    if (key === 'd') lane = Math.min(2, lane + 1);
  });
  setInterval(frame, 40);
}
