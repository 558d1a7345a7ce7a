// This is small, so the table is on its way while the rest of the page loads.
import { connectEarly } from './browser/early-connection.ts';

connectEarly();
void import('./start.tsx');
