// First, so that the components' own styles come after it.
import '../../ui/styles/index.css';
import { pageRoot } from '../../browser/root.ts';
import { followTheme } from '../../browser/theme.ts';
import { readSavedFile } from '../../features/sessions/saved-file.ts';
import { Notice } from '../../ui/index.ts';
import { SavedSession } from './SavedSession.tsx';

followTheme();
const root = pageRoot();
readSavedFile().then(
  (file) => root.render(<SavedSession {...file} />),
  () =>
    root.render(
      <Notice tone="red" role="alert">
        This saved session cannot be read. The file may have been cut short, so ask for it again.
      </Notice>,
    ),
);
