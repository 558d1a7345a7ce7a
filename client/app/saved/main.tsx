// First, so that the components' own styles come after it.
import '../../ui/styles/index.css';
import { createRoot } from 'react-dom/client';
import { followTheme } from '../../browser/theme.ts';
import { readSavedFile } from '../../features/sessions/saved-file.ts';
import { required } from '../../../shared/required.ts';
import { Notice } from '../../ui/index.ts';
import { SavedSession } from './SavedSession.tsx';

followTheme();
const root = createRoot(required(document.getElementById('root'), '#root'));
readSavedFile().then(
  (file) => root.render(<SavedSession {...file} />),
  () =>
    root.render(
      <Notice tone="red" role="alert">
        This saved session cannot be read. The file may have been cut short, so ask for it again.
      </Notice>,
    ),
);
