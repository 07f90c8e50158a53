import { render } from 'preact';
import type { ClassData, Ref } from '../class-data.ts';
import { App } from './app.tsx';
import { unpack } from './unpack.ts';

const root = document.getElementById('report')!;

unpack<ClassData>(JSON.parse(root.dataset.start!) as Ref).then(
  (data) => render(<App data={data} />, root),
  () =>
    (root.textContent = 'This report could not be unpacked. Open it in a current browser, or grade again.'),
);
