import type { Browser } from '@playwright/test';
import { besideAnother, type OnTwoBuilds } from '../workloads/beside.ts';
import { withChromium } from './phone.ts';

export interface Trial {
  /** The server's. */
  url: string;
  browser: Browser;
  isOwnBuild: boolean;
}

/** Each trial has a fresh browser too. */
export const onPhone = ({ trial, ...workload }: OnTwoBuilds<Trial>) =>
  besideAnother({
    ...workload,
    trial: ({ server: { url }, isOwnBuild }) =>
      withChromium((browser) => trial({ url, browser, isOwnBuild })),
  });
