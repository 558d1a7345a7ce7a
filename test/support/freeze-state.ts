// Loaded before every test file, so that a write to the state outside a reducer throws.
import { immer } from '../../shared/immer.ts';

immer.setAutoFreeze(true);
