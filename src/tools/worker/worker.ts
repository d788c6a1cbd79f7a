import { expose } from 'comlink';
import { JobRunner } from './job-runner.ts';

// The worker's entry.

expose(new JobRunner());
