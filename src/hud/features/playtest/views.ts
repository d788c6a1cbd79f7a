// The playtest's panels, which are fetched together when it is first asked for.
import '../../styles/playtest.css';

export { PlaytestPanel } from './playtest-panel.tsx';
export { ReplayBar } from './replay-bar.tsx';
