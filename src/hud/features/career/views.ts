import '../../styles/career.css';

// All of a career's panels, which are fetched together when one begins.

export { CareerBrief } from './career-brief.tsx';
export { CareerCard } from './career-card.tsx';
export { Office } from './office.tsx';
